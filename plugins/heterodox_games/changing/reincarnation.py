"""Chess in which the captured come back as zombies, and captured zombies come back to life."""

from collections.abc import Iterator

from boardkit.drawing.glyphs import Layers, placed
from boardkit.drawing.scene import Scene
from fairykit import InvalidDefinition, Piece, Position, Rule, Step, Variant
from fairykit.boards.flat import require_flat
from fairykit.notation.explain import man_on
from fairykit.rules.castling import Castling
from fairykit.rules.draws import BareKings
from heterodox import InvalidPosition
from heterodox_games.classic.chess import chess

ZOMBIE = "%"
#: For each cell on which a capturer still stands, the letter of its victim.
Graves = dict[int, str]
_AURA = {"name": "piece-borderless", "colour": "#51b848", "opacity": 0.85}
_HEADSTONE = {"name": "piece", "colour": "#d0d0d0"}


def _is_zombie(piece: Piece) -> bool:
    return ZOMBIE in piece.marks


class Zombies(Rule):
    """Zombies and ordinary men only obstruct each other. A zombie slides through other zombies."""

    name = "zombies"
    marks = (ZOMBIE,)

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        cells = position.cells
        if _is_zombie(position[origin]):
            return list(dict.fromkeys(self._zombie_steps(position, origin)))
        return [
            step
            for step in steps
            if step.target is None or (man := cells[step.target]) is None or ZOMBIE not in man.marks
        ]

    def _zombie_steps(self, position: Position, origin: int) -> Iterator[Step]:
        cells, piece = position.cells, position[origin]
        steps = piece.placements[origin].steps
        for line in piece.placements[origin].lines:
            if any((man := cells[cell]) and not _is_zombie(man) for cell in line.clear):
                continue
            if line.screen and sum(cells[cell] is not None for cell in line.screen) != 1:
                continue
            for cell in line.cells:
                man = cells[cell]
                if man is not None and not _is_zombie(man):
                    break
                if line.quiet if man is None else line.captures and man.camp in piece.prey:
                    yield from steps[cell]

    def validate(self, position: Position) -> None:
        for seat in range(self.info.seats):
            if any(_is_zombie(position[king]) for king in position.royals(seat)):
                raise InvalidPosition("a king cannot be a zombie")

    def explain(self, position: Position, text: str) -> str | None:
        """Text that would be a capture if there were no zombies."""
        if not text:
            return None
        living = position.edited(
            (cell, man.but(marks=man.marks - {ZOMBIE}))
            for cell, man in enumerate(position.cells)
            if man and _is_zombie(man)
        )
        for step in self.referee.notation.readings(living, text):
            if step.origin is not None and living.captures(step):
                man = man_on(self.referee, position, step.origin)
                if _is_zombie(position[step.origin]):
                    return f"{man} is a zombie, and can capture only zombies"
                return f"{man} cannot capture a zombie"
        return None

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        return [dict(_AURA), *layers] if _is_zombie(piece) else layers

    def describe_man(self, piece: Piece) -> str:
        said = "As a zombie it captures only zombies, and may slide through them."
        return "" if piece.royal else said


