"""All that the site keeps about a player, as one download. It holds no secret of anyone's."""

import gzip
from collections.abc import Iterator

import orjson
from attrs import asdict

from heterodox import matches, players
from heterodox.matches import listing
from heterodox.protocol import Json, refereeing
from heterodox.quotas import Quota
from heterodox.site import Site
from heterodox.store import each_item
from heterodox.web import Call, Route
from heterodox_site.accounts import addresses, blocks
from heterodox_site.chat import messages
from heterodox_site.lobby import model as challenges
from heterodox_site.notices import delivery
from heterodox_site.ratings import ledger
from heterodox_site.tournaments import book
from heterodox_site.wording import choosing

DOWNLOADS = Quota("downloads", 10, 24 * 60 * 60, "downloads of your data are made in a day")


def download(call: Call) -> None:
    site, player = call.site, call.player
    site.store.write(DOWNLOADS.use(site, player.id))
    own = players.profile_key(player.id).partition
    data = {
        "player": asdict(player) | addresses.show(site, player.id),
        "language": choosing.chosen(site, player.id),
        "ratings": _all(site, ledger.of_player(player.id)),
        "blocks": _all(site, own, blocks.PREFIX),
        "notices": _all(site, own, delivery.PREFIX),
        "challenges": _all(site, challenges.of_player(player.id)),
        "tournaments": [row.key.sort for row in each_item(site.store, book.of_player(player.id))],
        "matches": list(_matches(site, player.id)),
    }
    call.response.data = orjson.dumps(data)
    call.response.downloadable_as = "heterodox-data.json"
    # Years of matches would not otherwise fit in one answer.
    if "gzip" in (call.request.get_header("Accept-Encoding") or ""):
        call.response.data = gzip.compress(call.response.data)
        call.response.set_header("Content-Encoding", "gzip")


def _all(site: Site, partition: str, prefix: str = "") -> list[Json]:
    found = each_item(site.store, partition, prefix)
    return [item.data for item in found if not item.expired(site.now())]


def _matches(site: Site, player_id: str) -> Iterator[Json]:
    stored = each_item(site.store, listing.of_player(player_id))
    for row in (each.data for each in listing.resolved(site.store, stored)):
        seen, seat = matches.open_match(site, row["id"]), row["seat"]
        with refereeing(row["game"], site.settings.work_budget):
            turns = [
                matches.show_turn(seen, seat, each) for each in matches.turns(site, seen.match)
            ]
        said = each_item(site.store, messages.partition(row["id"]))
        chat = [messages.show(seen.match, each) for each in said if each.data["seat"] == seat]
        yield row | {"options": seen.match.options, "moves": turns, "chat": chat}


ROUTES = [Route("GET", "/v1/me/data", download)]
