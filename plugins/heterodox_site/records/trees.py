"""A record as JSON. Its lines are a flat list, so that no tree is too deep for a request."""

from collections.abc import Iterator
from datetime import UTC, datetime

import orjson
from attrs import Factory, asdict, frozen

from heterodox import GameBase, spend
from heterodox.protocol import Json
from heterodox.records import (
    NULL_MOVE,
    Account,
    BadRecord,
    Forfeit,
    Line,
    Record,
    Resolved,
    Turn,
    check_depth,
)

_BYTES_A_UNIT = 20


@frozen
class TurnBody:
    """A move, or with `forfeit` the reason for which the seat left."""

    move: str | None = None
    seat: int | None = None
    san: str | None = None
    forfeit: str | None = None
    preface: list[str] = Factory(list)
    comments: list[str] = Factory(list)
    glyphs: list[int] = Factory(list)
    #: Worked out again, whatever a client sends.
    state: Json | None = None


@frozen
class LineBody:
    turns: list[TurnBody] = Factory(list)
    #: The line that it leaves, and the turn there that its first replaces, both counted from 0.
    parent: int | None = None
    at: int | None = None
    #: These two are worked out again, whatever a client sends.
    state: Json | None = None
    position: str | None = None


@frozen
class AccountBody:
    id: str | None = None
    is_ai: bool | None = None


@frozen
class Tree:
    game: str
    lines: list[LineBody] = Factory(list)
    options: Json = Factory(dict)
    position: str | None = None
    seed: int | str | None = None
    players: list[str] = Factory(list)
    accounts: list[AccountBody] = Factory(list)
    rated: bool | None = None
    result: str | None = None
    reason: str | None = None
    site: str | None = None
    match: str | None = None
    version: str | None = None
    started: str | None = None
    finished: str | None = None
    tags: Json = Factory(dict)
    comments: list[str] = Factory(list)


_AS_THEY_ARE = (
    *("game", "options", "position", "seed", "players", "rated", "result", "reason"),
    *("site", "match", "version", "tags", "comments"),
)


def show(resolved: Resolved) -> Json:
    record, lines = resolved.record, list[Json]()
    _add_line(lines, record.entries, iter(resolved.starts), iter(resolved.resumptions), None, None)
    return {
        **{name: getattr(record, name) for name in _AS_THEY_ARE},
        "accounts": [asdict(account) for account in record.accounts],
        "started": record.started and record.started.isoformat(),
        "finished": record.finished and record.finished.isoformat(),
        "lines": lines,
    }


def record_of(tree: Tree) -> Record:
    if not all(isinstance(text, str) for text in tree.tags.values()):
        raise BadRecord("each tag is a string")
    return Record(
        **{name: getattr(tree, name) for name in _AS_THEY_ARE},
        accounts=[Account(each.id, each.is_ai) for each in tree.accounts],
        started=_time(tree.started),
        finished=_time(tree.finished),
        entries=_line(tree.lines, _branches(tree.lines), 0, 0) if tree.lines else (),
    )


def _add_line(
    lines: list[Json],
    line: Line,
    starts: Iterator[GameBase],
    resumptions: Iterator[GameBase],
    parent: int | None,
    at: int | None,
) -> None:
    number, start = len(lines), next(starts)
    place = {"parent": parent, "at": at, "state": start.dump(), "position": start.position()}
    turns = [_show_turn(entry) for entry in line]
    lines.append({**_paid_for(place), "turns": turns})
    for index, entry in enumerate(line):
        if isinstance(entry, Forfeit) or entry.move == NULL_MOVE:
            turns[index]["state"] = _paid_for(next(resumptions).dump())
        for variation in entry.variations if isinstance(entry, Turn) else ():
            _add_line(lines, variation, starts, resumptions, number, index)


def _paid_for(part: Json) -> Json:
    """Every state repeats the options, which may be a game's whole definition."""
    spend(len(orjson.dumps(part)) / _BYTES_A_UNIT)
    return part


def _show_turn(entry: Turn | Forfeit) -> Json:
    if isinstance(entry, Forfeit):
        return {"seat": entry.seat, "forfeit": entry.reason}
    notes = {"preface": entry.preface, "comments": entry.comments, "glyphs": entry.glyphs}
    given = {name: each for name, each in notes.items() if each}
    return {"seat": entry.seat, "move": entry.move, "san": entry.san, **given}


def _branches(lines: list[LineBody]) -> dict[tuple[int, int], list[int]]:
    """The lines that leave each turn of each line."""
    if (lines[0].parent, lines[0].at) != (None, None):
        raise BadRecord("line 0 is the main one, and has no parent")
    found: dict[tuple[int, int], list[int]] = {}
    for number, line in enumerate(lines[1:], 1):
        if line.parent is None or not 0 <= line.parent < number:
            raise BadRecord(f"line {number}: its parent must be an earlier line")
        turns = lines[line.parent].turns
        if line.at is None or not 0 <= line.at < len(turns) or turns[line.at].move is None:
            raise BadRecord(f"line {number}: `at` must be the place of a move in its parent")
        if not line.turns:
            raise BadRecord(f"line {number}: a variation needs a turn")
        found.setdefault((line.parent, line.at), []).append(number)
    return found


def _line(
    lines: list[LineBody], branches: dict[tuple[int, int], list[int]], number: int, depth: int
) -> Line:
    check_depth(depth)
    entries: list[Turn | Forfeit] = []
    for index, turn in enumerate(lines[number].turns):
        if turn.move is None and turn.forfeit is not None and turn.seat is not None:
            entries.append(Forfeit(turn.seat, turn.forfeit))
            continue
        if turn.move is None or turn.forfeit is not None:
            raise BadRecord(f"line {number}, turn {index}: give a move, or a seat and a forfeit")
        if not all(0 <= glyph <= 255 for glyph in turn.glyphs):
            raise BadRecord(f"line {number}, turn {index}: glyphs go from 0 to 255")
        others = branches.get((number, index), ())
        entries.append(
            Turn(
                turn.seat,
                turn.move,
                preface=tuple(turn.preface),
                comments=tuple(turn.comments),
                glyphs=tuple(turn.glyphs),
                variations=tuple(_line(lines, branches, each, depth + 1) for each in others),
            )
        )
    return entries


def _time(text: str | None) -> datetime | None:
    try:
        time = datetime.fromisoformat(text) if text else None
    except ValueError:
        raise BadRecord(f"{text!r:.40} is not a time such as 2024-01-31T12:00:00Z") from None
    return time.replace(tzinfo=time.tzinfo or UTC) if time else None
