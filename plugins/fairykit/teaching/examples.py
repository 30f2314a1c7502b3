"""Finds what a piece does only among other men: it tries crowds, and thins those that show it."""

from collections.abc import Callable, Iterator
from functools import partial

from fairykit.core.pieces import Piece
from fairykit.teaching.casting import Casting
from fairykit.teaching.feats import Feat
from fairykit.teaching.stage import Stage
from heterodox import Sampler

Crowd = dict[int, Piece]
_CROWDS = 40
_MOST_MEN = 7
_MOST_EXAMPLES = 3
#: Fewer crowds are tried for a piece that has more steps than this, all crowds together.
_MOST_STEPS = 2000


class Search:
    def __init__(self, casting: Casting, alone: Stage) -> None:
        self.alone = alone
        seat = alone.position.seat
        enemy = alone.referee.army.enemies[seat][0]
        self.enemies = casting.kinds_of(enemy) or casting.kings_of(enemy)
        twins = [] if alone.piece.royal else [alone.piece]
        self.friends = casting.kinds_of(seat) + twins or self.enemies
        absent = (side for side in (seat, enemy) if not alone.position.royals(side))
        self.kings = [king for side in absent for king in casting.kings_of(side)]
        # Only a rule that changes a man's reach can make that depend on its victim's kind.
        baits = self.enemies if alone.referee.rulebook.reach else self.enemies[:1]
        #: Where the lone piece could capture.
        self.threats = alone.threats(baits)
        self._objections = alone.objections()

    def feats(self) -> Iterator[Feat]:
        """Each shows something that those before it do not."""
        shown: set[str] = set()
        count = 0
        for crowd in self._crowds():
            while count < _MOST_EXAMPLES and (feat := self._novel(shown, crowd)):
                trait = min(self._traits(feat) - shown)
                thinned = self._thinned(crowd, partial(self._with_trait, trait))
                if not thinned or thinned.stage.objections() - self._objections:
                    break
                shown |= self._traits(thinned)
                count += 1
                yield thinned

    def frozen(self) -> tuple[Stage, list[int]] | None:
        """Enemies that can move only when the piece is gone."""
        immobility, origin = self.alone.referee.immobility, self.alone.origin
        for crowd in self._crowds() if self.alone.referee.rulebook.using("immobilizes") else ():
            position = self.alone.among(crowd).position
            without = position.edited([(origin, None)])
            stopped = [cell for cell in crowd if immobility.of(position, cell)]
            for cell in (cell for cell in stopped if not immobility.of(without, cell)):
                if immobility.of((pair := self.alone.among({cell: crowd[cell]})).position, cell):
                    return pair, [cell]
        return None

    def _could_arise(self, crowd: Crowd) -> bool:
        return self.alone.among(crowd).objections() <= self._objections

    def _traits(self, feat: Feat) -> set[str]:
        return feat.traits(self.alone.moves, self.threats)

    def _feats(self, crowd: Crowd) -> Iterator[Feat]:
        stage, rulebook = self.alone.among(crowd), self.alone.referee.rulebook
        for step in stage.offered():
            known = self.threats if step.target in crowd else self.alone.moves
            plain = len(step.edits) == 2 and step.victims == (step.target,) and step.target in known
            if (rulebook.effects or not plain) and (after := stage.after(step)):
                yield Feat(stage, step, after)

    def _novel(self, shown: set[str], crowd: Crowd) -> Feat | None:
        return next((feat for feat in self._feats(crowd) if self._traits(feat) - shown), None)

    def _with_trait(self, trait: str, crowd: Crowd) -> Feat | None:
        found = [feat for feat in self._feats(crowd) if trait in self._traits(feat)]
        return min(found, key=lambda feat: len(self._traits(feat)), default=None)

    def _thinned(self, crowd: Crowd, find: Callable[[Crowd], Feat | None]) -> Feat | None:
        for cell in list(crowd):
            if find(fewer := {at: man for at, man in crowd.items() if at != cell}):
                crowd = fewer
            elif self._could_arise(humbler := crowd | {cell: self.enemies[0]}) and find(humbler):
                crowd = humbler
        return find(crowd)

    def _crowds(self) -> Iterator[Crowd]:
        alone, sampler = self.alone, Sampler(0)
        if not self.enemies:
            return
        yield from self._hurdles()
        rulebook = alone.referee.rulebook
        if not (rulebook.reach or rulebook.steps or rulebook.effects or rulebook.choices):
            return
        board, placed = alone.referee.board, alone.piece.placements[alone.origin]
        next_to = board.neighbours(alone.origin)
        near = sorted({cell for each in next_to for cell in board.neighbours(each)})
        zones = [
            zone for zone in (next_to, near, near, sorted(placed.watched), board.cells) if zone
        ]
        for _ in range(min(_CROWDS, 4 + _MOST_STEPS // (1 + len(alone.played)))):
            cells = [
                sampler.choice(sampler.choice(zones)) for _ in range(2 + sampler.below(_MOST_MEN))
            ]
            crowd = {
                cell: sampler.choice(self.enemies if sampler.below(3) else self.friends)
                for cell in cells
            }
            if sampler.below(2):
                crowd |= {sampler.choice(sampler.choice(zones)): king for king in self.kings}
            yield {cell: man for cell, man in crowd.items() if alone.position.cells[cell] is None}

    def _hurdles(self) -> Iterator[Crowd]:
        """For a hop, a man to hop over: with one to take beyond it, and without."""
        lines = [
            line for line in self.alone.piece.placements[self.alone.origin].lines if line.screen
        ]
        lines.sort(key=lambda line: abs(len(line.screen) - 3))
        for captures in (True, False):
            for line in [line for line in lines if (line.captures if captures else line.quiet)][:2]:
                hurdle = line.screen[len(line.screen) // 2]
                for enemy in self.enemies[:1] + self.enemies[-1:]:
                    yield dict.fromkeys((hurdle, *line.cells[:captures]), enemy)