class Rebirth(Rule):
    """When a capturer leaves, its victim rises there on the same side, changed to or from a zombie.

    Position text lists the victims that wait: `graves:a5N,e2P`.
    """

    name = "graves"
    slot = "extra"
    requires = (Zombies.name, "check")
    voids = ("en-passant",)
    undoes_progress = True

    def bind(self) -> None:
        require_flat(self.board, "rebirth")
        if any(self.board.pawn_cells(seat) & self.board.last_cells(1 - seat) for seat in (0, 1)):
            raise InvalidDefinition("a pawn would rise on a cell where it should have promoted")

    def graves(self, position: Position) -> Graves:
        graves: Graves = position.state[self.name]
        return graves

    def reborn(self, position: Position, cell: int) -> Piece:
        """The man that waits on a cell. Like captures like, so the occupant tells what it was."""
        occupant = position[cell]
        marks = frozenset(() if _is_zombie(occupant) else {ZOMBIE})
        return self.army.piece(self.graves(position)[cell], occupant.owner, marks)

    def effects(self, before: Position, step: Step, after: Position) -> None:
        for cell in self.graves(before):
            if after.cells[cell] is None:
                after.put(cell, self.reborn(before, cell))

    def record(self, before: Position, step: Step, after: Position) -> None:
        graves = self.graves(before)
        if graves or after.taken:
            kept = {c: graves[c] for c in graves if after.cells[c] is before.cells[c]}
            dug = {c: man.kind.letter for c, man in after.taken if after.cells[c] and not man.royal}
            after.state[self.name] = kept | dug

    def write(self, position: Position) -> str:
        graves = self.graves(position)
        return ",".join(self.board.names[cell] + graves[cell] for cell in sorted(graves))

    def read(self, position: Position, text: str) -> None:
        graves: Graves = {}
        for part in text.split(",") if text else ():
            cell = self.board.leading_cell(part)
            name = "" if cell is None else self.board.names[cell]
            letter = part[len(name) :]
            kind = self.army.kinds.get(letter) or self.army.kinds.get(letter.upper())
            if cell is None or kind is None or cell in graves:
                raise InvalidPosition(f"graves: {part!r:.20} is not a new cell and a man's letter")
            if position.cells[cell] is None:
                raise InvalidPosition(f"graves: no capturer stands on {name}")
            graves[cell] = kind.letter
        position.state[self.name] = graves

    def validate(self, position: Position) -> None:
        for cell, letter in self.graves(position).items():
            kind, name = self.army.kinds[letter], self.board.names[cell]
            last_ranks = (self.board.last_cells(facing) for facing in range(self.board.seats))
            if kind.royal or (kind.pawn and any(cell in rank for rank in last_ranks)):
                raise InvalidPosition(f"graves: no {kind.name} can have been captured on {name}")

    def show(self, position: Position, scene: Scene) -> None:
        painter = self.referee.painter
        for cell in self.graves(position):
            man = self.reborn(position, cell)
            layers = [dict(_HEADSTONE), *painter.layers(man, scene.display)]
            scene.overlay(cell, f"over_{self.army.legend_key(man)}", placed(layers, 0.48, 300, 300))

    def evaluate(self, position: Position, seat: int) -> float:
        """A zombie is worth half a living man, and so is one that is about to live again."""
        men = [position[cell] for cell in position.men(seat)]
        due = [self.reborn(position, c) for c in self.graves(position) if position[c].owner == seat]
        lent = sum(self.army.value(man) for man in due if not _is_zombie(man))
        return (lent - sum(self.army.value(man) for man in men if _is_zombie(man))) / 2


class LivingCastling(Castling):
    """Zombie rooks do not castle."""

    def may_castle_with(self, piece: Piece | None, seat: int) -> bool:
        return piece is not None and not _is_zombie(piece) and super().may_castle_with(piece, seat)


class NobodyToRise(BareKings):
    """Bare kings draw only if neither stands on a grave."""

    requires = (Rebirth.name,)

    def is_dead(self, position: Position) -> bool:
        return super().is_dead(position) and not position.state[Rebirth.name]

    def cannot_win(self, position: Position, seat: int) -> bool:
        """Whatever a lone king captures rises on its side."""
        return False


reincarnation = Variant(
    "reincarnation",
    base=chess,
    name="Reincarnation Chess",
    family="Pieces that change",
    summary="Captured pieces rise again as zombies on their captor's side.",
    about="""
        A captured man waits under its capturer, shown small in the corner of the square. When the
        capturer leaves, the man rises there on the capturer's side: an ordinary man as a zombie,
        and a zombie as an ordinary man. A later capture on the square replaces the man that waits.
        By our ruling it rises as part of the move, so it can block or give check at once.

        Zombies stand on green discs (`%` in position text). They capture only zombies, and
        ordinary men only ordinary men, so zombies never give check. The two kinds block each other,
        but a zombie passes through zombies of either side. Zombie pawns promote to zombies.

        A pawn on its second rank always has its double step, and an ordinary rook that rises on one
        of its side's corners may castle with an unmoved king. There is no en passant. Checkmate
        wins.
    """,
    credit="Invented by Philip M. Cohen, 1966.",
    rules=[Zombies(), Rebirth(), LivingCastling(regained=True), NobodyToRise()],
)
