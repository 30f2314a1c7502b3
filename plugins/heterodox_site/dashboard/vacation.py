"""A yearly allowance of time during which a player's correspondence clocks stand still.

The host keeps the clocks to it. Here it is granted, and copied into the player's matches so that
their deadlines show it: the most urgent within the request, and the rest by the sweeper.
"""

import time
from collections.abc import Iterable
from contextlib import suppress

from attrs import frozen

from heterodox import matches
from heterodox.errors import BrokenPlugin
from heterodox.matches import DAY, listing, vacation_key, vacation_lasting
from heterodox.protocol import Json
from heterodox.refusals import Refusal, Unavailable
from heterodox.site import Site
from heterodox.store import Conflict, Item, Put
from heterodox.web import Call, Route

_COPIED_AT_ONCE = 3
_PAGE = 25
#: After so long the sweeper has other things to do, and comes back.
_COPYING_SECONDS = 3


@frozen
class Leave:
    seconds: float


def _stored(site: Site, player_id: str) -> Item:
    key, year = vacation_key(player_id), time.gmtime(site.now()).tm_year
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
    item = vacation_lasting(_stored(site, player_id), site.now(), seconds)
    left = max(0, site.settings.vacation_days * DAY - (item.data["used"] - seconds))
    if seconds > round(left, 3):
        raise Refusal("no_vacation_left", f"you have {left:.0f} seconds of vacation left this year")
    site.write(Put(item))
    with suppress(Unavailable):
        _copy_page(site, player_id, None, _COPIED_AT_ONCE)
    return _show(site, item)


def _copy_page(site: Site, player_id: str, after: str | None, limit: int) -> str | None:
    own = listing.of_player(player_id)
    page = listing.running(site.store, own, listing.ACTIVE, after=after, limit=limit)
    for row in page.items:
        with suppress(BrokenPlugin):  # One broken game must not hold up the others.
            matches.open_match(site, row.data["id"], thorough=True)
    return page.next


def spread(site: Site, vacation: Item) -> None:
    """Copy a vacation into more of its player's matches. It stays due until all have it."""
    stop, after = time.monotonic() + _COPYING_SECONDS, vacation.data.get("copied")
    while after := _copy_page(site, vacation.data["player"], after, _PAGE):
        if time.monotonic() > stop:
            break
    left = vacation.changed(copied=after)._replace(due=site.now() + 1 if after else None)
    with suppress(Conflict):  # It has been changed again, and is due again.
        site.store.write(Put(left))


def copy_into_new(site: Site, match_id: str, player_ids: Iterable[str]) -> None:
    found = site.store.get_many(*map(vacation_key, player_ids))
    if any(item and item.data["until"] > site.now() for item in found):
        matches.open_match(site, match_id, thorough=True)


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
