"""What a bot does about an event. It reads how things stand first, so a repeat does no harm."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain
from random import Random

from heterodox import IllegalMove
from heterodox.matches import Revision, open_match
from heterodox.outbox import Event
from heterodox.players import Player
from heterodox.protocol import refereeing
from heterodox.refusals import Forbidden, NotFound, Stale
from heterodox.search import drafted, lead
from heterodox.site import Site
from heterodox_site.bots.levels import level_of
from heterodox_site.lobby import challenges

#: No turn takes more than this part of the time on the bot's clock.
_SHARE_OF_CLOCK = 1 / 20


def react(site: Site, event: Event, bots: Mapping[int, Player]) -> None:
    for seat, bot in bots.items():
        with suppress(Forbidden, NotFound, Stale):  # Things have moved on since the event.
            if event.kind == "challenge":
                challenges.accept(site, bot, event.data["challenge"])
            elif event.kind == "offer" and seat in event.data["seats"]:
                _answer_offer(site, event.data["match"], seat, event.data["offer"])
            elif seat in event.data["seats"]:
                # However many bots move at once, one event takes no longer than one turn.
                sharing = len(bots.keys() & event.data["seats"])
                seconds = site.settings.bot_milliseconds / 1000 / sharing
                _take_turn(site, event.data["match"], seat, bots, seconds)


def _take_turn(
    site: Site, match_id: str, seat: int, bots: Mapping[int, Player], seconds: float
) -> None:
    seen = open_match(site, match_id)
    if seat not in seen.match.to_move:
        return
    token, budget, random = seen.match.turn_token(seat), site.settings.work_budget, Random()
    if deadline := seen.match.deadline(seat):
        seconds = min(seconds, (deadline - site.now()) * _SHARE_OF_CLOCK)
    with refereeing(seen.match.game, budget):
        view = seen.view(seat)
        playing = set(range(view.info.seats)) - view.status.out
        only_bots = playing.issubset(bots)
        level = level_of(bots[seat])
        best = None if only_bots else level.turn(view, seat, budget, random, seconds)

    def play(revision: Revision) -> None:
        revision.check_turn(seat, token)
        if only_bots:  # Nobody is left to play for.
            for each in playing:
                revision.offer(each, "draw")
        else:
            _attempt(revision, seat, chain([best] if best else [], drafted(view, seat, random)))

    site.commit(match_id, play)


def _attempt(revision: Revision, seat: int, turns: Iterable[str]) -> None:
    """Like any player of a hidden game, a bot learns of a refusal only by a binding try."""
    for text in turns:
        with suppress(IllegalMove):
            revision.move(seat, text)
            return
    raise IllegalMove("illegal_move", f"the drafts of {revision.match.game} offer no legal turn")


def _answer_offer(site: Site, match_id: str, seat: int, kind: str) -> None:
    def answer(revision: Revision) -> None:
        ahead, casual = lead(revision.view(seat), seat), not revision.match.rated
        agrees = casual if kind == "takeback" else ahead < 0 or (casual and ahead == 0)
        (revision.accept if agrees else revision.decline)(seat, kind)

    site.commit(match_id, answer)
