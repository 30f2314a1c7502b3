"""USI move lists: a game a line, bare or as an engine's `position` command."""

import re
from collections.abc import Iterator

from heterodox.records import BadRecord, Record, Turn
from heterodox_site.records.notes import each_game
from heterodox_site.records.shogi import USI_MOVE

_OPENING = re.compile(
    r"(?:position\s+)?(?:startpos|(?:sfen\s+)?(?P<sfen>[^\s/]+/\S+\s+[bw]\s+\S+(?:\s+\d+\b)?))"
    r"(?:\s+moves\b)?"
)


def recognises(text: str) -> bool:
    first = next(_lines(text), "")
    return bool(USI_MOVE.match(first) or _OPENING.match(first))


def read(text: str) -> Iterator[Record | BadRecord]:
    return each_game(_lines(text), _record)


def write(record: Record) -> str:
    moves = [entry.move for entry in record.entries if isinstance(entry, Turn)]
    opening = f"sfen {record.position}" if record.position else "startpos"
    return " ".join(["position", opening, "moves", *moves]) + "\n"


def _lines(text: str) -> Iterator[str]:
    lines = (line.strip() for line in text.splitlines())
    return (line for line in lines if line and not line.startswith("#"))


def _record(line: str) -> Record:
    opening = _OPENING.match(line)
    moves = line[opening.end() if opening else 0 :].split()
    return Record(
        game="shogi",
        position=opening["sfen"] if opening else None,
        entries=[Turn(None, move) for move in moves if move != "resign"],
    )
