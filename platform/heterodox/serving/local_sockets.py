"""The WebSocket server of `heterodox serve`, on a thread and a port of its own."""

import asyncio
import logging
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from urllib.parse import parse_qsl, urlsplit

from websockets.asyncio.server import Server, ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from heterodox.errors import HeterodoxError
from heterodox.site import Site
from heterodox.sockets import LIFETIME_SECONDS, redeem

#: With the API's own connections, this stays under the 1,024 files that a process often gets.
MAX_SOCKETS = 400


class LocalSockets:
    def __init__(self, site: Site, loop: asyncio.AbstractEventLoop) -> None:
        self._site, self._loop = site, loop
        self.port = 0
        #: The topics of each socket, the oldest first, and the sockets of each topic.
        self._topics: dict[ServerConnection, list[str]] = {}
        self._listeners: dict[str, set[ServerConnection]] = defaultdict(set)

    def address(self, host: str) -> str:
        named = f"[{host}]" if ":" in host and "[" not in host else host
        return self._site.settings.live_url or f"ws://{named}:{self.port}/"

    def send(self, topic: str, texts: Iterable[str]) -> None:
        for text in texts if topic in self._listeners else ():
            self._loop.call_soon_threadsafe(self._broadcast, topic, text)

    def _broadcast(self, topic: str, text: str) -> None:
        broadcast(self._listeners.get(topic, ()), text)

    async def listen(self, host: str, port: int) -> Server:
        server = await serve(
            self._hold,
            host,
            port,
            process_request=self._admit,
            server_header=None,
            compression=None,
            open_timeout=5,
            close_timeout=1,
            max_size=256,
        )
        self.port = next(iter(server.sockets)).getsockname()[1]
        return server

    async def _admit(self, socket: ServerConnection, request: Request) -> Response | None:
        ticket = dict(parse_qsl(urlsplit(request.path).query)).get("ticket", "")
        if topics := await asyncio.to_thread(redeem, self._site, ticket):
            socket.topics = topics  # type: ignore[attr-defined]
            return None
        return socket.respond(HTTPStatus.UNAUTHORIZED, "Ask GET /v1/live for a new address.\n")

    async def _hold(self, socket: ServerConnection) -> None:
        if len(self._topics) >= MAX_SOCKETS:
            self._drop(oldest := next(iter(self._topics)))
            oldest.transport.abort()
        self._topics[socket] = socket.topics  # type: ignore[attr-defined]
        for topic in self._topics[socket]:
            self._listeners[topic].add(socket)
        try:
            with suppress(TimeoutError, ConnectionClosed):
                async with asyncio.timeout(LIFETIME_SECONDS):
                    async for _ in socket:  # What a client says only keeps its socket open.
                        pass
        finally:
            self._drop(socket)

    def _drop(self, socket: ServerConnection) -> None:
        for topic in self._topics.pop(socket, ()):
            self._listeners[topic].discard(socket)
            if not self._listeners[topic]:
                del self._listeners[topic]


@contextmanager
def listening(site: Site, host: str) -> Iterator[None]:
    """Inside the block the site has sockets."""
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    loop, port = asyncio.new_event_loop(), site.settings.live_port
    sockets = LocalSockets(site, loop)
    try:
        server = loop.run_until_complete(sockets.listen(host, port))
    except OSError as error:
        raise HeterodoxError(f"cannot listen for sockets on {host} port {port}: {error}") from error
    site.sockets = sockets
    threading.Thread(target=loop.run_forever, daemon=True).start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(server.close)
