"""What a bot does about an event. It reads how things stand first, so a repeat does no harm."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import chain

from heterodox import IllegalMove
from heterodox.matches import Revision, open_match
from heterodox.outbox import Event
from heterodox.players import Player
from heterodox.protocol import refereeing
from heterodox.refusals import Forbidden, NotFound, Stale
from heterodox.site import Site
from heterodox_site.bots import search
from heterodox_site.lobby import challenges


def react(site: Site, event: Event, bots: Mapping[int, Player]) -> None:
    for seat, bot in bots.items():
        with suppress(Forbidden, NotFound, Stale):  # Things have moved on since the event.
            if event.kind == "challenge":
                challenges.accept(site, bot, event.data["challenge"])
            elif event.kind == "offer" and seat in event.data["seats"]:
                _answer_offer(site, event.data["match"], seat, event.data["offer"])
            elif seat in event.data["seats"]:
                _take_turn(site, event.data["match"], seat, bots)


def _take_turn(site: Site, match_id: str, seat: int, bot_seats: Collection[int]) -> None:
    seen = open_match(site, match_id)
    if seat not in seen.match.to_move:
        return
    token, seconds = seen.match.turn_token(seat), site.settings.bot_milliseconds / 1000
    with refereeing(seen.match.game, site.settings.work_budget):
        view = seen.view(seat)
        playing = set(range(view.info.seats)) - view.status.out
        only_bots = playing.issubset(bot_seats)
        best = None if only_bots else _think(seen, seat, seconds)

    def play(revision: Revision) -> None:
        revision.check_turn(seat, token)
        if only_bots:  # Nobody is left to play for.
            for each in playing:
                revision.offer(each, "draw")
        else:
            _attempt(revision, seat, chain([best] if best else [], search.turns(view, seat)))

    site.commit(match_id, play)


def _think(seen: Revision, seat: int, seconds: float) -> str | None:
    """It looks ahead in the game itself only where that holds nothing that its seat cannot know."""
    view = seen.view(seat)
    if view is seen.game and not (view.info.chance or view.info.simultaneous):
        return search.best_turn(seen.game, seat, seconds)
    return search.best_on_average(view, seat, seconds)


def _attempt(revision: Revision, seat: int, turns: Iterable[str]) -> None:
    """Like any player of a hidden game, a bot learns of a refusal only by a binding try."""
    for text in turns:
        with suppress(IllegalMove):
            revision.move(seat, text)
            return
    raise IllegalMove("illegal_move", f"the drafts of {revision.match.game} offer no legal turn")


def _answer_offer(site: Site, match_id: str, seat: int, kind: str) -> None:
    def answer(revision: Revision) -> None:
        lead, casual = search.lead(revision.view(seat), seat), not revision.match.rated
        agrees = casual if kind == "takeback" else lead < 0 or (casual and lead == 0)
        (revision.accept if agrees else revision.decline)(seat, kind)

    site.commit(match_id, answer)
