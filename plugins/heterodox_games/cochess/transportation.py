"""Co-Chess in which the mover sends the men on co-squares anywhere."""

from collections.abc import Iterable, Iterator

from boardkit.drawing.scene import Scene
from boardkit.lazy import Lazy
from fairykit import Position, Step, Variant
from fairykit.core.pieces import Button
from fairykit.notation.explain import man_on
from fairykit.notation.ordering import in_cell_order
from fairykit.rules.co_squares import ABOUT_CO_SQUARES, CoCastling, CoSquares
from fairykit.rules.unmoved_men import UnmovedMen
from heterodox_games.classic.chess import chess
from heterodox_games.cochess._landings import Landings, Lifted


class Transportation(CoSquares):
    """The mover must send every man on a co-square, but kings, to another empty cell.

    All men but kings are lifted from the co-squares, then put down one by one in cell order.

    Its state, within a turn only, is the men still in the air.
    """

    name = "transportation"
    syntax = "e2e4&e7e3"
    # Nothing else may change the board while men are in transit.
    needs = ("plain-moves",)
    voids = ("no-back-pawns",)
    undoes_progress = True
    order = UnmovedMen.order + 1

    def bind(self) -> None:
        super().bind()
        self.castling = self.referee.rulebook.find(CoCastling)
        self.unmoved = self.referee.rulebook.find(UnmovedMen)
        self.last_cells = Lazy(self.board.last_cells)

    def lifted(self, position: Position) -> tuple[Lifted, ...]:
        men: tuple[Lifted, ...] = position.state.get(self.name, ())
        return men

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name:
            return
        for cell in self.co_squares(step, after):
            man = after.cells[cell]
            if man and not man.royal:
                barred = self.last_cells[man.facing] if man.kind.pawn else frozenset()
                home = self.unmoved.home_of(before, cell) if self.unmoved else None
                lifted = Lifted(man, cell, barred | {cell}, home)
                after.state[self.name] = (*self.lifted(after), lifted)
                after.put(cell, None)

    def pending(self, position: Position) -> Iterable[Step] | None:
        men = self.lifted(position)
        return self._placements(position, men[0]) if men else None

    def _placements(self, position: Position, man: Lifted) -> Iterator[Step]:
        piece, names = man.piece, self.board.names
        origin, letter = names[man.origin], piece.kind.letter
        for cell, there in enumerate(position.cells):
            if there is None and cell not in man.barred:
                target = names[cell]
                yield Step(
                    origin + target,
                    piece,
                    man.origin,
                    cell,
                    ((cell, piece),),
                    (cell,),
                    tag=self.name,
                    san=f"{'' if piece.kind.pawn else letter}{origin}-{target}",
                    aliases=(letter + target, letter + origin + target),
                    joiner="&",
                )

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name and step.target is not None:
            men = self.lifted(before)
            after.state[self.name] = men[1:]
            if self.unmoved:
                self.unmoved.carry(after, step.target, men[0].home)

    def must_be_safe(self, position: Position) -> bool:
        return not self.lifted(position)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if self.can_finish(after) is not False:
            return None
        men, referee = self.lifted(after), self.referee
        left = " and ".join(map(self._describe, men))
        cramped = after.cells.count(None) < len(men) + max(len(man.barred) for man in men)
        if cramped and not Landings(after.cells, after.seat, ()).exist(men):
            return f"there is no empty square to which {left} may be transported"
        kings = after.royals(after.seat)
        threats = [cell for king in kings for cell in referee.attackers(after, king, after.seat)]
        if step.target is not None and step.target in threats:
            return f"{man_on(referee, after, step.target)} would give check, wherever {left} went"
        castles = self.castling and self.castling.crossed(after)
        if castles and Landings(after.cells, after.seat, kings).exist(men):
            return "you cannot castle: the king would pass through check"
        source = f" from {man_on(referee, after, threats[0])}" if threats else ""
        return f"there is nowhere to transport {left} that keeps your king out of check{source}"

    def can_finish(self, position: Position) -> bool | None:
        men = self.lifted(position)
        if men and self.name not in position.memo:
            crossed = self.castling.crossed(position) if self.castling else []
            guarded = position.royals(position.seat) + crossed
            landings = Landings(
                position.cells, position.seat, guarded if self.referee.rulebook.threatened else ()
            )
            position.memo[self.name] = landings.exist(men)
        if men and not position.memo[self.name]:
            return False
        # In a longer turn, more than the landings may stand in the way.
        return True if men and not self.referee.turn.many_steps else None

    def respell(self, text: str) -> str:
        return in_cell_order(self.board, text, r" ?& ?[A-Z]?[a-z][0-9]+-?[a-z][0-9]+")

    def explain(self, position: Position, text: str) -> str | None:
        men = self.lifted(position)
        if not men:
            return "there is no man to transport" if position.steps and text else None
        man, origin = self._describe(men[0]), self.board.names[men[0].origin]
        _, named, name = text.partition(origin)
        target = self.board.index.get(name) if named else None
        if target is None:
            example = next(self.referee.legal_steps(position)).text
            return f"{man} must be transported next, for instance with &{example}"
        if target == men[0].origin:
            return f"{man} must go to another square"
        if position.cells[target]:
            return f"{man} needs an empty square, and {name} is occupied"
        if target in men[0].barred:
            return "a pawn cannot be transported to its last rank"
        return f"the man to transport is {man}, as in &{origin}{name}"

    def _describe(self, man: Lifted) -> str:
        return f"the {man.piece.kind.name} from {self.board.names[man.origin]}"

    def show(self, position: Position, scene: Scene) -> None:
        """Lifted men are ghosts where they stood, and the next to land is also in a tray."""
        men, painter = self.lifted(position), self.referee.painter
        for piece, origin, _, _ in men:
            if position.cells[origin] is None:
                ghost = [layer | {"opacity": 0.4} for layer in painter.layers(piece, scene.display)]
                scene.overlay(origin, f"lifted_{self.army.legend_key(piece)}", ghost)
        if men:
            piece = men[0].piece
            button = Button(f"lifted_{self.army.legend_key(piece)}", "", piece.kind.name, piece)
            painter.add_tray(scene, f"Transport {self._describe(men[0])}", piece.owner, [button])
            scene.selected.append(men[0].origin)


transportation = Variant(
    "transportation",
    base=chess,
    name="Transportation Chess",
    family="Push, pull and convert",
    summary="Two like pieces mark a rectangle, and you move whatever is on its other corners.",
    aliases=("transchess",),
    about=ABOUT_CO_SQUARES
    + """
        You must transport every man on a co-square, of either side, except kings. All are lifted
        together and each goes to another empty square of your choice, so they may change places:
        `g1f3&f1g1`. Transport may give check or mate. Checkmate wins.

        A pawn cannot be sent to its last rank. On its first it steps singly, and on its second it
        always has the double step. A rook that has never moved by its own power may castle
        whenever it is back on either of its side's corners.
    """,
    credit="Invented by Ralph Betza, 1973.",
    rules=[Transportation(), CoCastling(), UnmovedMen()],
)
