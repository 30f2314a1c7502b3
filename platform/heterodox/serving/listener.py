"""waitress, changed so that no client can hold the connections, the disk or every thread."""

import socket
import time
from contextlib import suppress
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ThreadedTaskDispatcher
from waitress.utilities import RequestEntityTooLarge

from heterodox.errors import HeterodoxError
from heterodox.web.bodies import MAX_BYTES

#: Each turn of waitress's loop visits them all, and a process may often open only 1,024 files.
MAX_CONNECTIONS = 500
_MAX_HEADER_BYTES = 64 * 1024
_LINGER_SECONDS = 30


def listen(app: Any, host: str, port: int, trusted_proxy: str) -> Any:
    proxy: dict[str, Any] = {}
    if trusted_proxy:
        proxy = {"trusted_proxy": trusted_proxy, "trusted_proxy_headers": {"x-forwarded-for"}}
    sockets: dict[Any, Any] = {}
    try:
        server = create_server(
            app,
            sockets,
            _dispatcher=_Threads(),
            host=host,
            port=port,
            ident="heterodox",
            asyncore_use_poll=True,
            # Reached only when every connection is waiting for its answer.
            connection_limit=MAX_CONNECTIONS + 100,
            max_request_header_size=_MAX_HEADER_BYTES,
            max_request_body_size=2 * MAX_BYTES,  # With the framing of chunks.
            **proxy,
        )
    except (OSError, ValueError) as error:
        raise HeterodoxError(f"cannot listen on {host} port {port}: {error}") from error
    for each in sockets.values():
        if isinstance(each, BaseWSGIServer):
            each.channel_class = _Connection
    return server


class _Threads(ThreadedTaskDispatcher):
    """Two pools, so that analysis boards and a stuck store never wait for each other."""

    def __init__(self) -> None:
        super().__init__()
        self.set_thread_count(8)
        self._stateless = ThreadedTaskDispatcher()
        self._stateless.set_thread_count(4)

    def add_task(self, task: Any) -> None:
        path = getattr(task.requests[0], "path", "")  # A malformed request has none.
        if path.startswith("/v1/games") and not path.endswith(("/matches", "/leaderboard")):
            self._stateless.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self._stateless.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)


class _Request(HTTPRequestParser):
    """Stops reading a body that is too large, and leaves its refusal to the application."""

    cut_short = False

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        size = max(self.content_length, len(self.body_rcv or b""))
        if size <= MAX_BYTES and not isinstance(self.error, RequestEntityTooLarge):
            return consumed
        self.headers = {**self.headers, "CONTENT_LENGTH": str(MAX_BYTES + 1), "CONNECTION": "close"}
        self.error, self.expect_continue = None, False
        self.completed = self.cut_short = True
        return len(data)


class _Connection(HTTPChannel):
    parser_class = _Request
    #: Set once the rest of a body is being thrown away.
    _linger_until: float | None = None
    _cut_short = False

    def __init__(self, server: Any, sock: Any, addr: Any, adj: Any, map: Any) -> None:
        if len(map) >= MAX_CONNECTIONS:
            _drop_the_idlest(map)
        super().__init__(server, sock, addr, adj, map)

    def service(self) -> None:
        self._cut_short = getattr(self.requests[0], "cut_short", False)
        super().service()

    def received(self, data: bytes) -> bool:
        if self._linger_until is None:
            return super().received(data)
        self.will_close = time.monotonic() > self._linger_until
        return False

    def handle_close(self) -> None:
        """Closing on a client that is still sending would reset it before it read the refusal."""
        if self._cut_short and self.connected and self._linger_until is None and self.socket:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                self.will_close, self._linger_until = False, time.monotonic() + _LINGER_SECONDS
                return
        super().handle_close()


def _drop_the_idlest(sockets: dict[int, Any]) -> None:
    idle = (
        each
        for each in sockets.values()
        if isinstance(each, _Connection) and not each.requests and not each.will_close
    )
    if idlest := min(idle, key=lambda each: each.last_activity, default=None):
        # Not `will_close`, which waits for a client that has stopped reading.
        HTTPChannel.handle_close(idlest)
