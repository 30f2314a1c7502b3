"""Men off the board, kept for each seat."""

from collections.abc import Iterable
from itertools import chain

from boardkit.drawing.scene import Scene
from boardkit.lazy import Lazy
from fairykit.core.pieces import Button, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule, Slot
from heterodox import InvalidPosition

Hand = tuple[Piece, ...]
MAX_MEN = 256


class Reserve(Rule):
    """A base for hands, pockets and prisons. Its state is each owner's men, in army order."""

    slot: Slot | None = "hand"
    #: The tray's heading, given the owner's name.
    label = "{}'s hand"

    def bind(self) -> None:
        self._rank = {letter: i for i, letter in enumerate(self.army.kinds)}
        #: The step that puts a man on each cell.
        self.drops = Lazy(self._make_drops)

    def held(self, position: Position, owner: int) -> Hand:
        hand: Hand = position.state[self.name][owner]
        return hand

    def add(self, position: Position, piece: Piece) -> None:
        self._set(position, piece.owner, (*position.state[self.name][piece.owner], piece))

    def remove(self, position: Position, piece: Piece) -> None:
        hand = list(position.state[self.name][piece.owner])
        hand.remove(piece)
        self._set(position, piece.owner, hand)

    def _set(self, position: Position, owner: int, men: Iterable[Piece]) -> None:
        hands = list(position.state[self.name])
        hands[owner] = tuple(sorted(men, key=lambda man: (self._rank[man.kind.letter], man.text)))
        position.state[self.name] = tuple(hands)
        position.memo.clear()

    def may_hold(self, piece: Piece) -> bool:
        return not (piece.royal or piece.kind.neutral or piece.marks or piece.under)

    def read(self, position: Position, text: str) -> None:
        men = self.army.read_all(text)
        # Each capture empties a cell, so no move can pass this limit.
        if len(men) > MAX_MEN and len(men) > (most := MAX_MEN + position.cells.count(None)):
            raise InvalidPosition(f"no more than {most} men can be off this board")
        for piece in men:
            if not self.may_hold(piece):
                raise InvalidPosition(f"{piece.text} cannot be held off the board")
        position.state[self.name] = ((),) * self.info.seats
        for owner in {piece.owner for piece in men}:
            self._set(position, owner, (piece for piece in men if piece.owner == owner))

    def write(self, position: Position) -> str:
        return "".join([piece.text for piece in chain(*position.state[self.name])])

    def button(self, piece: Piece) -> Button:
        key = f"{self.name.replace('-', '_')}_{self.army.legend_key(piece)}"
        return Button(key, f"{piece.kind.letter}@", piece.kind.name, piece)

    def drop(self, piece: Piece, cell: int) -> Step:
        """The tag "drop" promises that it only fills an empty cell."""
        text = f"{piece.kind.letter}@{self.board.names[cell]}"
        bare = text.removeprefix("P") if piece.kind.pawn else text
        aliases = (bare, text.replace("@", "*"), bare.replace("@", "*"))
        edits, clicks = ((cell, piece),), (self.button(piece), cell)
        return Step(text, piece, None, cell, edits, clicks, tag="drop", aliases=aliases)

    def _make_drops(self, piece: Piece) -> Lazy[int, Step]:
        return Lazy(lambda cell: self.drop(piece, cell))

    def show(self, position: Position, scene: Scene) -> None:
        for owner, name in enumerate(self.info.seat_names):
            buttons = map(self.button, self.held(position, owner))
            self.referee.painter.add_tray(scene, self.label.format(name), owner, buttons)

    def evaluate(self, position: Position, seat: int) -> float:
        return sum(map(self.army.value, self.held(position, seat)))
