"""The carrier and its passenger, who share a cell."""

from collections.abc import Iterator

from boardkit.drawing.glyphs import placed
from boardkit.drawing.scene import BUTTON_PREFIX, Scene
from fairykit.core.pieces import Button, Step
from fairykit.core.position import Position
from fairykit.library.powers import Mover, Power, PoweredRule, has, spelt_out
from heterodox import InvalidPosition

_GET_OFF = Button(BUTTON_PREFIX + "get-off", "^", "Move the passenger")


class Carries(Power):
    """One man of its side may ride on it."""

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        if not at.man.under:
            return steps
        return [s for s in steps if s.target is not None and at.powers.may_stand(at.man, s.target)]


class Carrying(PoweredRule):
    """A loaded carrier is written `(CA)<R>`, and its passenger's move `a3^a5`."""

    name = "carrying"
    stacks = True
    undoes_progress = True
    order = 3

    def _loaded(self, position: Position, cell: int) -> bool:
        return bool(position[cell].under) and has(position[cell], Carries)

    def _alone(self, position: Position, cell: int) -> Position:
        """The position as the passenger sees it, with no carrier beneath."""
        return position.edited(((cell, position[cell].under[0]),))

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        if not self._loaded(position, origin):
            return steps
        alone = self._alone(position, origin)
        moves = self.powers.moves(self.powers.mover(alone, origin))
        return [*steps, *self._getting_off(position, origin, moves)]

    def _getting_off(self, position: Position, cell: int, moves: list[Step]) -> Iterator[Step]:
        name, emptied = self.board.names[cell], position[cell].but(under=())
        for step in moves:
            if step.target != cell:
                off = step.but(
                    text=f"{name}^{step.text.removeprefix(name)}",
                    edits=(*step.edits, (cell, emptied)),
                    clicks=(cell, _GET_OFF, *step.clicks[1:]),
                    san=step.san.replace(name, f"{name}^", 1),
                    crossed=(),
                )
                yield off if off.san else spelt_out(off, self.powers.ground(position), "^")

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        # A passenger could not change hands, so neutral men neither ride nor carry.
        own = [cell for cell in position.men(position.seat) if not position[cell].shared]
        vacant = [cell for cell in own if has(position[cell], Carries) and not position[cell].under]
        for cell in (cell for cell in own if origin in (None, cell)) if vacant else ():
            if self._loaded(position, cell):
                boardings = self._boardings(self._alone(position, cell), cell, vacant)
                yield from self._getting_off(position, cell, list(boardings))
            else:
                yield from self._boardings(position, cell, vacant)

    def _boardings(self, position: Position, origin: int, carriers: list[int]) -> Iterator[Step]:
        man = position[origin]
        if man.royal or man.under or has(man, Carries):
            return
        at = self.powers.mover(position, origin)
        for cell in carriers:
            if self.powers.may_stand(man, cell) and self.powers.might_reach(at, cell):
                without = position.edited(((cell, None),))
                vacated = at._replace(position=self.powers.ground(without), only=frozenset())
                for step in self.powers.moves(vacated):
                    if step.target == cell and step.arrival and not step.san_suffix:
                        loaded = position[cell].but(under=(step.arrival,))
                        yield step.arriving_as(loaded).but(victims=(), crossed=(), tag="board")

    def effects(self, before: Position, step: Step, after: Position) -> None:
        for cell, victim in after.taken:
            after.taken += tuple((cell, man) for man in victim.under if has(victim, Carries))

    def validate(self, position: Position) -> None:
        for cell, man in enumerate(position.cells):
            if man is None or not man.under:
                continue
            rider, name = man.under[0], self.board.names[cell]
            if not has(man, Carries) or len(man.under) > 1:
                raise InvalidPosition(f"only a carrier has a passenger, and only one: see {name}")
            if man.shared or rider.camp != man.owner or rider.royal or has(rider, Carries):
                raise InvalidPosition(f"the carrier on {name} cannot carry that {rider.kind.name}")
            if not self.powers.may_stand(man, cell):
                raise InvalidPosition(f"a pawn cannot be carried to {name}")

    def show(self, position: Position, scene: Scene) -> None:
        painter = self.referee.painter
        for cell, man in enumerate(position.cells):
            if man and man.under:
                rider = placed(painter.layers(man.under[0], scene.display), 0.55, 270, -270)
                scene.stacks[cell] = scene.stacks[cell][-1:]
                scene.overlay(cell, self.army.legend_key(man.under[0]), rider)
