"""The Lambda handlers. Between calls they keep only the application and its connections."""

import json
import mimetypes
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from heterodox.system.starting import starting

with starting():
    from apig_wsgi import make_lambda_handler

    from heterodox.protocol import Json
    from heterodox.serving import cloudwatch
    from heterodox.system import logs
    from heterodox.system.settings import Settings, current
    from heterodox.web import problems
    from heterodox.web.app import create_app

if TYPE_CHECKING:
    from heterodox.site import Site

#: The sweeper runs each minute, so two missed runs are an outage.
_PATIENCE_SECONDS = 170
#: No more items are taken up when the function has only this long left.
_RESERVE_SECONDS = 8
#: Lambda drops a larger reply. It counts the whole JSON, with the body escaped or in base64.
MAX_REPLY_BYTES = 6_291_556


@lru_cache(maxsize=1)
def _handler(settings: Settings) -> Callable[[Json, Any], Json]:
    logs.configure()
    logs.set_level(settings.log_level)
    # Falcon would spend milliseconds of the cold start reading the system's table of file types.
    mimetypes.inited = True
    return make_lambda_handler(create_app(settings, observe=partial(cloudwatch.count, settings)))


@lru_cache(maxsize=1)
def _site(settings: Settings) -> "Site":
    from heterodox.site import Site

    logs.configure()
    logs.set_level(settings.log_level)
    return Site(settings)


def api(event: Json, context: Any) -> Json:
    """Answer an API Gateway event."""
    # A hand-written event, as from the console, may leave out what a real one always has.
    if event.get("headers") is None or "rawQueryString" not in event:
        event = {"rawQueryString": "", **event, "headers": event.get("headers") or {}}
    # An HTTP API has decoded it, which apig-wsgi does not expect.
    if not event.get("rawPath", "").isascii():
        event = event | {"rawPath": quote(event["rawPath"], safe="/%")}
    if _handler.cache_info().currsize:
        return _within_limit(_handler(current())(event, context))
    with starting():
        return _within_limit(_handler(current())(event, context))


def _within_limit(reply: Json) -> Json:
    # Escaping makes at most 12 bytes of a character, so few replies need to be measured.
    if len(reply["body"]) < MAX_REPLY_BYTES / 16 or len(json.dumps(reply)) <= MAX_REPLY_BYTES:
        return reply
    detail = f"once encoded, the answer would have over {MAX_REPLY_BYTES} bytes; ask for less"
    headers = {
        name: value
        for name, value in reply.get("headers", {}).items()
        if name.lower().startswith(("access-control-", "x-", "vary"))
    }
    return {
        "statusCode": 413,
        "headers": headers | {"content-type": "application/problem+json"},
        "body": problems.document(413, "answer_too_large", detail).decode(),
        "isBase64Encoded": False,
    }


def worker(event: Json, context: Any) -> Json:
    """Deliver the events that the table's stream reports. The sweeper does the rest."""
    from heterodox.serving.sweeper import work
    from heterodox.store.dynamodb import read_key

    keys = [read_key(record["dynamodb"]["Keys"]) for record in event.get("Records", ())]
    return {"items": work(_site(current()), keys, _begin(context), streamed=True)}


def live(event: Json, context: Any) -> Json:
    """Admit a WebSocket that has a ticket. One that has gone is found out when it is sent to."""
    from heterodox.sockets.gateway import GatewaySockets

    _begin(context)
    request, given = event["requestContext"], event.get("queryStringParameters") or {}
    if request["eventType"] != "CONNECT":
        return {"statusCode": 200}
    sockets = GatewaySockets(_site(current()))
    admitted = sockets.connect(request["connectionId"], given.get("ticket", ""))
    return {"statusCode": 200 if admitted else 401}


def sweeper(event: Json, context: Any) -> Json:
    """Do all that is due, on a schedule."""
    from heterodox.matches.outages import beat
    from heterodox.matches.survey import survey
    from heterodox.serving.gauges import outbox_age, paused_matches
    from heterodox.serving.sweeper import sweep
    from heterodox.store.gate import Importing

    site, seconds = _site(current()), _begin(context)
    try:
        beat(site, _PATIENCE_SECONDS)
        items = sweep(site, seconds - survey(site, seconds / 4))
    except Importing:
        return {"items": 0}
    levels = {"OutboxAge": outbox_age(site), "PausedMatches": paused_matches(site)}
    cloudwatch.publish(site.settings, **levels)
    return {"items": items}


def _begin(context: Any) -> float:
    """Name the invocation in the log, and return how many seconds it may work for."""
    logs.request_id.set(getattr(context, "aws_request_id", None))
    left: float = getattr(context, "get_remaining_time_in_millis", lambda: 60_000)() / 1000
    return max(left - _RESERVE_SECONDS, left / 2)
