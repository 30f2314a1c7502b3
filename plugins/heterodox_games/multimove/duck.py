"""Chess with a duck that both players move and nobody can take."""

import re
from collections.abc import Iterable, Iterator

from boardkit.drawing.glyphs import Layers, Look, placed
from boardkit.lazy import Lazy
from fairykit import Kind, Piece, Position, Rule, Step, Variant
from fairykit.core.pieces import NEUTRAL
from fairykit.notation.moves import Notation, PlayedStep
from fairykit.rules.check import Stalemate
from fairykit.rules.king_capture import KingCapture
from heterodox import IllegalMove, InvalidPosition
from heterodox_games.classic.chess import chess


def _rubber_duck(look: Look) -> Layers:
    ball = [{"name": "piece", "colour": look.colour}]
    tail = placed([{"name": "piece-triangle", "colour": look.colour}], 0.4, -340, 60)
    beak = placed([{"name": "piece-triangle", "colour": "#e8590c", "rotate": 90}], 0.24, -380, -780)
    eye = placed([{"name": "piece", "colour": "#000000"}], 0.07, 1400, -1750)
    return tail + placed(ball, 0.66, -30, 100) + beak + placed(ball, 0.42, 170, -250) + eye


DUCK = Kind("*", "duck", glyph=_rubber_duck, value=0, neutral=True)


class DuckMove(Rule):
    """After each move the player must put the duck on another empty cell."""

    name = "duck"
    needs = ("one-board",)
    changes = ("one-step",)
    brings = (DUCK,)
    # Whatever else the move leaves pending comes first.
    order = 1

    def bind(self) -> None:
        self.duck = self.army.piece(DUCK.letter, NEUTRAL)
        self.flights = Lazy(self._flight)

    def _flight(self, ends: tuple[int | None, int]) -> Step:
        origin, target = ends
        name = self.board.names[target]
        edits = (*([] if origin is None else [(origin, None)]), (target, self.duck))
        return Step(
            f"@{name}", self.duck, None, target, edits, (target,), tag=self.name, aliases=(name,)
        )

    def pending(self, position: Position) -> Iterable[Step] | None:
        if not position.steps or position.steps[-1].tag == self.name:
            return None
        return self._flights(position)

    def _flights(self, position: Position) -> Iterator[Step]:
        origin = next((c for c in position.men(NEUTRAL) if position[c] is self.duck), None)
        for cell, piece in enumerate(position.cells):
            if piece is None:
                yield self.flights[origin, cell]

    def can_finish(self, position: Position) -> bool | None:
        return None in position.cells if self.referee.turn.is_complete(position) else None

    def respell(self, text: str) -> str:
        """Scores write `e4@c6`, and engines `e2e4,e4c6`, where only the last cell is the duck's."""
        if text.count("@") == text.count(",@") == 1:
            return text
        text = re.sub(r"(?<=[0-9O+#])\s*@(?=[a-z]+[0-9]+\W*$)|(?<=[0-9=][QRBNqrbn])@", ",@", text)
        return re.sub(r"^([^,]+),\s*[a-z][0-9]+([a-z][0-9]+)$", r"\1,@\2", text)

    def explain(self, position: Position, text: str) -> str | None:
        if self.pending(position) is None:
            return None
        cell = self.board.index.get(text.removeprefix("@"))
        if cell is None:
            return "the duck must move next, to an empty cell such as " + next(
                step.text for step in self._flights(position)
            )
        if position[cell] is self.duck:
            return "the duck must move to another cell"
        return f"the duck needs an empty cell, and {self.board.names[cell]} is occupied"

    def validate(self, position: Position) -> None:
        if position.cells.count(self.duck) > 1:
            raise InvalidPosition("there is only one duck")

    def describe_man(self, piece: Piece) -> str:
        said = "After each move, the mover puts it on another empty cell. It blocks every man."
        return said if piece is self.duck else ""


class DuckNotation(Notation):
    """Engines move the duck even once the king is taken, when the game is already over."""

    def read_steps(self, position: Position, text: str) -> list[PlayedStep]:
        try:
            return super().read_steps(position, text)
        except IllegalMove:
            turn = isinstance(text, str) and len(text) < 40 and self.respelt(text.strip())
            if turn and (parts := re.fullmatch(r"([^,]+),\s*@?([a-z][0-9]+)#?", turn)):
                played = super().read_steps(position, parts[1])
                after, cell = played[-1].after, self.judge.board.index.get(parts[2])
                if after.outcome and cell is not None and after.cells[cell] is None:
                    return played
            raise


duck = Variant(
    "duck",
    base=chess,
    name="Duck Chess",
    family="Several moves a turn",
    summary="After each move you place a duck, which blocks both sides.",
    about="""
        After each move you must put the duck on another empty cell; it enters after White's first.
        Nothing can take the duck, land on it or slide through it, though knights leap over it.

        There is no check: a king may move into attack and castle through it, and you win by taking
        the enemy king, with no duck move after. A player who has no move wins.
    """,
    credit="Invented by Tim Paulden, 2016.",
    men=[DUCK],
    rules=[DuckMove(), KingCapture(), Stalemate("win")],
    notation=DuckNotation,
)
