"""Chess in which men are pushed and pulled off the board instead of being captured."""

from boardkit.drawing.layout import Layout
from fairykit import Piece, Position, Rule, Step, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.rules.unmoved_men import UnmovedMen
from heterodox import Click, InvalidPosition
from heterodox_games.classic.chess import chess
from heterodox_games.forces._pushing import OFF, PushAndPull

Men = list[Piece | None]


class NoUndoing(Rule):
    """A push or a pull may not bring back the board as it was before the opponent's move.

    Its state is that board, kept only while some push or pull would restore it. Position text
    gives what stood on the cells that have changed: `undo:d5n,e7,c3N`.
    """

    name = "undo"
    slot = "extra"
    requires = (PushAndPull.name,)

    def bind(self) -> None:
        self.force = self.referee.rulebook.get(PushAndPull)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if step.tag == self.force.name and after.cells == before.state[self.name]:
            return "a push or a pull may not undo your opponent's last move"
        return None

    def end_turn(self, before: Position, after: Position) -> None:
        self._remember(after, before.cells)

    def _remember(self, position: Position, earlier: Men) -> None:
        position.state[self.name] = earlier if self._can_restore(position, earlier) else None

    def _can_restore(self, position: Position, earlier: Men) -> bool:
        cells, force = position.cells, self.force
        if earlier.count(None) != cells.count(None):
            return False
        changed = {cell for cell, man in enumerate(earlier) if man is not cells[cell]}
        for origin in position.men(position.seat):
            for track in force.tracks[position[origin], origin]:
                if changed.issubset((origin, *track.ahead, *track.behind)):
                    for action in track.actions(cells, position.seat):
                        far, landing, _ = action
                        if landing is not None and earlier[landing] is cells[far]:
                            steps = force.steps_for(position, origin, action)
                            if any(position.edited(step.edits).cells == earlier for step in steps):
                                return True
        return False

    def write(self, position: Position) -> str:
        return ",".join(
            self.board.names[cell] + (man.text if man else "")
            for cell, man in enumerate(position.state[self.name] or ())
            if man is not position.cells[cell]
        )

    def key(self, position: Position) -> str:
        return ""

    def read(self, position: Position, text: str) -> None:
        position.state[self.name] = None
        if text:
            earlier = position.cells.copy()
            for part in text.split(","):
                cell = self.board.leading_cell(part)
                men = (
                    () if cell is None else self.army.read_all(part[len(self.board.names[cell]) :])
                )
                if cell is None or len(men) > 1:
                    raise InvalidPosition(f"undo: {part!r:.20} is not a cell and what stood there")
                earlier[cell] = men[0] if men else None
            self._remember(position, earlier)


class _BorderedLayout(Layout):
    def read(self, click: Click, viewer: int | None) -> int | str:
        return OFF.key if click.piece.startswith("_buffer_") else super().read(click, viewer)


class BorderedBoard(Rectangle):
    """Men can be forced off it.

    A click on any strip around it means "off the board".
    """

    def lay_out(self) -> Layout:
        plain = super().lay_out()
        return _BorderedLayout(plain.points, plain.widths, plain.frame | {"buffer": {"width": 0.3}})


dynamo = Variant(
    "dynamo",
    base=chess,
    name="Dynamo Chess",
    family="Push, pull and convert",
    summary="Nothing captures: push and pull pieces off the board.",
    about="""
        Nothing captures. A man makes a plain move, or pushes or pulls one man of either side along
        a line on which it moves. Both go the same way over empty squares, never passing each other,
        and a man that goes over the edge is out of the game. A pusher may stay where it is; a
        puller must move. `c3d5&d5e7` pushes and follows, `c3c3&d5e7` stays, `a1off&a4off` removes
        both, and ends in `=pull` for the pull where a push would do the same. Click your man, the
        other man, where that goes, then where yours goes; the strips round the board mean "off".

        Queens, rooks and bishops act on the first man in line, and each of the two goes as far as
        you like; a man is pulled off only if the puller leaves too. Kings and knights act over one
        step or leap, and pull a man to the square that they left. Pawns only push: friends straight
        ahead and enemies diagonally, by one square; from the second rank, a friend on the third or
        fourth as far as the fifth. A man other than a king or, by our ruling, a pawn may simply
        leave the board: `a1off`.

        You are in check when your king could be forced off the board, and must answer with a plain
        move. Checkmate wins. No king may be forced into or through check, and no push or pull may
        bring back the board as it was before your opponent's last move.

        A pawn promotes however it reaches its last rank, as the mover chooses. It has its double
        step whenever it is on its second rank, and there is no en passant. A king and rook that
        have never moved by their own power may castle whenever both are back where they began.
    """,
    credit="Invented by Hans Klüver and Peter Kahl, 1968.",
    board=BorderedBoard(8, 8),
    rules=[PushAndPull(), NoUndoing(), UnmovedMen(own_corner=True)],
)
