"""CSA's positions and moves. A move names the man that makes it, so a board must be kept."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Self

from attrs import define, field, frozen

from heterodox import registry
from heterodox.records import BadRecord, Record

START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
IN_HAND = "RBGSNLP"
USI_MOVE = re.compile(r"(?:([1-9][a-i])|([RBGSNLP])\*)([1-9][a-i])(\+?)")
_KINDS = {"FU": "P", "KY": "L", "KE": "N", "GI": "S", "KI": "G", "KA": "B", "HI": "R", "OU": "K"}
_KINDS |= {"TO": "+P", "NY": "+L", "NK": "+N", "NG": "+S", "UM": "+B", "RY": "+R"}
_CODES = {kind: code for code, kind in _KINDS.items()}
_MAN = "|".join(_KINDS)
MOVE = re.compile(rf"([+-])(00|[1-9]{{2}})([1-9])([1-9])({_MAN})")
_FULL_SET = Counter(R=2, B=2, G=4, S=4, N=4, L=4, P=18)
FILES = range(9, 0, -1)
RANKS = range(1, 10)

#: File and rank, both from 1.
Cell = tuple[int, int]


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

    def place(self, line: str) -> None:
        if line.startswith("PI"):
            self.men = Diagram.of(START).men
            for file, rank in re.findall(r"(\d)(\d)", line):
                self.men.pop((int(file), int(rank)), None)
        elif line[1:2] in ("+", "-"):
            for file, rank, code in re.findall(rf"(\d)(\d)({_MAN}|AL)", line):
                self._add((int(file), int(rank)), code, "+-".index(line[1]))
        else:
            cells = re.findall(rf"\*|[+-](?:{_MAN})", line)
            if len(cells) != len(FILES) or line[1] not in "123456789":
                raise BadRecord(f"the line {line!r:.60} is not a rank of nine cells")
            for file, cell in zip(FILES, cells, strict=True):
                if cell != "*":
                    self._add((file, int(line[1])), cell[1:], "+-".index(cell[0]))

    def _add(self, cell: Cell, code: str, seat: int) -> None:
        if code == "AL":
            used = Counter(man[-1].upper() for man in self.men.values())
            for man, count in self.hands.items():
                used[man[-1].upper()] += count
            self.hands.update({owned(kind, seat): n for kind, n in (_FULL_SET - used).items()})
        elif cell == (0, 0):
            self.hands[owned(_KINDS[code], seat)] += 1
        else:
            self.men[cell] = owned(_KINDS[code], seat)

    def read_move(self, statement: str) -> str:
        move = MOVE.fullmatch(statement)
        if not move:
            raise BadRecord("this is not a move")
        if "+-".index(move[1]) != self.mover:
            raise BadRecord("it is the other player's turn")
        kind = _KINDS[move[5]]
        origin = None if move[2] == "00" else (int(move[2][0]), int(move[2][1]))
        promotes = origin is not None and self.promotes_into(origin, kind)
        step = Step(self.mover, kind[promotes:], origin, (int(move[3]), int(move[4])), promotes)
        self.play(step)
        return step.usi()

    def play_usi(self, usi: str) -> Step:
        move = USI_MOVE.fullmatch(usi)
        origin = _cell(move[1]) if move and move[1] else None
        if not move or (origin and origin not in self.men):
            raise BadRecord(f"{usi!r:.40} is not a move in USI that a man could make")
        kind = self.men[origin].upper() if origin else move[2]
        self.play(step := Step(self.mover, kind, origin, _cell(move[3]), bool(move[4])))
        return step

    def write_move(self, usi: str) -> str:
        step = self.play_usi(usi)
        cells = "".join(map(str, (*(step.origin or (0, 0)), *step.target)))
        return "+-"[step.seat] + cells + _CODES["+" * step.promotes + step.kind]

    def lines(self) -> Iterator[str]:
        for rank in RANKS:
            men = (self.men.get((file, rank)) for file in FILES)
            cells = ("+-"[man.islower()] + _CODES[man.upper()] if man else " * " for man in men)
            yield f"P{rank}" + "".join(cells)
        for seat, sign in enumerate("+-"):
            if held := "".join(f"00{_CODES[k]}" * self.hands[owned(k, seat)] for k in IN_HAND):
                yield f"P{sign}{held}"
        yield "+-"[self.mover]


def owned(kind: str, seat: int) -> str:
    return kind.lower() if seat else kind


def first_diagram(record: Record) -> Diagram:
    return Diagram.of(registry.find("shogi").start(record.position, record.options).position())


def _name(cell: Cell) -> str:
    return f"{cell[0]}{'abcdefghi'[cell[1] - 1]}"


def _cell(name: str) -> Cell:
    return int(name[0]), "abcdefghi".index(name[1]) + 1
