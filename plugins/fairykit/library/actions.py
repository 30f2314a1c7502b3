"""What a man may do to others in place of moving."""

from collections.abc import Iterator

from fairykit.core.immobility import SENT
from fairykit.core.pieces import NEUTRAL, Button, Step
from fairykit.core.position import Position
from fairykit.library.powers import Mover, Power, PoweredRule, spelt_out
from fairykit.rule import Rule

CROWNING, SWAP = "crowning", "swap"
_CROWN = Button.labelled("crown", "Crown")


class Succeeds(Power):
    """Unless it is attacked, it may become the king in place of the old one: `d4=K`."""

    def actions(self, at: Mover, position: Position) -> Iterator[Step]:
        kings, cell = position.royals(at.side), at.origin
        if len(kings) != 1 or at.man.royal:
            return
        if next(at.powers.referee.attackers(position, cell, at.side), None) is None:
            king = at.powers.army.piece(position[kings[0]].kind.letter, at.side)
            text = f"{at.powers.board.names[cell]}={king.kind.letter}"
            edits = (kings[0], None), (cell, king)
            yield Step(text, at.man, cell, cell, edits, (cell, _CROWN), tag=CROWNING, san=text)


class Teleports(Power):
    """It sends a neighbour to an empty cell next to any teleporter of its side."""

    def actions(self, at: Mover, position: Position) -> Iterator[Step]:
        powers, cells = at.powers, position.cells
        neighbours = powers.survey.neighbours
        anchors = [c for c in powers.men_with(position, Teleports) if position[c].owner == at.side]
        for cell in neighbours[at.origin]:
            if (man := cells[cell]) is None or man.owner == NEUTRAL:
                continue
            around = (each for anchor in anchors if anchor != cell for each in neighbours[anchor])
            for target in dict.fromkeys(around):
                if cells[target] is None and powers.may_stand(man, target):
                    yield spelt_out(Step.moving(man, cell, target, tag=SENT), position, "~")


class Swaps(Power):
    """It trades places with any man of its side that is not a pawn."""

    def actions(self, at: Mover, position: Position) -> Iterator[Step]:
        for placed in position.placements[at.side]:
            other = placed.piece
            if other.kind.pawn or other is at.man or not at.powers.may_stand(other, at.origin):
                continue
            edits = (at.origin, other), (placed.cell, at.man)
            swap = Step.moving(at.man, at.origin, placed.cell, edits=edits, victims=(), tag=SWAP)
            yield from (spelt_out(step, position, "<>") for step in at.powers.army.arrivals(swap))


class Displacing(Rule):
    """Comes with any man that can bring a pawn back from where it had got to."""

    name = "displacing"
    undoes_progress = True


class Swapping(Displacing):
    """A swapper may come to stand on its first rank."""

    name = "swapping"
    voids = ("no-back-pawns",)


class Controls(Power):
    """It makes one plain move with an enemy next to it, which may capture only its own side."""

    def actions(self, at: Mover, position: Position) -> Iterator[Step]:
        powers, cells = at.powers, position.cells
        for cell in powers.survey.neighbours[at.origin]:
            man = cells[cell]
            if man is None or man.royal or man.owner not in at.prey:
                continue
            if powers.referee.immobility.of(position, cell):
                continue
            puppet = powers.in_style(powers.mover(position, cell), powers.own[man][0])
            for step in powers.moves(puppet._replace(side=at.side, prey=frozenset({man.owner}))):
                victims = filter(None, (puppet.position.cells[each] for each in step.victims))
                if (
                    step.target is not None
                    and (step.target == cell or not step.san)
                    and not step.san_suffix
                    and powers.may_stand(man, step.target)
                    and all(victim.owner == man.owner for victim in victims)
                ):
                    step = step.but(tag=Controlling.name)
                    yield step if step.san else spelt_out(step, puppet.position, "~")


class Controlling(PoweredRule):
    """What a controlled man could capture, its controller attacks."""

    name = "controlled"
    order = 2

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        if origin not in self.powers.men_with(position, Controls):
            return steps
        actions = Controls().actions(self.powers.mover(position, origin), position)
        return [*steps, *filter(position.captures, actions)]
