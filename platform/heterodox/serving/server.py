"""The whole site in one process: waitress, with threads for the sweeper and its heartbeat."""

import logging
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from waitress.server import create_server

from heterodox.errors import HeterodoxError
from heterodox.matches.outages import beat
from heterodox.serving.sweeper import sweep
from heterodox.site import Site
from heterodox.system import logs
from heterodox.system.settings import Settings
from heterodox.web.app import create_app

_TICK_SECONDS = 1
_PATIENCE_SECONDS = 30
#: Above the API's own limit, so that the refusal of a large body is a problem document.
_MAX_UPLOAD_BYTES = 128 * 1024 * 1024

logger = logging.getLogger(__name__)


def serve(host: str = "127.0.0.1", port: int = 8000, store: str | None = None) -> None:
    """Run until SIGTERM or Ctrl-C. With port 0 the system picks one; the URL is printed."""
    logs.configure()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    settings = Settings.from_environment()
    site = Site(settings._replace(store=store or settings.store))
    beat(site, _PATIENCE_SECONDS, restarted=True)
    server = _listen(site, host, port)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), _sweeping(site):
        listening = getattr(server, "effective_listen", None)
        port = listening[0][1] if listening else server.effective_port
        shown = f"[{host}]" if ":" in host else host
        print(f"Heterodox is listening on http://{shown}:{port}", flush=True)
        server.run()
    server.close()


def _listen(site: Site, host: str, port: int) -> Any:
    proxy: dict[str, Any] = {}
    if address := site.settings.trusted_proxy:
        proxy = {"trusted_proxy": address, "trusted_proxy_headers": {"x-forwarded-for"}}
    try:
        return create_server(
            create_app(site.settings, site),
            host=host,
            port=port,
            threads=8,
            ident="heterodox",
            max_request_body_size=_MAX_UPLOAD_BYTES,
            **proxy,
        )
    except (OSError, ValueError) as error:
        raise HeterodoxError(f"cannot listen on {host} port {port}: {error}") from error


@contextmanager
def _sweeping(site: Site) -> Iterator[None]:
    stopping, woken = threading.Event(), threading.Event()
    site.wake = woken.set

    def repeat(task: Callable[[], object], pause: threading.Event) -> None:
        while not stopping.is_set():
            try:
                task()
            except Exception:
                logger.exception("the sweeper failed, and will try again")
            pause.wait(_TICK_SECONDS)

    def work() -> None:
        woken.clear()
        sweep(site, _TICK_SECONDS)

    def keep_house() -> None:
        beat(site, _PATIENCE_SECONDS)
        site.store.purge(site.now())

    # The heartbeat has its own thread, so that a slow consumer is not taken for an outage.
    threads = [
        threading.Thread(target=repeat, args=(work, woken), daemon=True),
        threading.Thread(target=repeat, args=(keep_house, stopping), daemon=True),
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        woken.set()
        for thread in threads:
            thread.join(5)
