"""Pictures over HTTP: of a game's start, of a match as its viewer knows it, or of any APRender."""

from attrs import frozen

from heterodox import registry
from heterodox.matches import Sight
from heterodox.protocol import Json, check_seat, checked_display, refereeing
from heterodox.web import Call, Route
from heterodox_site.pictures.drawing import svg

_MOST_SEATS = 99


@frozen
class PictureBody:
    render: Json


def _answer(call: Call, render: Json) -> None:
    call.response.text = svg(render)
    call.response.content_type = "image/svg+xml; charset=utf-8"
    call.response.set_header("Content-Security-Policy", "default-src 'none'")


def of_game(call: Call, id: str) -> None:
    call.throttle("play", call.settings.play_rate)
    rules, viewer = registry.rules(id), call.number("viewer", 0, _MOST_SEATS)
    with refereeing(id, call.settings.work_budget):
        # A fixed seed, so that a game with a random start has a picture that can be cached.
        game = rules.start(call.text("position"), seed=call.text("seed") or 0)
        if viewer is not None:
            check_seat(game.info, viewer)
        view = game if viewer is None else game.view(viewer)
        render = view.render(viewer, display=checked_display(game.info, call.text("display")))
    _answer(call, render)
    call.response.cache_control = ["public", "max-age=3600"]


def of_match(call: Call, id: str) -> None:
    sight = Sight(call.site, id, call.viewer.id if call.viewer else None)
    if not call.unchanged(sight.etag):
        _answer(call, sight.show(call.number("ply", 0, 10**9), call.text("display"))["render"])


def of_render(call: Call) -> None:
    call.throttle("picture", call.settings.play_rate)
    _answer(call, call.body(PictureBody).render)


ROUTES = [
    Route("GET", "/v1/games/{id}/board.svg", of_game, public=True),
    Route("GET", "/v1/matches/{id}/board.svg", of_match),
    Route("POST", "/v1/pictures", of_render),
]
