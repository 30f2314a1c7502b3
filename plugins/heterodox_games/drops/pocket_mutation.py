"""Chess in which a man can be pocketed, changed for its like and dropped again."""

import re
from collections.abc import Iterable, Iterator, Sequence

from boardkit.lazy import Lazy
from fairykit import Button, Kind, Piece, Position, Step, Variant
from fairykit.men.compounds import AMAZON, ARCHBISHOP, CHANCELLOR
from fairykit.men.emblems import riding, stepping
from fairykit.men.orthodox import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from fairykit.rules.draws import BareKings
from fairykit.rules.drops import Drops
from fairykit.rules.opening import Opening
from fairykit.rules.promotion import Promotion
from heterodox import InvalidPosition
from heterodox_games.classic.chess import chess

POCKETING = "pocketing"
_TIDIED_POCKETING = re.compile(r"[A-Z]*([a-z]+[0-9]+)hand([A-Za-z]*)")


def _rider(kind: Kind, name: str = "") -> Kind:
    """The kind, whose letters end in N, with a nightrider's move for the knight's."""
    assert kind.glyph is not None
    return Kind(
        f"{kind.letter}N", name or f"{kind.name} rider", f"{kind.moves}N", riding(kind.glyph)
    )


def _super(kind: Kind) -> Kind:
    assert kind.glyph is not None
    return Kind(f"S{kind.letter}", f"super {kind.name}", f"K{kind.moves}", stepping(kind.glyph))


_BN = ARCHBISHOP._replace(letter="BN")
_RN = CHANCELLOR._replace(letter="RN")
_QN = AMAZON._replace(letter="QN")
#: Each class's worth in pawns, and its members.
CLASSES = {
    1: (PAWN,),
    3: (BISHOP, KNIGHT),
    5: (ROOK, _rider(KNIGHT, "nightrider"), _super(BISHOP)),
    7: (_BN, _super(ROOK)),
    9: (QUEEN, _RN, _rider(_BN), _super(_BN)),
    11: (_rider(_RN), _super(_RN), _super(_rider(_BN))),
    13: (_QN, _super(_rider(_RN))),
    15: (_rider(_QN),),
}


class Pocket(Drops):
    """Instead of moving, a player may put a man in the pocket, changing it within its class, or
    drop the man that is there.
    """

    name = "pocket"
    label = "{}'s pocket"
    marks = ()
    requires = ("opening",)

    def __init__(self, classes: Sequence[Sequence[str]]) -> None:
        """Take the letters of each class, weakest first."""
        super().__init__(from_captures=False)
        self.classes = classes

    def bind(self) -> None:
        super().bind()
        self.opening = self.referee.rulebook.get(Opening)
        self._class = {
            self.army.kind(letter).letter: i
            for i, letters in enumerate(self.classes)
            for letter in letters
        }
        self._pocketings = Lazy(self._make_pocketings)

    def cells_for(self, piece: Piece) -> Iterable[int]:
        barred = self.board.last_cells(piece.facing)
        if piece.kind.pawn and (promotion := self.referee.rulebook.find(Promotion)):
            barred |= promotion.must[piece.facing]
        return (cell for cell in self.board.cells if cell not in barred)

    def _make_pocketings(self, placed: tuple[Piece, int]) -> list[Step]:
        man, cell = placed
        if man.kind.letter not in self._class:
            return []
        rank = self._class[man.kind.letter] + (cell in self.board.last_cells(man.facing))
        letters = self.classes[min(rank, len(self.classes) - 1)]
        text = f"{self.board.names[cell]}hand"
        lifting = Step(text, man, cell, None, ((cell, None),), (cell, cell), tag=POCKETING)
        san = f"{'' if man.kind.pawn else man.kind.letter}{self.board.names[cell]}-hand"
        steps = []
        for letter in letters:
            step = lifting.choosing(man.but(letter=letter))
            step = step.but(san=san + step.san_suffix, aliases=(text + letter, san + letter))
            if letter == man.kind.letter:
                clicks = step.clicks if len(letters) > 1 else lifting.clicks
                step = step.but(text=text, san=san, clicks=clicks)
            steps.append(step)
        return steps

    def _obstacle(self, position: Position) -> str | None:
        if self.opening.turns_left(position):
            return "the pocket cannot be used on the game's first move"
        return "your pocket is full" if self.held(position, position.seat) else None

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        if not self.opening.turns_left(position):
            yield from super().steps(position, origin)
        if not self._obstacle(position):
            for cell in position.men(position.seat):
                if origin in (None, cell):
                    yield from self._pocketings[position[cell], cell]

    def record(self, before: Position, step: Step, after: Position) -> None:
        super().record(before, step, after)
        if step.tag == POCKETING and (man := step.piece):
            last = step.clicks[-1]
            mutant = (isinstance(last, Button) and last.piece) or man
            self.add(after, mutant.but(marks=frozenset()))
            after.progress = self._class[mutant.kind.letter] > self._class[man.kind.letter]

    def validate(self, position: Position) -> None:
        for seat, name in enumerate(self.info.seat_names):
            if len(self.held(position, seat)) > 1:
                raise InvalidPosition(f"{name}'s pocket holds only one man")

    def explain(self, position: Position, text: str) -> str | None:
        match = _TIDIED_POCKETING.fullmatch(text)
        if match is None:
            barred = "@" in text and self.opening.turns_left(position)
            return self._obstacle(position) if barred else super().explain(position, text)
        cell = self.board.index.get(match[1], -1)
        if cell not in position.men(position.seat):
            return f"you have no man on {match[1]:.8}"
        man = position[cell]
        if not (steps := self._pocketings[man, cell]):
            return f"the {man.kind.name} cannot be pocketed"
        ways = ", ".join(step.text for step in steps)
        return self._obstacle(position) or f"the {man.kind.name} can only be pocketed as {ways}"


class BareKingsAndPockets(BareKings):
    """The game is drawn when nobody has anything but a king, on the board or in the pocket."""

    requires = ("pocket",)

    def is_bare(self, position: Position, seat: int) -> bool:
        return not position.state[Pocket.name][seat] and super().is_bare(position, seat)


pocket_mutation = Variant(
    "pocket-mutation",
    base=chess,
    name="Pocket Mutation Chess",
    family="Crazyhouse and drops",
    summary="Lift a piece off the board, swap it for another of its class, and drop it later.",
    about="""
        Instead of moving, you may lift any man but the king into your empty pocket, and change it
        there for another of its class: `b1hand`, `a1hand=NN`, or click it twice. Instead of a later
        move you may drop it on any empty cell short of your last rank. White's first move
        cannot use the pocket. There is no castling, and no promotion on the board; but a man that
        is pocketed from your last rank goes up one class, if there is a higher.

        The classes are: P; B, N; R, NN, SB; BN, SR; Q, RN, BNN, SBN; RNN, SRN, SBNN; QN, SRNN; QNN.
        Letters add their moves. NN is the nightrider, which repeats a knight's leap in one
        direction over empty cells, and is marked with a red cross. S adds the king's step, and is
        marked with a gold disc.

        A pawn steps singly from the first rank and has its double step from the second. A rise in
        class resets the fifty-move count, but other uses of the pocket do not.
    """,
    credit="Invented by Mike Nelson, 2003.",
    army=[
        KING,
        *(kind._replace(value=worth) for worth, kinds in CLASSES.items() for kind in kinds),
    ],
    start="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w - - 0 1",
    rules=[
        Opening(),
        Pocket([[kind.letter for kind in kinds] for kinds in CLASSES.values()]),
        BareKingsAndPockets(),
    ],
    without=["castling", "promotion", "no-back-pawns"],
)
