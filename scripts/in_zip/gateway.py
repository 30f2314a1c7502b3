"""Stands in for API Gateway, the table's stream and the schedule. It sees only the zip's files."""

import json
import logging
import sys
import threading
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from typing import Any
from urllib.parse import unquote
from uuid import uuid4

from heterodox import aws
from heterodox.site import Settings
from heterodox.store import open_store

_STREAM_SECONDS, _SCHEDULE_SECONDS = 0.25, 60
#: An instance of a function has one event at a time.
_BUSY: dict[object, threading.Lock] = {
    handler: threading.Lock() for handler in (aws.api, aws.worker, aws.sweeper)
}


def invoke(handler: Callable[[Any, Any], Any], event: Any, seconds: int) -> Any:
    with _BUSY[handler]:
        end = time.monotonic() + seconds
        context = SimpleNamespace(
            aws_request_id=str(uuid4()),
            get_remaining_time_in_millis=lambda: round((end - time.monotonic()) * 1000),
        )
        return json.loads(json.dumps(handler(event, context)))


class Gateway(BaseHTTPRequestHandler):
    def _forward(self) -> None:
        reply = invoke(aws.api, self._event(), 15)
        body = (b64decode if reply["isBase64Encoded"] else str.encode)(reply["body"])
        self.send_response(reply["statusCode"])
        for name, value in ({"content-length": str(len(body))} | reply["headers"]).items():
            self.send_header(name, value)
        for cookie in reply.get("cookies", ()):
            self.send_header("set-cookie", cookie)
        self.end_headers()
        self.wfile.write(body)

    def _event(self) -> dict[str, Any]:
        """An HTTP API's, in version 2.0. Its path comes decoded."""
        target, _, query = self.path.partition("?")
        http = {
            "method": self.command,
            "path": unquote(target),
            "protocol": self.request_version,
            "sourceIp": self.client_address[0],
        }
        headers = {name.lower(): ",".join(self.headers.get_all(name, ())) for name in self.headers}
        return {
            "version": "2.0",
            "routeKey": "$default",
            "rawPath": unquote(target),
            "rawQueryString": query,
            "headers": headers,
            "requestContext": {"http": http, "requestId": str(uuid4()), "stage": "$default"},
            "body": b64encode(self.rfile.read(int(headers.get("content-length", 0)))).decode(),
            "isBase64Encoded": True,
        }

    do_DELETE = do_GET = do_HEAD = do_OPTIONS = do_PATCH = do_POST = do_PUT = _forward  # noqa: N815

    def log_message(self, *_: Any) -> None:
        """The handlers keep the log."""


def stream() -> None:
    store = open_store(Settings.from_environment().store)
    while True:
        time.sleep(_STREAM_SECONDS)
        records = [
            {"eventName": "INSERT", "dynamodb": {"Keys": {"pk": {"S": pk}, "sk": {"S": sk}}}}
            for pk, sk in store.due(time.time(), 1000)
            if pk.startswith("outbox#") or (pk.startswith("match#") and sk.startswith("log#"))
        ]
        if records:
            invoke(aws.worker, {"Records": records}, 60)


def schedule() -> None:
    while True:
        invoke(aws.sweeper, {"source": "aws.events", "detail-type": "Scheduled Event"}, 55)
        time.sleep(_SCHEDULE_SECONDS)


def _forever(source: Callable[[], None]) -> None:
    while True:
        try:
            source()
        except Exception:
            logging.exception("the %s failed, and starts again", source.__name__)
            time.sleep(1)


def main() -> None:
    with ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Gateway) as server:
        for source in (stream, schedule):
            threading.Thread(target=_forever, args=(source,), daemon=True).start()
        print(f"The zip is listening on http://127.0.0.1:{server.server_port}", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main()
