"""Routes that read and change a stored match."""

from collections.abc import Callable, Sequence
from typing import Literal

from attrs import Factory, frozen

from heterodox.errors import BrokenPlugin, did_you_mean
from heterodox.matches import Revision, Sight, open_match, takebacks, turns
from heterodox.matches.answers import (
    PARTS,
    Part,
    show,
    show_departures,
    show_turn,
    show_version_changes,
)
from heterodox.matches.automatic import Wish
from heterodox.matches.commit import pause_if_broken
from heterodox.matches.outages import noting_failure
from heterodox.matches.receipts import Receipt
from heterodox.matches.revision import MAX_ENTRIES
from heterodox.protocol import Click, Draft, Json
from heterodox.protocol.fence import checked_display, refereeing, show_draft
from heterodox.quotas import Quota
from heterodox.refusals import Malformed, Stale
from heterodox.system.route import Route
from heterodox.web.call import Call
from heterodox.web.games import composed

MAX_MOVES_PAGE = 500
OFFERS = Quota("offers", 10, 60 * 60, "offers an hour may be made in one match")


@frozen(repr=False, eq=False)
class MoveBody:
    move: str
    #: Optional here only so that a spectator, who has none, hears the more useful refusal.
    turn: str | None = None
    parts: list[Part] | None = None


@frozen(repr=False, eq=False)
class DraftBody:
    draft: str = ""
    click: Click | None = None
    display: str | None = None
    parts: list[Literal["draft", "render"]] = Factory(lambda: ["draft", "render"])


@frozen(repr=False, eq=False)
class OfferBody:
    kind: str
    only_new: bool = False


@frozen(repr=False, eq=False)
class PremovesBody:
    premoves: list[Json]
    turn: str | None = None


@frozen(repr=False, eq=False)
class AutomaticBody:
    play: Wish


def _parts(call: Call) -> Sequence[Part]:
    """Those that `?parts=` lists, or else all."""
    if (listed := call.text("parts")) is None:
        return PARTS
    names = listed.replace(",", " ").split()
    for name in names:
        if name not in PARTS:
            message = f"a match has no part {name!r:.40}{did_you_mean(name, PARTS)}"
            raise Malformed("invalid_parameter", message)
    return [part for part in PARTS if part in names]


def get_match(call: Call, id: str) -> Json | None:
    sight, ply = (
        Sight(call.site, id, call.viewer.id if call.viewer else None),
        call.number("ply", 0, 10**9),
    )
    parts = _parts(call)
    return None if call.unchanged(sight.etag) else sight.show(ply, call.text("display"), parts)


def list_moves(call: Call, id: str) -> Json | None:
    sight = Sight(call.site, id, call.viewer.id if call.viewer else None)
    revision, seat = sight.revision, sight.seat
    match, after = revision.match, call.number("after", 0, MAX_ENTRIES) or 0
    until = after + (call.number("limit", 1, MAX_MOVES_PAGE) or MAX_MOVES_PAGE)
    if call.unchanged(sight.etag):
        return None
    with refereeing(match.game, call.settings.work_budget):
        moves = [show_turn(revision, seat, each) for each in turns(call.site, match, after, until)]
        can_take_back = seat is not None and takebacks.is_possible(revision, seat)
    return {
        "moves": moves,
        "departures": show_departures(revision),
        "can_take_back": can_take_back,
        "version_changes": show_version_changes(match),
        "next": str(until) if until < match.ply else None,
    }


def draft(call: Call, id: str) -> Json:
    player, body = call.player, call.body(DraftBody)
    revision = open_match(call.site, id)
    seat = revision.match.own_seat(player.id)
    try:
        with refereeing(revision.match.game, call.settings.work_budget):
            return _drafted(revision, seat, body)
    except BrokenPlugin:
        pause_if_broken(call.site, id, (seat, body.draft))
        raise


def _drafted(revision: Revision, seat: int, body: DraftBody) -> Json:
    view = revision.view(seat)
    if revision.match.outcome and not view.status.outcome:  # It is void, and keeps its secrets.
        drafted = Draft("", False, "The game is over.", ())
    else:
        drafted = composed(view, body.draft, seat, body.click)
    display = checked_display(view.info, body.display)
    render = view.render(seat, drafted.text, display) if "render" in body.parts else None
    answer = {"draft": show_draft(drafted), "render": render}
    return {part: answer[part] for part in body.parts}


