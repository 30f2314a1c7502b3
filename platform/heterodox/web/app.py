"""The WSGI application, the same under waitress and on Lambda."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import falcon
import orjson
from falcon.routing import CompiledRouter

from heterodox.protocol import Json
from heterodox.refusals import TooLarge
from heterodox.system.route import Route
from heterodox.system.settings import Settings
from heterodox.web import games, problems
from heterodox.web.access import guarded
from heterodox.web.call import Call
from heterodox.web.envelope import Envelope, Observer
from heterodox.web.pictures import add_picture
from heterodox.web.throttle import Throttle

if TYPE_CHECKING:
    from heterodox.site import Site

Responder = Callable[..., None]
#: Routes, each with the name of whoever supplied it.
Stage = list[tuple[str, Route]]
MAX_ANSWER_BYTES = 4 * 1024 * 1024

logger = logging.getLogger(__name__)


def create_app(
    settings: Settings,
    site: "Site | None" = None,
    *,
    routes: Sequence[Route] = (),
    observe: Observer | None = None,
) -> Any:
    """Without a `site`, one is made from the settings when a request first needs it."""
    throttle = Throttle()

    @cache
    def open_site() -> "Site":
        from heterodox.site import Site

        return site or Site(settings)

    def respond(route: Route, request: Any, response: falcon.Response, /, **fields: str) -> None:
        response.status = route.status
        call = Call(request, response, settings, open_site, throttle)
        try:
            answer = call.metered(_answer, call, route, fields)
        finally:
            request.context.about = _about(call, route, fields)
        if request.query_string and response.status_code != 304:
            call.warn_of_unused_parameters()
        if answer is not None:
            response.data = orjson.dumps(answer)
        if len(response.render_body() or b"") > MAX_ANSWER_BYTES:
            message = f"the answer would have over {MAX_ANSWER_BYTES} bytes; ask for less"
            raise TooLarge("answer_too_large", message)

    router: Any = _StagedRouter(_stages(open_site, routes), respond)
    app = falcon.App(router=router, middleware=[Envelope(settings.cors_origins, observe)])
    app.req_options.strip_url_path_trailing_slash = True
    app.req_options.keep_blank_qs_values = False
    for kind in (Exception, falcon.HTTPError):
        app.add_error_handler(kind, problems.handle)
    return app


def _answer(call: Call, route: Route, fields: dict[str, str]) -> Json | None:
    answer = guarded(call, route, fields)
    if call.request.query_string and isinstance(answer, dict):
        add_picture(call, answer)
    return answer


def _about(call: Call, route: Route, fields: dict[str, str]) -> dict[str, str]:
    """The match and the player, for the log. Nobody is looked up for its sake."""
    about = {"match": fields["id"][:64]} if "/matches/{id}" in route.path else {}
    if player := vars(call).get("viewer"):
        about["player"] = player.id
    return about


def _stages(open_site: Callable[[], "Site"], more: Sequence[Route]) -> Iterator[Stage]:
    """The routes in the order of their cost to import, which a cold start pays."""
    yield [("host", route) for route in games.ROUTES]

    from heterodox.system.plugins import named_answers
    from heterodox.web import health, matches

    yield [("host", route) for route in (*matches.ROUTES, *health.ROUTES, *more)]

    stage: Stage = []
    for name, routes in named_answers(open_site().hook.heterodox_routes):
        try:
            stage += [(name, Route(*route)) for route in routes]
        except Exception:
            logger.exception("plugin %r failed in heterodox_routes", name)
    yield stage


class _StagedRouter:
    """Loads the next stage of routes only when a request matches none of those before it."""

    def __init__(self, stages: Iterator[Stage], respond: Responder) -> None:
        self._stages = stages
        self._respond = respond
        self._responders: dict[str, dict[str, Responder]] = {}
        self._loading = threading.Lock()
        self._add(next(stages))
        self.options = self._router.options

    def find(self, path: str, req: falcon.Request) -> Any:
        found = self._router.find(path)
        if not self._answers(found, req.method):
            with self._loading:
                while not self._answers(found := self._router.find(path), req.method):
                    stage = next(self._stages, None)
                    if stage is None:
                        break
                    self._add(stage)
        return found

    @staticmethod
    def _answers(found: Any, method: str) -> bool:
        return found is not None and method in found[0].methods

    def _add(self, stage: Stage) -> None:
        for owner, route in stage:
            responders = self._responders.setdefault(route.path, {})
            responder = partial(self._respond, route)
            if responders.setdefault(f"on_{route.method.lower()}", responder) is not responder:
                logger.error("plugin %r repeats the route %s %s", owner, route.method, route.path)
        router = CompiledRouter()  # A new one, since other threads are reading the old.
        for path, responders in self._responders.items():
            head = {"on_head": responders["on_get"]} if "on_get" in responders else {}
            methods = {name.removeprefix("on_").upper() for name in head | responders}
            try:
                router.add_route(path, SimpleNamespace(methods=methods, **head | responders))
            except ValueError as error:
                owners = {owner for owner, route in stage if route.path == path}
                logger.error("the route %s of %s is unusable: %s", path, owners, error)
        self._router = router
