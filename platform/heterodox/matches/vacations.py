"""A player's vacation stops their correspondence clocks, until it runs out or they move.

It is one item of the player's. Each match keeps a copy of its end, and looks at the item only
when it matters, so a copy that is behind costs nobody time. The item is due while copies are.
"""

from collections.abc import Sequence

from heterodox.context import Context
from heterodox.matches.clock import Clock, Span
from heterodox.matches.journal import Journal
from heterodox.matches.model import Match
from heterodox.store import Item, Key, Put

VACATION = "vacation"


def vacation_key(player_id: str) -> Key:
    return Key(f"{VACATION}#{player_id}", "vacation")


def vacation_lasting(vacation: Item, now: float, seconds: float) -> Item:
    """The vacation made to end so long from now. What was left of it is refunded."""
    left = max(0, vacation.data["until"] - now)
    return vacation.changed(
        since=vacation.data.get("since", 0) if left else now,
        until=now + seconds,
        used=vacation.data["used"] - left + seconds,
        copied=None,
    )._replace(due=now)


def end(journal: Journal, vacation: Item) -> None:
    """End a player's vacation in the same write as the rest."""
    match, now = journal.match, journal.now
    journal.also.append(Put(vacation_lasting(vacation, now, 0)))
    seat = match.seat_of(vacation.data["player"])
    if match.clock and seat is not None and match.clock.paused_until[seat] > now:
        match.clock.pause(seat, now)


def follow(site: Context, match: Match, clock: Clock, outages: Sequence[Span]) -> bool:
    """Bring a match's copies up to date. True if any was behind."""
    found = site.store.get_many(*(vacation_key(player["id"]) for player in match.players))
    news = [
        clock.follow(
            seat,
            (item.data.get("since", 0), item.data["until"]),
            running=seat in match.running,
            outages=outages,
        )
        for seat, item in enumerate(found)
        if item
    ]
    return any(news)
