"""Abstract Play's game record: JSON with a header, and moves in rounds of one entry a seat."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from fractions import Fraction
from typing import Any

from heterodox import GameInfo, HeterodoxError, Outcome, registry
from heterodox.protocol import Json
from heterodox.records import Account, BadRecord, Forfeit, Record, Turn, Unwritable, next_in_order
from heterodox_site.records.notes import FORMER_DEFAULTS, changed_options, each_game, lines_of

_FORFEITS = {"resign": "resignation", "timeout": "timeout"}
_ENDINGS = ("draw", "abandoned")
_WORD = re.compile(r"\S")


def recognises(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) and '"header"' in text


def read(text: str) -> Iterator[Record | BadRecord]:
    """One record, a list of them, or one after another."""
    decoder, end = json.JSONDecoder(), 0
    while start := _WORD.search(text, end):
        try:
            found, end = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            yield BadRecord(f"this is not valid JSON: {error}")
            return
        yield from each_game(found if isinstance(found, list) else [found], _record)


def stream(blocks: Iterable[str]) -> Iterator[Record | BadRecord]:
    """Records that follow one another each begin a line. A list of them is read whole."""
    lines: list[str] = []
    for line in filter(str.strip, lines_of(blocks)):
        if line.startswith("{") and lines and lines[0][0] == "{" and lines[-1].rstrip()[-1] == "}":
            yield from read("\n".join(lines))
            lines = []
        lines.append(line)
    yield from read("\n".join(lines))


def write(record: Record) -> str:
    # Every player must have a result there, and equal ones are a draw.
    if (
        not record.ranks and not re.fullmatch(r"(?=.*[1-9])[\d/-]+", record.result or "")
    ) or record.result == "*":
        raise Unwritable("Abstract Play's record holds only a game with a result; PGN holds any")
    start = registry.find(record.game).start(record.position, record.options, record.seed)
    info, now = registry.find(record.game).info, datetime.now(UTC)
    options = changed_options(info, record)
    ranks = record.ranks or _ranks(start.info, record.result)
    names = record.players or start.info.seat_names
    if len(names) != len(ranks):
        raise BadRecord(f"the game has {len(ranks)} seats, and the record names {len(names)}")
    accounts = [*record.accounts, *[Account()] * len(names)]
    event = {name.lower(): record.tags.get(name, "").strip("-?") for name in ("Event", "Round")}
    variants = [f"{name}={json.dumps(value)}" for name, value in options.items()]
    header = {
        "game": {"name": info.name, "variants": variants},
        "site": {"name": record.site or "Heterodox"}
        | ({"gameid": record.match} if record.match else {}),
        **(event if all(event.values()) else {}),
        "date-start": _stamp(record.started or record.finished or now),
        "date-end": _stamp(record.finished or record.started or now),
        "date-generated": now.isoformat(),
        "unrated": not record.rated,
        "players": [
            {"name": name, "seat": seat, "result": max(ranks) - rank, **_account(accounts[seat])}
            for seat, (name, rank) in enumerate(zip(names, ranks, strict=True))
        ],
        "startingPosition": start.position(),
        "heterodox": {
            "game": info.id,
            "options": options,
            "position": record.position,
            "seed": record.seed,
            "result": record.result,
            "reason": record.reason,
            "version": record.version,
            "tags": dict(record.tags),
        },
    }
    rounds = _rounds(record, start.info, min(start.status.to_move, default=0))
    return json.dumps({"header": header, "moves": rounds}, ensure_ascii=False) + "\n"


def _stamp(time: datetime) -> str:
    return (time if time.tzinfo else time.replace(tzinfo=UTC)).isoformat()


def _account(account: Account) -> Json:
    known = {"userid": account.id, "is_ai": account.is_ai}
    return {name: value for name, value in known.items() if value is not None}


def _ranks(info: GameInfo, result: str | None) -> Sequence[int]:
    try:
        scores = [Fraction(score) for score in str(result).split("-")]
        sides = list(zip(info.sides, scores, strict=True))
    except (ValueError, ZeroDivisionError):
        raise Unwritable(f"the result {result!r:.40} is not a score for each side") from None
    by_seat = {seat: score for side, score in sides for seat in side}
    return [1 + sum(score > by_seat[seat] for score in scores) for seat in range(info.seats)]


def _rounds(record: Record, info: GameInfo, expected: int) -> list[list[Json | str | None]]:
    rounds: list[list[Json | str | None]] = []
    for entry in record.entries:
        seat = expected if entry.seat is None else entry.seat
        if not rounds or len(rounds[-1]) > seat:
            rounds.append([])
        rounds[-1] += [None] * (seat - len(rounds[-1]))
        if isinstance(entry, Turn):
            rounds[-1].append(entry.move)
        else:
            word = "timeout" if entry.reason == "timeout" else "resign"
            rounds[-1].append({"move": word, "result": entry.reason})
        expected = next_in_order(info, seat)
    return [each + [None] * (info.seats - len(each)) for each in rounds]


def _record(data: Any) -> Record:
    match data:
        case {
            "header": {"game": {"name": str(name)}, "players": list(players)} as header,
            "moves": list(rounds),
        }:
            pass
        case _:
            raise BadRecord("a game record needs a header with its game and players, and moves")
    try:
        ours = header.get("heterodox", {})
        info = registry.find(ours.get("game", name)).info
        options: Json = {"players": len(players)} if info.players else {}
        if ours:
            options = FORMER_DEFAULTS.get(info.id, {}) | dict(ours.get("options", {}))
        event = {name.title(): header[name] for name in ("event", "round") if name in header}
        tags = event | ours.get("tags", {})
        return Record(
            game=info.id,
            entries=[entry for each in rounds for entry in _entries(each)],
            options=options,
            position=_text(ours["position"] if ours else header.get("startingPosition")),
            seed=ours.get("seed"),
            players=[_text(player["name"]) or "?" for player in players],
            result=_text(ours["result"]) if ours else _result(info.seated(options), players),
            reason=_text(ours.get("reason")),
            version=_text(ours.get("version")),
            site=_text(header.get("site", {}).get("name")),
            match=_text(header.get("site", {}).get("gameid")),
            started=_time(header.get("date-start")),
            finished=_time(header.get("date-end")),
            tags={str(name): str(text) for name, text in tags.items() if text is not None},
            accounts=[
                Account(_text(each.get("userid")), _flag(each.get("is_ai"))) for each in players
            ],
            rated=not header.get("unrated", False),
        )
    except HeterodoxError:
        raise
    except KeyError as error:
        raise BadRecord(f"the record lacks the field {error}") from error
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise BadRecord(f"the record does not have the expected shape: {error}") from error


def _text(value: object) -> str | None:
    return str(value) if value else None


def _flag(value: object) -> bool | None:
    return None if value is None else bool(value)


def _time(value: object) -> datetime | None:
    return datetime.fromisoformat(str(value)) if value else None


def _result(info: GameInfo, players: list[Json]) -> str:
    scores = [player["result"] for player in players]
    ranks = [1 + sum(other > score for other in scores) for score in scores]
    return Outcome.ranked(info, ranks, "").result


def _entries(round_: list[Any]) -> Iterator[Turn | Forfeit]:
    given = [
        (seat, {"move": entry} if isinstance(entry, str) else entry)
        for seat, entry in enumerate(round_)
        if entry
    ]
    for seat, entry in sorted(given, key=lambda pair: pair[1].get("sequence", pair[0])):
        move, reason = str(entry["move"]), entry.get("result")
        if move in _FORFEITS:
            yield Forfeit(seat, reason if isinstance(reason, str) else _FORFEITS[move])
        elif move not in _ENDINGS:
            yield Turn(seat, move)
