"""Promotion by turning a man over, as in shogi: each kind `X` that has a `+X` can become it."""

import re
from collections.abc import Iterable, Sequence

from boardkit.errors import InvalidDefinition
from fairykit.boards.regions import Region
from fairykit.core.army import Army
from fairykit.core.pieces import NEUTRAL, Button, Piece, Step
from fairykit.core.position import Position
from fairykit.core.rulebook import unmet
from fairykit.notation.moves import Notation, PlayedStep
from fairykit.rule import Rule
from fairykit.rules.settings import (
    Letters,
    Sided,
    cells_by_seat,
    in_words,
    letters_of,
    names_of,
    regions_in_words,
)
from fairykit.rules.stranding import is_stranded
from heterodox import InvalidPosition

#: A plus begins a promoted man's letter. Each of these ends a move that does so, or declines.
PLUS, MINUS, DECLINED = "+", "-", "="


def other_face(piece: Piece, army: Army) -> Piece | None:
    letter = piece.kind.letter
    other = letter[1:] if letter.startswith(PLUS) else PLUS + letter
    return piece.but(letter=other) if other in army.kinds else None


class PiecePromotion(Rule):
    """A man whose move starts or ends in the zone may turn into its promoted form."""

    name = "piece-promotion"
    # Before a pawn's choice, which then applies if it declines.
    order = -1

    def __init__(
        self,
        zone: Sided[Region] | None = None,
        *,
        compulsory: bool | Letters = False,
        demotion: bool = False,
        stranding: bool = False,
    ) -> None:
        """The `zone` is by default the far third of the board.

        Promotion is `compulsory` for all men, or for those listed. With `demotion` a promoted man
        turns back in the same way. With `stranding` a man need not promote even where it could
        never move again.
        """
        self.zone, self.compulsory = zone, compulsory
        self.demotion, self.stranding = demotion, stranding

    def bind(self) -> None:
        third = max(len(self.board.rows) // 3, 1)
        self.zones = cells_by_seat(self, third if self.zone is None else self.zone)
        self._forced = letters_of(self, "all" if self.compulsory is True else self.compulsory or "")
        kinds = self.army.kinds
        if any(kind.royal != kinds.get(PLUS + each, kind).royal for each, kind in kinds.items()):
            for rule in self.referee.rulebook.rules:
                if reason := unmet(rule, ["crowns"]):
                    raise InvalidDefinition(
                        f"{rule.name} cannot be mixed with {self.name}: {reason}"
                    )

    def is_compulsory(self, piece: Piece, cell: int) -> bool:
        return piece.kind.letter in self._forced or self._strands(piece, cell)

    def _strands(self, piece: Piece, cell: int) -> bool:
        return not self.stranding and is_stranded(piece, cell)

    def _turned(self, piece: Piece) -> Piece | None:
        stays = piece.owner == NEUTRAL or (piece.kind.letter.startswith(PLUS) and not self.demotion)
        return None if stays else other_face(piece, self.army)

    def arrivals(self, step: Step) -> Iterable[Step]:
        piece, target = step.arrival, step.target
        turned = piece and self._turned(piece)
        if piece is None or turned is None or target is None:
            return (step,)
        if self.zones[piece.facing].isdisjoint((step.origin, target)):
            return (step,)
        sign = MINUS if piece.kind.letter.startswith(PLUS) else PLUS
        turning = step.arriving_as(turned).but(text=step.text + sign, san_suffix=sign)
        if self.is_compulsory(piece, target):
            return (turning,)
        return (
            turning.but(clicks=(*step.clicks, Button.choosing(turned, sign, "Promote?"))),
            step.but(
                clicks=(*step.clicks, Button.choosing(piece, DECLINED, "Promote?")),
                san_suffix=DECLINED,
            ),
        )

    def validate(self, position: Position) -> None:
        for facing, zone in enumerate(self.zones):
            for cell in zone:
                man = position.cells[cell]
                if man and man.facing == facing and self._turned(man) and self._strands(man, cell):
                    name = self.board.names[cell]
                    raise InvalidPosition(f"the {man.kind.name} on {name} should have promoted")

    def describe(self) -> str:
        kinds = self.army.kinds
        letters = [letter for letter in kinds if PLUS + letter in kinds]
        pairs = [f"{kinds[each].name} to {kinds[PLUS + each].name}" for each in letters]
        forced = [letter for letter in letters if letter in self._forced]
        verb = "must" if forced == letters else "may"
        where = regions_in_words(self, self.zones)
        who = "that moves" if where == "any cell" else f"whose move starts or ends on {where}"
        said = [f"A man {who} {verb} promote: {in_words(pairs)}."]
        if forced and forced != letters:
            said.append(f"A {names_of(self, forced)} must.")
        if forced != letters and not self.stranding:
            said.append("It must if it could otherwise never move again.")
        return " ".join(said + ["A promoted man turns back in the same way."] * self.demotion)


class TurningNotation(Notation):
    """SAN in which a plus means promotion, and so never check: `Sb3+`, `Sb3=`, `+Pc4`."""

    def readings(self, position: Position, text: str) -> list[Step]:
        steps, text = super().readings(position, text), text.strip()
        if letter := re.match(r"\+?[A-Z](?![A-Z])", text):
            steps = [s for s in steps if s.piece and s.piece.kind.letter == letter[0]] or steps
        if sign := re.search(r"\w([-+=])[+#!?]*$", text):
            steps = [step for step in steps if step.san_suffix == sign[1]] or steps
        return steps

    def turn_san(self, steps: Sequence[PlayedStep], *, wins: bool) -> str:
        joined = (step.joiner + self.san(before, step) for before, step, _ in steps)
        return "".join(joined).removeprefix(steps[0].step.joiner) + "#" * wins
