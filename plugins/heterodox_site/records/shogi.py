"""What the shogi formats share. They name the man that moves, so a board must be kept."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, Self

from attrs import define, field, frozen

from heterodox import registry
from heterodox.records import BadRecord, Record, Turn
from heterodox_site.records.notes import changed_options, one_line, read_options

START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
IN_HAND = "RBGSNLP"
USI_MOVE = re.compile(r"(?:([1-9][a-i])|([RBGSNLP])\*)([1-9][a-i])(\+?)")
FILES = range(9, 0, -1)
RANKS = range(1, 10)

#: File and rank, both from 1.
Cell = tuple[int, int]
Ending = Literal["resignation", "timeout", "declaration", "repetition", "draw", "other"]


@frozen
class Step:
    """A move with the kind of man that makes it, such as `P` or `+R`. A drop has no origin."""

    seat: int
    kind: str
    origin: Cell | None
    target: Cell
    promotes: bool = False

    def usi(self) -> str:
        origin = _name(self.origin) if self.origin else f"{self.kind}*"
        return origin + _name(self.target) + "+" * self.promotes


@define
class Diagram:
    """Men by cell and in hand, in SFEN's letters. It knows no rules."""

    men: dict[Cell, str] = field(factory=dict)
    hands: Counter[str] = field(factory=Counter)
    mover: int = 0

    @classmethod
    def of(cls, sfen: str) -> Self:
        board, side, hands, *_ = sfen.split()
        diagram = cls(mover="bw".index(side))
        for rank, row in zip(RANKS, board.split("/"), strict=True):
            cells = re.findall(r"\+?.", re.sub(r"\d", lambda run: "." * int(run[0]), row))
            men = zip(FILES, cells, strict=True)
            diagram.men.update({(file, rank): man for file, man in men if man != "."})
        for count, man in re.findall(r"(\d*)([A-Za-z])", hands):
            diagram.hands[man] += int(count or 1)
        return diagram

    def sfen(self) -> str:
        rows = ("".join(self.men.get((file, rank), ".") for file in FILES) for rank in RANKS)
        board = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(rows))
        counts = ((man, self.hands[man]) for man in IN_HAND + IN_HAND.lower())
        hands = "".join(f"{n}{man}" if n > 1 else man * n for man, n in counts)
        return f"{board} {'bw'[self.mover]} {hands or '-'} 1"

    def play(self, step: Step) -> None:
        if step.origin:
            self.men.pop(step.origin, None)
        self.men[step.target] = owned("+" * step.promotes + step.kind, step.seat)
        self.mover = 1 - step.seat

    def promotes_into(self, origin: Cell, kind: str) -> bool:
        """Whether the man on `origin` must promote to end up as `kind`."""
        man = self.men.get(origin, "").upper()
        if kind not in (man, f"+{man}"):
            raise BadRecord(f"the man that it names does not stand on {_name(origin)}")
        return kind != man


def owned(kind: str, seat: int) -> str:
    return kind.lower() if seat else kind


def loss_for(seat: int) -> str:
    return "1-0" if seat else "0-1"


def first_diagram(record: Record) -> Diagram:
    return Diagram.of(registry.find("shogi").start(record.position, record.options).position())


def steps(record: Record, diagram: Diagram) -> Iterator[Step]:
    """The record's moves, each played on the diagram. A declaration is not a move."""
    for entry in record.entries:
        if isinstance(entry, Turn) and (move := USI_MOVE.fullmatch(entry.move)):
            origin = _cell(move[1]) if move[1] else None
            kind = diagram.men[origin].upper() if origin else move[2]
            step = Step(diagram.mover, kind, origin, _cell(move[3]), bool(move[4]))
            diagram.play(step)
            yield step


def ending(record: Record, mover: int) -> Ending:
    """How the formats would say that the game ended, with `mover` to play."""
    last, reason = record.entries[-1] if record.entries else None, record.reason or ""
    if isinstance(last, Turn) and not USI_MOVE.fullmatch(last.move):
        return "declaration"
    if record.result == "1/2-1/2":
        return "repetition" if "repetition" in reason or "sennichite" in reason else "draw"
    if record.result == loss_for(mover):
        return "timeout" if "time" in reason else "resignation"
    return "other"


def write_notes(record: Record, mark: str) -> Iterator[str]:
    """Comment lines for what the formats have no place for."""
    if options := changed_options(registry.find("shogi").info, record):
        yield f"{mark}options: {json.dumps(options)}"
    if record.version:
        yield f"{mark}version: {one_line(record.version)}"
    if record.result:
        yield f"{mark}result: {record.result}"


def with_notes(text: str, mark: str, diagram: str, moves: list[str], result: str | None) -> Record:
    notes = dict(re.findall(rf"^{mark}(options|version|result): (.*\S)", text, re.MULTILINE))
    return Record(
        game="shogi",
        entries=[Turn(None, move) for move in moves],
        options=read_options(notes.get("options")),
        position=None if diagram == START else diagram,
        result=notes.get("result", result),
        version=notes.get("version"),
    )


def _name(cell: Cell) -> str:
    return f"{cell[0]}{'abcdefghi'[cell[1] - 1]}"


def _cell(name: str) -> Cell:
    return int(name[0]), "abcdefghi".index(name[1]) + 1
