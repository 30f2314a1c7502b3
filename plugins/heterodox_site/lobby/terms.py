"""The terms on which a challenge may be made."""

import re
from collections.abc import Iterable

from attrs import Factory, frozen

from heterodox import GameInfo, players, registry
from heterodox.matches import TimeControl
from heterodox.players import Player
from heterodox.protocol import Json, check_seat, refereeing
from heterodox.refusals import Forbidden, Refusal
from heterodox.site import Site
from heterodox_site.lobby.model import Challenge

_DAY = 24 * 60 * 60
LONGEST_WAIT_SECONDS = 90 * _DAY
MAX_NOTE_CHARACTERS = 280
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


@frozen
class Terms:
    game: str
    options: Json | None = None
    position: str | None = None
    #: Names, seated in order around the challenger. A null, or a seat left over, is open.
    opponents: list[str | None] = Factory(list)
    #: The challenger's own seat; `"random"` is the same as none.
    seat: int | str | None = None
    clock: TimeControl | None = None
    rated: bool = False
    unlisted: bool = False
    #: Whether the match is known only to its players and the admins. That makes it unlisted.
    private: bool = False
    note: str = ""
    expires_in: float = 14 * _DAY


def draw_up(site: Site, challenge_id: str, challenger: Player, terms: Terms) -> Challenge:
    """The challenge that these terms describe, if a match can be played on them."""
    with refereeing(terms.game, site.settings.work_budget):
        game = registry.start(terms.game, terms.position, _options(terms))
        info, options = game.info, game.dump()["options"]
        if outcome := game.status.outcome:
            raise Refusal("invalid_position", f"that position is already over: {outcome.reason}")
    _check(info, terms)
    opponents = _opponents(site, [name for name in terms.opponents if name is not None])
    if len({challenger.id, *(each.id for each in opponents)}) <= len(opponents):
        raise Refusal("invalid_opponents", "a player can have only one seat in a match")
    check_welcome(site, challenger, [each.id for each in opponents])
    invited = (each.public() | {"accepted": False} for each in opponents)
    seats = [None if name is None else next(invited) for name in terms.opponents]
    seats += [None] * (info.seats - 1 - len(seats))
    own_seat = terms.seat if isinstance(terms.seat, int) else None
    seats.insert(own_seat or 0, challenger.public() | {"accepted": True})
    now = site.now()
    return Challenge(
        id=challenge_id,
        game=terms.game,
        title=info.title(registry.rules(terms.game).info),
        options=options,
        position=terms.position,
        clock=terms.clock,
        rated=terms.rated,
        challenger=challenger.public(),
        seats=seats,
        invited=[each.id for each in opponents],
        random_seats=own_seat is None,
        unlisted=terms.unlisted or terms.private,
        private=terms.private,
        note=" ".join(terms.note.split()),
        created=now,
        expires=now + terms.expires_in,
    )


def _options(terms: Terms) -> Json | None:
    """Unless the number of seats is given, it is the usual one or else the least that has room."""
    counts = registry.rules(terms.game).info.players
    roomy = [count for count in (*counts[:1], *sorted(counts)) if count > len(terms.opponents)]
    return {"players": roomy[0], **(terms.options or {})} if roomy else terms.options


def _opponents(site: Site, names: list[str]) -> list[Player]:
    """Where a plugin runs numbered copies of a player, to name it again is to name the next."""
    named = [players.named(site, name) for name in names]
    return [
        players.provided(site, f"{player.name} {named[:index].count(player) + 1}") or player
        for index, player in enumerate(named)
    ]


def check_clock_and_rating(info: GameInfo, clock: TimeControl | None, rated: bool) -> None:
    if clock:
        clock.check()
    elif info.needs_clock:
        raise Refusal("clock_needed", f"{info.name} needs a clock with these options")
    if rated and not info.rated:
        raise Refusal("not_rated", f"{info.name} cannot be played rated")


def _check(info: GameInfo, terms: Terms) -> None:
    if isinstance(terms.seat, int):
        check_seat(info, terms.seat)
    elif terms.seat not in (None, "random"):
        raise Refusal("no_such_seat", f'a seat is a number from 0 to {info.seats - 1}, or "random"')
    if len(terms.opponents) >= info.seats:
        raise Refusal("invalid_opponents", f"{info.name} has only {info.seats} seats")
    check_clock_and_rating(info, terms.clock, terms.rated)
    if terms.rated and terms.position is not None:
        raise Refusal("not_rated", "a match from a chosen position cannot be rated")
    if len(terms.note) > MAX_NOTE_CHARACTERS or _CONTROL.search(terms.note):
        rule = f"a note has at most {MAX_NOTE_CHARACTERS} characters, and no control characters"
        raise Refusal("invalid_note", rule)
    if not 1 <= terms.expires_in <= LONGEST_WAIT_SECONDS:
        raise Refusal("invalid_expiry", f"expires_in is from 1 to {LONGEST_WAIT_SECONDS} seconds")


def suspended(site: Site, player_ids: Iterable[str]) -> set[str]:
    profiles = site.store.get_many(*map(players.profile_key, set(player_ids)))
    return {each.data["id"] for each in profiles if each and each.data["suspended"]}


def check_welcome(site: Site, player: Player, others: list[str]) -> None:
    if suspended(site, others):
        raise Forbidden("challenge_vetoed", "one of these players is not available")
    if others and (
        why := site.ask(site.hook.heterodox_veto_challenge, player=player, others=others)
    ):
        raise Forbidden("challenge_vetoed", why)
