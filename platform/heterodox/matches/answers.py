"""A match as one viewer is told of it. Every fact about the game comes from that viewer's view."""

from hashlib import blake2b

import orjson
from attrs import asdict

from heterodox.matches.model import Entry, Match
from heterodox.matches.revision import Revision
from heterodox.protocol import Json, Played
from heterodox.protocol.fence import show_status


def show(
    revision: Revision, seat: int | None, display: str | None = None, past: Entry | None = None
) -> Json:
    """The match now or, given a log entry, its board as it was then."""
    match, view = revision.match, revision.view(seat, past.state if past else None)
    last, seated = view.last(), seat is not None and past is None
    answer = {
        "id": match.id,
        "game": match.game,
        "options": match.options,
        "players": match.players,
        "rated": match.rated,
        "created": match.created,
        "updated": match.updated,
        "seat": seat,
        "ply": past.ply if past else match.ply,
        "turn": match.turn_token(seat) if seated and seat is not None else None,
        "position": view.position(),
        "status": show_status(view.status, None if past else match.outcome),
        "last": asdict(last) if last else None,
        "render": view.render(seat, "", display),
        "clock": _show_clock(match),
        "offers": [{"kind": kind, **asdict(offer)} for kind, offer in match.offers.items()],
        "premoves": [] if seat is None else match.premoves[seat],
    }
    if match.outcome:
        answer |= {"state": past.state if past else match.state, "seed": match.seed}
    return answer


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


def show_turn(revision: Revision, seat: int | None, entry: Entry) -> Json:
    seen = Played(entry.seat or 0, entry.move, entry.san, entry.announcements)
    if not revision.match.outcome and revision.game.info.hidden:
        seen = revision.view(seat, entry.state).last() or Played(seen.seat, None, None)
    return asdict(seen) | {"ply": entry.ply, "at": entry.at}


def etag(match: Match, seat: int | None) -> str:
    """Changes when this viewer's answer does. Another's premoves must not show even here."""
    clock = match.clock
    deadlines = [round(match.deadline(each) or 0) for each in match.to_move]
    known = [
        match.entry,
        match.players,
        {kind: asdict(offer) for kind, offer in match.offers.items()},
        clock and [clock.adjustments, deadlines],
        seat,
        None if seat is None else match.premoves[seat],
    ]
    return blake2b(orjson.dumps(known), digest_size=12).hexdigest()