def _act(
    call: Call,
    match_id: str,
    action: Callable[[Revision, int], None],
    *request: object,
    turn: str | None = None,
    parts: Sequence[Part] | None = None,
) -> Json:
    """Commit a player's action, once for each `Idempotency-Key`, and answer with the match.

    An action with a `turn` token is a move, which is its own key if it is sent with none.
    """
    player_id, key = call.player.id, call.request.get_header("Idempotency-Key")
    body = [call.request.uri_template, *request]
    if turn is None or key:
        receipt = Receipt.of(match_id, player_id, key, body)
    else:
        receipt = Receipt.of(match_id, player_id, request, body)._replace(turn=(player_id, turn))
    wanted = _parts(call) if parts is None else parts

    def answer(revision: Revision) -> Json:
        seat = revision.match.own_seat(player_id)
        return show(revision, seat, call.text("display"), parts=wanted)

    return call.site.commit(
        match_id,
        lambda revision: action(revision, revision.match.own_seat(player_id)),
        answer=answer,
        receipt=receipt,
        mover=None if turn is None else player_id,
    )


def _check_turn(revision: Revision, seat: int, token: str | None) -> None:
    if token is None:
        raise Malformed("invalid_body", "required field missing @ body.turn")
    revision.check_turn(seat, token)


def move(call: Call, id: str) -> Json:
    with noting_failure(call.site):  # A player who cannot be signed in cannot move either.
        _, body = call.player, call.body(MoveBody)

    def play(revision: Revision, seat: int) -> None:
        _check_turn(revision, seat, body.turn)
        revision.move(seat, body.move)

    return _act(call, id, play, body.turn, body.move, turn=body.turn, parts=body.parts)


def set_premoves(call: Call, id: str) -> Json:
    _, body = call.player, call.body(PremovesBody)

    def keep(revision: Revision, seat: int) -> None:
        _check_turn(revision, seat, body.turn)
        revision.set_premoves(seat, body.premoves)

    return _act(call, id, keep, body.turn, body.premoves)


def set_automatic(call: Call, id: str) -> Json:
    _, wish = call.player, call.body(AutomaticBody).play
    return _act(call, id, lambda revision, seat: revision.set_automatic(seat, wish), wish)


def resign(call: Call, id: str) -> Json:
    return _act(call, id, lambda revision, seat: revision.forfeit(seat, "resignation"))


def abort(call: Call, id: str) -> Json:
    return _act(call, id, Revision.abort)


def claim(call: Call, id: str) -> Json:
    return _act(call, id, Revision.claim)


def offer(call: Call, id: str) -> Json:
    _, body = call.player, call.body(OfferBody)
    kind = body.kind

    def propose(revision: Revision, seat: int) -> None:
        is_new = kind not in revision.match.offers
        if body.only_new and not is_new:
            raise Stale("offer_pending", f"a {kind} is already on offer; accept or decline it")
        revision.offer(seat, kind)
        if is_new:
            revision.also.append(OFFERS.use(call.site, f"{call.player.id}#{id}"))

    return _act(call, id, propose, kind)


def accept_offer(call: Call, id: str, kind: str) -> Json:
    return _act(call, id, lambda revision, seat: revision.accept(seat, kind), kind)


def decline_offer(call: Call, id: str, kind: str) -> Json:
    return _act(call, id, lambda revision, seat: revision.decline(seat, kind), kind)


ROUTES = [
    Route("GET", "/v1/matches/{id}", get_match, polled=True),
    Route("GET", "/v1/matches/{id}/moves", list_moves, polled=True),
    Route("POST", "/v1/matches/{id}/moves", move),
    Route("POST", "/v1/matches/{id}/draft", draft),
    Route("PUT", "/v1/matches/{id}/premoves", set_premoves),
    Route("PUT", "/v1/matches/{id}/automatic", set_automatic),
    Route("POST", "/v1/matches/{id}/resign", resign),
    Route("POST", "/v1/matches/{id}/abort", abort),
    Route("POST", "/v1/matches/{id}/claim", claim),
    Route("POST", "/v1/matches/{id}/offers", offer),
    Route("POST", "/v1/matches/{id}/offers/{kind}/accept", accept_offer),
    Route("DELETE", "/v1/matches/{id}/offers/{kind}", decline_offer),
]
