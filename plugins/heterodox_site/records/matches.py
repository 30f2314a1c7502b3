"""A stored match as a record."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import cast

from heterodox import matches, players, records, registry
from heterodox.matches import Entry, Match
from heterodox.protocol import GameOfChance, Json
from heterodox.records import Account, Forfeit, Record, Turn
from heterodox.site import Site


def record_of(site: Site, match: Match) -> Record:
    """It holds every move, so the caller sees to it that a game with secrets has disclosed them."""
    start, *log = matches.entries(site, match)
    rules = registry.rules(match.game)
    outcome, position = match.outcome, match.start_position
    # The seed is secret until the end, so the set-up and the throws that it chose stand in for it.
    seed = match.seed if outcome else None
    if not outcome and (rules.info.chance or records.starts_at_random(rules, match.options)):
        position = rules.load(start.state).position()
    if not outcome and rules.info.chance:
        seed = cast(GameOfChance, rules.load(match.state)).spent_seed()
    return Record(
        game=match.game,
        entries=_standing(log),
        options=match.options,
        position=position,
        seed=seed,
        players=[player["name"] for player in match.players],
        result=outcome.result if outcome else None,
        reason=outcome.reason if outcome else None,
        ranks=outcome.ranks if outcome else (),
        site=site.settings.get("site_url") or None,
        match=match.id,
        version="; ".join(each.edition for each in (start, *log) if each.edition) or match.edition,
        started=datetime.fromtimestamp(match.created, UTC),
        finished=datetime.fromtimestamp(match.updated, UTC) if outcome else None,
        accounts=[Account(each["id"], _is_bot(site, each)) for each in match.players],
        rated=match.rated,
    )


def _is_bot(site: Site, seated: Json) -> bool:
    provided = players.provided(site, seated["name"])
    return provided is not None and provided.id == seated["id"]


def _standing(log: Iterable[Entry]) -> list[Turn | Forfeit]:
    """The forfeits, and the turns that were not taken back."""
    kept: list[tuple[int, Turn | Forfeit]] = []
    for entry in log:
        if entry.kind == "move":
            kept.append((entry.ply, Turn(entry.seat, entry.move or "", entry.san)))
        elif entry.kind == "forfeit":
            kept.append((entry.ply, Forfeit(entry.seat or 0, entry.reason or "")))
        elif entry.kind == "takeback":
            while kept and kept[-1][0] > entry.ply:
                kept.pop()
    return [each for _, each in kept]
