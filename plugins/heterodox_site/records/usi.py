"""USI move lists: a game a line, bare or as an engine's `position` command."""

import re
from collections.abc import Iterable, Iterator

from heterodox import registry
from heterodox.records import BadRecord, Record, Turn
from heterodox_site.records.csa_board import USI_MOVE
from heterodox_site.records.notes import each_game, lines_of

_OPENING = re.compile(
    r"(?:position\s+)?(?:startpos|(?:sfen\s+)?(?P<sfen>[^\s/]+/\S+\s+[bw]\s+\S+(?:\s+\d+\b)?))"
    r"(?:\s+moves\b)?"
)
#: lishogi has a letter for each face of Kyoto shogi's men.
_FACES = {"T": "+L", "G": "+N", "B": "+S", "R": "+P"}
_KYOTO = str.maketrans(_FACES | {theirs.lower(): ours.lower() for theirs, ours in _FACES.items()})


def recognises(text: str) -> bool:
    first = next(_lines([text]), "")
    return bool(USI_MOVE.match(first) or _OPENING.match(first))


def read(text: str) -> Iterator[Record | BadRecord]:
    return stream([text])


def stream(blocks: Iterable[str]) -> Iterator[Record | BadRecord]:
    return each_game(_lines(blocks), _record)


def write(record: Record) -> str:
    moves = [entry.move for entry in record.entries if isinstance(entry, Turn)]
    start = record.position and registry.find("shogi").start(record.position, record.options)
    opening = f"sfen {start.position()}" if start else "startpos"
    return " ".join(["position", opening, "moves", *moves]) + "\n"


def _lines(blocks: Iterable[str]) -> Iterator[str]:
    lines = map(str.strip, lines_of(blocks))
    return (line for line in lines if line and not line.startswith("#"))


def _record(line: str) -> Record:
    opening = _OPENING.match(line)
    moves = line[opening.end() if opening else 0 :].split()
    game, position = _setting(opening["sfen"] if opening else None)
    return Record(
        game=game,
        position=position,
        entries=[Turn(None, move) for move in moves if move != "resign"],
    )


def _setting(sfen: str | None) -> tuple[str, str | None]:
    """The size of the board tells the game. The small ones have FEN for their positions."""
    if sfen is None or sfen.count("/") != 4:
        return "chu-shogi" if sfen and sfen.count("/") == 11 else "shogi", sfen
    board, side, held, *_ = sfen.split()
    hands = re.sub(r"(\d)(\D)", lambda men: men[2] * int(men[1]), held.strip("-"))
    rest = f" {'w' if side == 'b' else 'b'} - - 0 1"
    if "t" not in (board + hands).lower():
        return "minishogi", f"{board}[{hands}]{rest}"
    return (
        "kyotoshogi",
        f"{board.translate(_KYOTO)}[{hands.translate(_KYOTO).replace('+', '')}]{rest}",
    )
