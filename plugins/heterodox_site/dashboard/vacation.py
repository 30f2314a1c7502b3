"""A yearly allowance of time during which a player's clocks stand still.

The pause is copied into each of the player's matches, so that no move has to look it up. The
vacation stays due until that is done, so the sweeper finishes what a request could not.
"""

import time
from contextlib import suppress

from attrs import frozen

from heterodox import matches
from heterodox.errors import BrokenPlugin
from heterodox.matches import DAY, Revision, listing
from heterodox.protocol import Json
from heterodox.refusals import Refusal, Unavailable
from heterodox.site import Site
from heterodox.store import Conflict, Item, Key, Put, each_item
from heterodox.web import Call, Route

KIND = "vacation"


@frozen
class Leave:
    seconds: float


def _stored(site: Site, player_id: str) -> Item:
    key, year = Key(f"{KIND}#{player_id}", "vacation"), time.gmtime(site.now()).tm_year
    item = site.store.get(key) or Item(key, {"player": player_id, "until": 0, "year": None})
    if item.data["year"] == year:
        return item
    # What is still to come of a vacation over New Year counts against the new year.
    return item.changed(year=year, used=max(0, item.data["until"] - site.now()))


def _show(site: Site, item: Item) -> Json:
    until = item.data["until"]
    left = max(0, site.settings.vacation_days * DAY - item.data["used"])
    return {"until": until if until > site.now() else None, "allowance": round(left, 3)}


def _set(site: Site, player_id: str, seconds: float) -> Json:
    """Make the vacation end so long from now, first refunding what is left of a running one."""
    now, item = site.now(), _stored(site, player_id)
    used = item.data["used"] - max(0, item.data["until"] - now)
    left = max(0, site.settings.vacation_days * DAY - used)
    if seconds > left:
        raise Refusal("no_vacation_left", f"you have {left:.0f} seconds of vacation left this year")
    item = item.changed(until=now + seconds, used=used + seconds)._replace(due=now)
    site.store.write(Put(item))
    with suppress(Unavailable):
        spread(site, item._replace(version=item.version + 1))
    return _show(site, item)


def spread(site: Site, vacation: Item) -> None:
    """Copy a vacation into all of its player's matches."""
    player_id = vacation.data["player"]
    rows = each_item(site.store, listing.of_player(player_id), listing.ACTIVE)
    for match_id in {row.data["id"] for row in rows}:
        with suppress(BrokenPlugin):  # One broken game must not cost the pause in the others.
            apply(site, player_id, match_id)
    with suppress(Conflict):  # It has been changed again, and is due again.
        site.store.write(Put(vacation._replace(due=None)))


def apply(site: Site, player_id: str, match_id: str) -> None:
    until = _stored(site, player_id).data["until"]
    if not until:
        return
    match, now = matches.read(site, match_id), site.now()
    seat = match.own_seat(player_id)

    def pause(revision: Revision) -> None:
        if revision.match.clock:
            revision.match.clock.pause(seat, until)

    if match.clock and max(match.clock.paused_until[seat], now) != max(until, now):
        site.commit(match_id, pause)


def get(call: Call) -> Json:
    return _show(call.site, _stored(call.site, call.player.id))


def begin(call: Call) -> Json:
    player, seconds = call.player, call.body(Leave).seconds
    if seconds < 1:
        raise Refusal("invalid_vacation", "a vacation lasts at least a second")
    return _set(call.site, player.id, seconds)


def end(call: Call) -> Json:
    return _set(call.site, call.player.id, 0)


ROUTES = [
    Route("GET", "/v1/me/vacation", get),
    Route("PUT", "/v1/me/vacation", begin),
    Route("DELETE", "/v1/me/vacation", end),
]
