"""A stored match as a record to download."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import cast

from heterodox import matches, records, registry
from heterodox.matches import Entry, Match
from heterodox.protocol import GameOfChance, refereeing
from heterodox.records import Forfeit, Record, RecordFormat, Turn
from heterodox.refusals import Forbidden, Malformed
from heterodox.web import Call, Route


def download(call: Call, id: str) -> None:
    revision = matches.open_match(call.site, id)
    match = revision.match
    with refereeing(match.game, call.settings.work_budget):
        if revision.game.info.hidden and not match.disclosed:
            raise Forbidden("still_hidden", "a game with secrets has a record once it has a result")
        chosen = _format(call, match.game)
        # A format finds the game by its id, which may stand for another by now.
        with registry.pinned({match.game: revision.source.rules}):
            call.response.text = chosen.write(_record(call, match))
    call.response.content_type = chosen.media_type
    call.response.downloadable_as = f"{match.game}-{match.id}.{chosen.name}"


def _format(call: Call, game_id: str) -> RecordFormat:
    offered = call.site.ask_all(call.site.hook.heterodox_record_formats)
    fitting: dict[str, RecordFormat] = {
        each.name: each
        for formats in offered
        for each in formats
        if not each.games or game_id in each.games
    }
    name = call.text("format")
    if name is None:
        return records.usual_format(game_id, list(fitting.values()))
    if name not in fitting:
        raise Malformed("invalid_parameter", f"format must be one of {', '.join(fitting)}")
    return fitting[name]


def _record(call: Call, match: Match) -> Record:
    start, *log = matches.entries(call.site, match)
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
        site=call.settings.get("site_url") or None,
        match=match.id,
        version="; ".join(each.edition for each in (start, *log) if each.edition) or match.edition,
        started=datetime.fromtimestamp(match.created, UTC),
        finished=datetime.fromtimestamp(match.updated, UTC) if outcome else None,
    )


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


ROUTES = [Route("GET", "/v1/matches/{id}/record", download)]
