"""A match at its start, in memory."""

from collections.abc import Sequence

from heterodox import registry
from heterodox.context import Context
from heterodox.matches import pauses
from heterodox.matches.clock import Clock, TimeControl
from heterodox.matches.model import Match
from heterodox.matches.revision import Revision
from heterodox.protocol import Json
from heterodox.protocol.fence import refereeing
from heterodox.refusals import Refusal


def opening(
    site: Context,
    match_id: str,
    game_id: str,
    players: Sequence[Json],
    *,
    options: Json | None,
    position: str | None,
    seed: str,
    now: float,
    clock: TimeControl | None = None,
) -> Revision:
    seats = len(players)
    with refereeing(game_id, site.settings.work_budget):
        rules = registry.rules(game_id)
        game = rules.start(position, options, seed)
        if seats != game.info.seats:
            raise Refusal("wrong_seats", f"{game.info.name} needs {game.info.seats} players")
        match = Match(
            id=match_id,
            game=game_id,
            players=list(players),
            rated=False,
            created=now,
            updated=now,
            seed=seed,
            start_position=position,
            state=game.dump(),
            to_move=sorted(game.status.to_move),
            outcome=game.status.outcome,
            latest=[0] * seats,
            renewed=[0] * seats,
            clock=Clock.started(clock, seats, now) if clock else None,
            premoves=[[] for _ in players],
        )
    revision = Revision(site, match, now)
    revision.game, revision.source = game, registry.source_of(rules)
    pauses.adopt(revision)
    revision.append("start", None, edition=match.edition)
    return revision
