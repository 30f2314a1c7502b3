"""The catalogue and the analysis board: routes that need no account and no store."""

from typing import Literal, get_args

from attrs import Factory, asdict, define, evolve

from heterodox import registry
from heterodox.errors import IllegalMove
from heterodox.protocol import Click, Draft, GameBase, Json, Rules, View, check_seat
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
Part = Literal["state", "position", "status", "last", "render", "draft", "turns"]
_PARTS = tuple(part for part in get_args(Part) if part != "turns")
_NO_DRAFT = Draft("", False, "", ())


@define(repr=False, eq=False)
class PlayBody:
    state: Json | None = None
    position: str | None = None
    options: Json | None = None
    seed: int | str | None = None
    moves: list[str] = Factory(list)
    seat: int | None = None
    draft: str = ""
    click: Click | None = None
    finish: bool = False
    viewer: int | None = None
    follow: bool = False
    display: str | None = None
    parts: list[Part] | None = None


def show_info(info: GameInfo) -> Json:
    options = [asdict(option, recurse=False) for option in info.options]
    return asdict(info, recurse=False) | {"options": options, "seats": info.seats}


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
    rules = registry.rules(id)
    body = call.body(PlayBody)
    fence = refereeing if body.state is None else distrusting
    with fence(id, call.settings.work_budget):
        game = _begin(rules, body)
        for seat in (body.seat, body.viewer):
            if seat is not None:
                check_seat(game.info, seat)
        spend(_UNITS_A_MOVE * len(body.moves))
        turns = []
        for number, text in enumerate(body.moves, 1):
            seat = body.seat if number == 1 or body.seat in game.status.to_move else None
            try:
                game = game.move(text, seat)
            except IllegalMove as error:
                where = f"move {number} ({text:.40}): " if len(body.moves) > 1 else ""
                raise IllegalMove(error.code, where + error.message) from None
            if "turns" in (body.parts or ()):
                turns.append(_last(game))
        return _answer(game, body, turns)


def _begin(rules: Rules, body: PlayBody) -> GameBase:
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


def _last(view: View) -> Json | None:
    last = view.last()
    return show_played(last) if last else None


def _answer(game: GameBase, body: PlayBody, turns: list[Json | None]) -> Json:
    if body.follow:
        movers = game.status.to_move
        body = evolve(body, viewer=body.seat if body.seat in movers else min(movers, default=None))
    view = game if body.viewer is None else game.view(body.viewer)
    parts, drafted = _PARTS if body.parts is None else body.parts, _NO_DRAFT
    if "draft" in parts or body.draft or body.click:
        drafted = composed(view, body.draft, _drafter(game, view, body), _click_as_seen(view, body))
    if body.finish and drafted.text and drafted.submittable and not (drafted.next or drafted.code):
        after = game.move(drafted.text, _drafter(game, view, body))
        return _answer(after, evolve(body, seat=None, draft="", click=None), [*turns, _last(after)])
    display = checked_display(game.info, body.display)
    answer: Json = {}
    if "state" in parts:
        answer["state"] = game.dump()
    if "position" in parts:
        answer["position"] = view.position()
    if "status" in parts:
        answer["status"] = show_status(view.status)
    if "last" in parts:
        answer["last"] = _last(view)
    if "render" in parts:
        answer["render"] = view.render(body.viewer, drafted.text, display)
    if "draft" in parts:
        answer["draft"] = show_draft(drafted)
    if "turns" in parts:
        answer["turns"] = turns
    return answer


def _drafter(game: GameBase, view: View, body: PlayBody) -> int | None:
    if body.viewer is not None and game.info.hidden:
        return body.viewer
    # A seat that has just moved is not the one whose next turn is being drafted.
    return None if body.moves and body.seat not in view.status.to_move else body.seat


ROUTES = [
    Route("GET", "/v1/games", list_games, public=True),
    Route("GET", "/v1/games/{id}", get_game, public=True),
    Route("POST", "/v1/games/{id}/play", play),
]
