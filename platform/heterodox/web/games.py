"""The catalogue and the analysis board: routes that need no account and no store."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Literal, get_args

from attrs import Factory, asdict, frozen

from heterodox import registry
from heterodox.errors import IllegalMove
from heterodox.protocol import Click, Draft, GameBase, Json, View, check_seat
from heterodox.protocol.budget import spend
from heterodox.protocol.fence import (
    checked_display,
    distrusting,
    refereeing,
    show_draft,
    show_played,
    show_status,
)
from heterodox.protocol.info import GameInfo
from heterodox.refusals import Malformed
from heterodox.system.route import Route
from heterodox.web.call import Call

#: What each listed move costs of the work budget, beyond what the game itself counts.
_UNITS_A_MOVE = 50
Part = Literal["state", "position", "status", "last", "render", "draft"]
_PARTS = get_args(Part)


@frozen(repr=False, eq=False)
class PlayBody:
    state: Json | None = None
    position: str | None = None
    options: Json | None = None
    seed: int | str | None = None
    moves: list[str] = Factory(list)
    seat: int | None = None
    draft: str = ""
    click: Click | None = None
    viewer: int | None = None
    display: str | None = None
    parts: list[Part] | None = None


def show_info(info: GameInfo) -> Json:
    return asdict(info) | {"seats": info.seats}


def composed(view: View, draft: str, seat: int | None, click: Click | None) -> Draft:
    """The draft after a click. With nothing entered, it is no error that the seat cannot move."""
    if not draft and click is None:
        movers = sorted(each for each in view.status.to_move if seat in (None, each))
        if not movers:
            message = "The game is over." if view.status.outcome else "It is not your turn."
            return Draft("", False, message, ())
        seat = movers[0]
    return view.compose(draft, seat, click)


def list_games(call: Call) -> Json:
    return {"games": [show_info(info) for info in registry.games()]}


def get_game(call: Call, id: str) -> Json:
    return show_info(registry.rules(id).info)


def play(call: Call, id: str) -> Json:
    call.throttle("play", call.settings.play_rate)
    registry.rules(id)
    body = call.body(PlayBody)
    blame = nullcontext() if body.state is None else distrusting(id)
    with refereeing(id, call.settings.work_budget), blame:
        game = _begin(id, body)
        for seat in (body.seat, body.viewer):
            if seat is not None:
                check_seat(game.info, seat)
        spend(_UNITS_A_MOVE * len(body.moves))
        for number, text in enumerate(body.moves, 1):
            seat = body.seat if number == 1 or body.seat in game.status.to_move else None
            try:
                game = game.move(text, seat)
            except IllegalMove as error:
                where = f"move {number} ({text:.40}): " if len(body.moves) > 1 else ""
                raise IllegalMove(error.code, where + error.message) from None
        return _answer(game, body)


def _begin(game_id: str, body: PlayBody) -> GameBase:
    rules = registry.rules(game_id)
    if body.state is None:
        return rules.start(body.position, body.options, body.seed)
    if (body.position, body.options, body.seed) != (None, None, None):
        raise Malformed("invalid_body", "send a state, or a position, options and seed, not both")
    return rules.load(body.state)


def _click_as_seen(view: View, body: PlayBody) -> Click | None:
    """`compose` reads a bare point in the mover's picture, and the viewer's may be turned."""
    if body.click and (body.viewer or 0) not in view.status.to_move:
        from heterodox.protocol import aprender  # Few cold starts need it.

        if body.click.piece == aprender.FIELD:
            return aprender.on_nearest_piece(view.render(body.viewer), body.click)
    return body.click


def _answer(game: GameBase, body: PlayBody) -> Json:
    view = game if body.viewer is None else game.view(body.viewer)
    # A seat that has just moved is not the one whose next turn is being drafted.
    seat = None if body.moves and body.seat not in view.status.to_move else body.seat
    if game.info.hidden and body.viewer is not None:
        seat = body.viewer
    parts, drafted = _PARTS if body.parts is None else body.parts, Draft("", False, "", ())
    if "draft" in parts or body.draft or body.click:
        drafted = composed(view, body.draft, seat, _click_as_seen(view, body))
    display = checked_display(game.info, body.display)
    makers: dict[Part, Callable[[], object]] = {
        "state": game.dump,
        "position": view.position,
        "status": lambda: show_status(view.status),
        "last": lambda: (last := view.last()) and show_played(last),
        "render": lambda: view.render(body.viewer, drafted.text, display),
        "draft": lambda: show_draft(drafted),
    }
    return {part: make() for part, make in makers.items() if part in parts}


ROUTES = [
    Route("GET", "/v1/games", list_games, public=True),
    Route("GET", "/v1/games/{id}", get_game, public=True),
    Route("POST", "/v1/games/{id}/play", play),
]
