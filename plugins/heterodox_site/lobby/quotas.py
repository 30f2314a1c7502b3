"""How many challenges one player may make. What has been accepted troubles nobody."""

from collections.abc import Callable
from functools import partial

from heterodox import players
from heterodox.matches import DAY
from heterodox.quotas import Quota
from heterodox.site import Site
from heterodox.store import Change
from heterodox_site.lobby import model
from heterodox_site.lobby.model import Challenge
from heterodox_site.lobby.terms import LONGEST_WAIT_SECONDS

OPEN = Quota("open_challenges", 30, LONGEST_WAIT_SECONDS, "of your challenges may be open at once")
TO_ONE = Quota("challenges", 10, DAY, "challenges to one player may go unaccepted in a day")
BOTS = Quota("bot_matches", 20, 366 * DAY, "of your matches against bots may run at once")


def charge(site: Site, challenge: Challenge) -> list[Change]:
    """The changes that count a new challenge, unless it is one too many."""

    def use(quota: Quota, owner: str, counts: Callable[[Challenge], bool]) -> Change:
        return quota.use(site, owner, challenge.id, partial(_those_that, site, counts))

    challenger = challenge.challenger["id"]
    provided = filter(None, (players.provided(site, each["name"]) for each in challenge.players))
    bots = {bot.id for bot in provided if bot.id in challenge.invited}
    changes = [use(BOTS, challenger, lambda each: each.is_live(site))] if bots else []
    changes.append(use(OPEN, challenger, lambda each: each.status == "open"))
    for person in set(challenge.invited) - bots:
        changes.append(use(TO_ONE, f"{challenger}#{person}", lambda each: not each.match))
    return changes


def _those_that(site: Site, counts: Callable[[Challenge], bool], ids: list[str]) -> set[str]:
    stored = filter(None, site.store.get_many(*map(model.key, ids)))
    return {item.data["id"] for item in stored if counts(model.load(item, site.now()))}
