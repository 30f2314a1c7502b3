"""The whole site in one process: waitress, with threads for the sockets and the sweeper."""

import logging
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from heterodox.matches.outages import beat
from heterodox.matches.survey import survey
from heterodox.outbox import MAIN, QUEUES, queue_of
from heterodox.refusals import Unavailable
from heterodox.serving import local_sockets
from heterodox.serving.listener import listen
from heterodox.serving.prometheus import Metrics
from heterodox.serving.sweeper import sweep
from heterodox.site import Site
from heterodox.store.gate import Importing
from heterodox.system import logs
from heterodox.system.settings import Settings
from heterodox.web.app import create_app

_TICK_SECONDS = 1
_PATIENCE_SECONDS = 5

logger = logging.getLogger(__name__)


def serve(host: str = "127.0.0.1", port: int = 8000, store: str | None = None) -> None:
    """Run until SIGTERM or Ctrl-C. With port 0 the system picks one; the URL is printed."""
    logs.configure()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    settings = Settings.from_environment()
    logs.set_level(settings.log_level)
    site = Site(settings._replace(store=store or settings.store))
    site.ask_all(site.hook.heterodox_check, settings=site.settings)
    with suppress(Unavailable):  # The next beat that lands notes the restart.
        beat(site, _PATIENCE_SECONDS, restarted=True)
        survey(site, _TICK_SECONDS)
    metrics = Metrics(site)
    app = create_app(site.settings, site, routes=metrics.routes, observe=metrics.count)
    server = listen(app, host, port, settings.trusted_proxy)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), local_sockets.listening(site, host), _sweeping(site):
        listening = getattr(server, "effective_listen", None)
        port = listening[0][1] if listening else server.effective_port
        shown = f"[{host}]" if ":" in host else host
        print(f"Heterodox is listening on http://{shown}:{port}", flush=True)
        server.run()
    server.close()


@contextmanager
def _sweeping(site: Site) -> Iterator[None]:
    stopping, woken = threading.Event(), {queue: threading.Event() for queue in QUEUES}

    site.wake = lambda key: woken[queue_of(key)].set()

    def repeat(task: Callable[[], object], pause: threading.Event) -> None:
        while not stopping.is_set():
            try:
                with suppress(Importing):
                    task()
            except Exception:
                logger.exception("the sweeper failed, and will try again")
            pause.wait(_TICK_SECONDS)

    def work(queue: str) -> None:
        woken[queue].clear()
        sweep(site, _TICK_SECONDS, queue)
        if queue == MAIN:
            survey(site, _TICK_SECONDS)

    def keep_house() -> None:
        beat(site, _PATIENCE_SECONDS)
        site.store.purge(site.now())

    # The heartbeat has its own thread, so that a slow consumer is not taken for an outage.
    tasks = [(keep_house, stopping), *((partial(work, queue), woken[queue]) for queue in QUEUES)]
    threads = [threading.Thread(target=repeat, args=task, daemon=True) for task in tasks]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for each in woken.values():
            each.set()
        for thread in threads:
            thread.join(5)
