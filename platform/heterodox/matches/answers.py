"""A match as one viewer is told of it. Every fact about the game comes from that viewer's view."""

from collections.abc import Collection
from hashlib import blake2b
from typing import Literal, get_args

import orjson
from attrs import asdict

from heterodox.matches import automatic, log
from heterodox.matches.journal import Paused
from heterodox.matches.log import Entry
from heterodox.matches.model import Match, Pause
from heterodox.matches.revision import Revision
from heterodox.protocol import Json, Played, Status, View
from heterodox.protocol.fence import checked_display, show_played, show_status
from heterodox.system.editions import Edition

_NO_BOARD = {"board": {"style": "squares", "width": 1, "height": 1}, "legend": {}, "pieces": "-"}
#: The fields of an answer, of which a client may ask for only some.
Part = Literal[
    "id", "game", "title", "options", "players", "rated", "private", "created", "updated", "seat",
    "ply", "turn", "position", "status", "last", "render", "paused", "edition", "version_changes",
    "clock", "offers", "declined", "premoves", "premoves_dropped", "automatic", "state", "seed",
]  # fmt: skip
PARTS: tuple[Part, ...] = get_args(Part)


def show(
    revision: Revision,
    seat: int | None,
    display: str | None = None,
    past: Entry | None = None,
    parts: Collection[Part] = PARTS,
) -> Json:
    """The match now or, given a log entry, its board as it was then."""
    match, seated = revision.match, seat is not None and past is None
    try:
        board = _from_view(revision, seat, display, past, drawn="render" in parts)
    except Paused as error:
        board = _from_store(revision, seat, past, error.pause)
    board["status"]["lines"] += [
        {"label": "Version", "text": f"{each.new} since turn {each.ply + 1}; before, {each.old}"}
        for each in match.version_changes
    ]
    answer = {
        "id": match.id,
        "game": match.game,
        "title": match.title,
        "options": match.options,
        "players": match.players,
        "rated": match.rated,
        "private": match.private,
        "created": match.created,
        "updated": match.updated,
        "seat": seat,
        "ply": past.ply if past else match.ply,
        "turn": match.turn_token(seat) if seated and seat is not None else None,
        **board,
        "edition": _show_edition(match.edition) if match.edition else None,
        "version_changes": show_version_changes(match),
        "clock": _show_clock(match),
        "offers": match.shown_offers,
        "declined": asdict(match.declined) if match.declined else None,
        "premoves": [] if seat is None else match.premoves[seat],
        "premoves_dropped": match.premoves_dropped.get(str(seat)),
        "automatic": None if seat is None else automatic.wish(revision, seat),
    }
    if match.outcome and not revision.has_secrets:
        answer |= {"state": past.state if past else match.state, "seed": match.seed}
    return {part: value for part, value in answer.items() if part in parts}


def _from_view(
    revision: Revision, seat: int | None, display: str | None, past: Entry | None, *, drawn: bool
) -> Json:
    view = revision.view(seat, past.state if past else None)
    last, display = view.last(), checked_display(view.info, display)
    return {
        "position": view.position(),
        "status": show_status(view.status, None if past else revision.match.outcome),
        "last": show_played(last) if last else None,
        "render": _render(revision, view, seat, display) if drawn else None,
        "paused": None,
    }


def _render(revision: Revision, view: View, seat: int | None, display: str | None) -> Json:
    own = view.render(seat, "", display)
    if seat is None or not (view.info.hidden and revision.match.disclosed):
        return own
    # In a review the seat sees everything, and still from its own side of the board.
    whole = view.render(None, "", display)
    turned = {name: value for name, value in own["board"].items() if name == "rotate"}
    return whole | {"board": whole["board"] | turned}


def _from_store(revision: Revision, seat: int | None, past: Entry | None, pause: Pause) -> Json:
    """What can be told without the game."""
    match, lines = revision.match, (("Paused", pause.detail),)
    entry = past or log.entry_at(revision.site, match.id, match.entry_of(match.ply))
    position = None if revision.has_secrets else (past or match).state.get("position")
    status = Status(
        frozenset(() if past else match.to_move), None if past else match.outcome, lines
    )
    return {
        "position": position if isinstance(position, str) else "",
        "status": show_status(status),
        "last": show_played(_as_seen(revision, seat, entry)) if entry.ply else None,
        "render": _NO_BOARD,
        "paused": asdict(pause),
    }


def _show_edition(text: str) -> Json:
    return Edition.read(text)._asdict()


def show_version_changes(match: Match) -> list[Json]:
    return [
        {
            "ply": each.ply,
            "at": each.at,
            "from": _show_edition(each.old),
            "to": _show_edition(each.new),
        }
        for each in match.version_changes
    ]


def _show_clock(match: Match) -> Json | None:
    clock = match.clock
    if clock is None:
        return None
    return asdict(clock.control) | {
        "at": clock.since,
        "remaining": [max(0, seconds) for seconds in clock.remaining],
        "deadlines": [match.deadline(seat) for seat in range(len(match.players))],
        "paused_until": [until if until > clock.since else None for until in clock.paused_until],
    }


def show_departures(revision: Revision) -> list[Json]:
    """Who has left the match other than by the rules of its game, earliest first."""
    match = revision.match
    left = [(each.seat, each.ply, each.reason) for each in log.forfeits(revision.site, match)]
    left += [(seat, match.ply, "abandonment") for seat in match.abandoned_by]
    return [{"seat": seat, "ply": ply, "reason": reason} for seat, ply, reason in left]


def show_turn(revision: Revision, seat: int | None, entry: Entry) -> Json:
    return show_played(_as_seen(revision, seat, entry)) | {"ply": entry.ply, "at": entry.at}


def _as_seen(revision: Revision, seat: int | None, entry: Entry) -> Played:
    mover = entry.seat or 0
    if not revision.has_secrets or _is_unsealed(revision, entry):
        return Played(mover, entry.move, entry.san, entry.announcements)
    try:
        return revision.view(seat, entry.state).last() or Played(mover, None, None)
    except Paused:  # Without the game, only one's own turn is known to be no secret.
        own = entry.move if mover == seat else None
        return Played(mover, own, own)


def _is_unsealed(revision: Revision, entry: Entry) -> bool:
    """Whether it is a simultaneous turn whose round is over, since its seat has had another."""
    match, mover = revision.match, entry.seat or 0
    had_another = entry.ply < match.latest[mover] or mover in match.to_move
    return had_another and not revision.pause and revision.game.info.simultaneous


def etag(revision: Revision, seat: int | None) -> str:
    """Changes when this viewer's answer does. Another's premoves must not show even here."""
    match, clock = revision.match, revision.match.clock
    deadlines = [round(match.deadline(each) or 0) for each in match.to_move]
    known = [
        match.entry,
        match.players,
        match.edition,
        revision.pause and revision.pause.code,
        {kind: asdict(offer) for kind, offer in match.offers.items()},
        match.declined and asdict(match.declined),
        match.premoves_dropped.get(str(seat)),
        clock and [clock.adjustments, deadlines],
        seat,
        None if seat is None else [match.premoves[seat], automatic.wish(revision, seat)],
    ]
    return blake2b(orjson.dumps(known), digest_size=12).hexdigest()
