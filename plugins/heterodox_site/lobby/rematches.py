"""Playing the same players again, on the same terms, with the sides changed."""

from contextlib import suppress
from hashlib import blake2b

from heterodox import matches, players
from heterodox.players import Player
from heterodox.protocol import Json
from heterodox.refusals import NotFound, Stale
from heterodox.site import Site
from heterodox.store import Conflict, Item, Key, Put, attempts
from heterodox_site.lobby import challenges, model
from heterodox_site.lobby.model import Challenge
from heterodox_site.lobby.terms import Terms


def rematch(site: Site, player: Player, match_id: str) -> Challenge:
    """Offer a rematch, or accept the one that is offered. While that is played, show it."""
    match = matches.read(site, match_id)
    match.own_seat(player.id)
    if match.outcome is None:
        raise Stale("match_not_over", "a rematch can be offered once the match is over")
    for _ in attempts():
        latest = _latest(site, match.id)
        if standing := _standing(site, latest.data["challenge"]):
            own = standing.challenger["id"] == player.id
            return standing if own else challenges.accept(site, player, standing.id)
        challenge, changes = challenges.issue(site, player, _terms(site, match, player), match.id)
        pointer = latest.changed(challenge=challenge.id)
        with suppress(Conflict):
            site.write(*changes, Put(pointer._replace(expires=challenge.kept_until)))
            break
    return challenge


def offered(site: Site, player: Player, match_id: str) -> Challenge | None:
    """The latest rematch that was offered, whatever became of it."""
    matches.read(site, match_id).own_seat(player.id)
    return _stored(site, _latest(site, match_id).data["challenge"])


def _latest(site: Site, match_id: str) -> Item:
    """Names the match's latest rematch. Version 0.1 derived that one's id instead."""
    key = Key(f"rematch#{match_id}", "latest")
    derived = blake2b(f"rematch/{match_id}".encode(), digest_size=12).hexdigest()
    return site.store.get(key) or Item(key, {"challenge": derived})


def _stored(site: Site, challenge_id: str) -> Challenge | None:
    stored = site.store.get(model.key(challenge_id))
    return model.load(stored, site.now()) if stored else None


def _standing(site: Site, challenge_id: str) -> Challenge | None:
    challenge = _stored(site, challenge_id)
    return challenge if challenge and challenge.is_live(site) else None


def _terms(site: Site, match: matches.Match, player: Player) -> Terms:
    sides = matches.open_match(site, match.id).sides
    # Each side takes the seats of the next, so partners stay together.
    order = [seat for side in sides for seat in side]
    moved = dict(zip(order[len(sides[0]) :] + order[: len(sides[0])], order, strict=True))
    seated = [_still_here(site, match.players[moved[seat]]) for seat in range(len(order))]
    return Terms(
        game=match.game,
        options=match.options,
        position=match.start_position,
        opponents=[other.name for other in seated if other.id != player.id],
        seat=[each.id for each in seated].index(player.id),
        clock=match.clock.control if match.clock else None,
        rated=match.rated or match.was_rated,
        private=match.private,
    )


def _still_here(site: Site, seated: Json) -> Player:
    player = players.current(site, seated)
    if player is None:
        raise NotFound("unknown_player", "one of the players has left the site")
    return player
