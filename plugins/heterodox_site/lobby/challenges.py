"""What players do with challenges. Filling the last seat and starting the match are one write."""

from collections.abc import Callable
from contextlib import suppress

from heterodox import Sampler, matches
from heterodox.outbox import announce
from heterodox.players import Player
from heterodox.protocol import Json
from heterodox.refusals import Forbidden, NotFound, Stale
from heterodox.site import Site
from heterodox.store import Change, Conflict, Item, attempts, each_item, new_id
from heterodox_site.lobby import model, quotas
from heterodox_site.lobby.model import Challenge
from heterodox_site.lobby.terms import Terms, check_welcome, draw_up, suspended


def get(site: Site, viewer: Player | None, challenge_id: str) -> Challenge:
    return _opened(site, challenge_id, lambda challenge: challenge.is_known_to(viewer))[1]


def issue(
    site: Site, challenger: Player, terms: Terms, rematch_of: str | None = None
) -> tuple[Challenge, list[Change]]:
    """A new challenge, and the changes that store it."""
    challenge = draw_up(site, new_id(), challenger, terms)
    challenge.rematch_of = rematch_of
    counted = quotas.charge(site, challenge)
    about = _about(challenge, challenger) | {"players": challenge.invited}
    event = announce(site.now(), ("challenge", about))
    started = _start_if_full(site, challenge)
    return challenge, [*model.changes(None, challenge), *counted, event, *started]


def _about(challenge: Challenge, by: Player | None) -> Json:
    about = {"challenge": challenge.id, "game": challenge.game, "by": by.id if by else None}
    extras = {"title": challenge.title, "rematch_of": challenge.rematch_of}
    return about | {name: value for name, value in extras.items() if value}


def _closing(site: Site, challenge: Challenge, by: Player | None) -> Change:
    seated = {
        "players": [player["id"] for player in challenge.players],
        "names": [player["name"] for player in challenge.players],
    }
    fate = {"status": challenge.status, "match": challenge.match}
    return announce(site.now(), ("challenge_closed", _about(challenge, by) | seated | fate))


def accept(site: Site, player: Player, challenge_id: str, seat: int | None = None) -> Challenge:
    """Take the seat that is kept for the player, or an open one. Accepting again does nothing."""

    def sit(challenge: Challenge) -> list[Change]:
        if player.id == challenge.challenger["id"]:
            raise Forbidden("own_challenge", "you cannot accept your own challenge")
        seated = player.public() | {"accepted": True}
        if seated in challenge.seats and challenge.status in ("open", "started"):
            return []
        _check_open(challenge)
        _unseat_suspended(site, challenge)
        own = challenge.seat_of(player.id)
        place = _open_seat(challenge, seat) if own is None else own
        others = [each["id"] for each in challenge.players if each["id"] != player.id]
        check_welcome(site, player, others)
        challenge.seats[place] = seated
        return _start_if_full(site, challenge)

    return _update(site, player, challenge_id, sit)


def _unseat_suspended(site: Site, challenge: Challenge) -> None:
    """Free the open seats that suspended players took. Those who were named cannot be replaced."""
    named = {challenge.challenger["id"], *challenge.invited}
    joined = [each["id"] for each in challenge.players if each["id"] not in named]
    out = suspended(site, joined)
    challenge.seats = [None if each and each["id"] in out else each for each in challenge.seats]


def _open_seat(challenge: Challenge, wanted: int | None) -> int:
    free = [seat for seat, player in enumerate(challenge.seats) if player is None]
    if not free:
        raise Forbidden("not_invited", "this challenge is for other players")
    if wanted is not None and wanted not in free:
        raise Stale("seat_taken", f"the open seats are {free}")
    return free[0] if wanted is None else wanted


def _start_if_full(site: Site, challenge: Challenge) -> list[Change]:
    if not all(player and player["accepted"] for player in challenge.seats):
        return []
    if challenge.random_seats:
        challenge.seats = Sampler().shuffled(challenge.seats)
    match, changes = matches.begin(
        site,
        challenge.game,
        [{"id": player["id"], "name": player["name"]} for player in challenge.players],
        options=challenge.options,
        position=challenge.position,
        clock=challenge.clock,
        rated=challenge.rated,
        private=challenge.private,
    )
    challenge.status, challenge.match = "started", match.id
    return changes


def decline(site: Site, player: Player, challenge_id: str) -> Challenge:
    """Refuse an invitation, which ends the challenge, or give up an open seat that was taken."""

    def leave(challenge: Challenge) -> list[Change]:
        seat = challenge.seat_of(player.id)
        if seat is None or player.id == challenge.challenger["id"]:
            raise Forbidden(
                "not_invited", "only a player who was challenged or has joined may decline"
            )
        _check_open(challenge)
        if player.id in challenge.invited:
            challenge.status = "declined"
        else:
            challenge.seats[seat] = None
        return []

    return _update(site, player, challenge_id, leave)


def withdraw(site: Site, player: Player, challenge_id: str) -> Challenge:
    def close(challenge: Challenge) -> list[Change]:
        if player.id != challenge.challenger["id"]:
            raise Forbidden("not_the_challenger", "only its maker may withdraw a challenge")
        _check_open(challenge)
        challenge.status = "withdrawn"
        return []

    return _update(site, player, challenge_id, close)


def leave_all(site: Site, player_id: str) -> None:
    """Take a player who has left the site out of every open challenge."""
    gone = Player(player_id, "")
    for row in each_item(site.store, model.of_player(player_id)):
        leave = withdraw if row.data["challenger"]["id"] == player_id else decline
        with suppress(Forbidden, NotFound, Stale):
            leave(site, gone, row.data["id"])


def expire(site: Site, challenge_id: str) -> None:
    """Store the expiry that reading a challenge already shows."""
    _update(site, None, challenge_id, lambda challenge: [])


def _opened(
    site: Site, challenge_id: str, may_see: Callable[[Challenge], bool]
) -> tuple[Item, Challenge]:
    item = site.store.get(model.key(challenge_id))
    if item is None or not may_see(challenge := model.load(item, site.now())):
        raise NotFound("unknown_challenge", f"there is no challenge {challenge_id!r:.60}")
    return item, challenge


def _update(
    site: Site, by: Player | None, challenge_id: str, change: Callable[[Challenge], list[Change]]
) -> Challenge:
    """With no player, the site itself acts."""
    for _ in attempts():
        stored, challenge = _opened(site, challenge_id, lambda it: not by or it.is_known_to(by))
        also = change(challenge)
        if stored.data["status"] == "open" and challenge.status != "open":
            also.append(_closing(site, challenge, by))
        with suppress(Conflict):
            if challenge.dump() != stored.data:
                site.write(*model.changes(stored, challenge), *also)
            break
    return challenge


def _check_open(challenge: Challenge) -> None:
    if challenge.status != "open":
        raise Stale("challenge_closed", f"this challenge is no longer open: {challenge.status}")
