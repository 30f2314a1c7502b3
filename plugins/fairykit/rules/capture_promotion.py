"""A man changes by capturing: into its promoted form, or into what its victim passes on."""

from collections.abc import Iterable, Iterator, Mapping

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.piece_promotion import PLUS, PiecePromotion
from fairykit.rules.settings import in_words, letters_of, names_of


class CapturePromotion(PiecePromotion):
    """A man that captures, on any cell, must turn into its promoted form when the move ends."""

    keeps_pins = True
    arrivals = Rule.arrivals

    def __init__(self) -> None:
        super().__init__("none", stranding=True)

    def bind(self) -> None:
        super().bind()
        self._letters = {letter for letter in self.army.kinds if PLUS + letter in self.army.kinds}
        if not self._letters:
            raise InvalidDefinition('no piece has a "+" form; add one, as in "+P" = "WfF"')

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            man = step.piece
            if man and man.kind.letter in self._letters and position.captures(step):
                yield self._promoted(step)
            else:
                yield step

    def _promoted(self, step: Step) -> Step:
        """Since there is no choice, the sign may be left out."""
        man = step.arrival
        turned = self._turned(man) if man and man is step.piece else None
        if turned is None:
            return step
        return step.arriving_as(turned).suffixed(PLUS).but(aliases=(step.text,))

    def describe(self) -> str:
        kinds = self.army.kinds
        letters = (letter for letter in kinds if letter in self._letters)
        pairs = [f"{kinds[each].name} to {kinds[PLUS + each].name}" for each in letters]
        return f"A man that captures must promote when its move ends: {in_words(pairs)}."


class Contagion(Rule):
    """The captor of certain men turns into a man that they name, unless it is royal."""

    name = "contagion"
    needs = ("one-mover",)
    # After the effects that capture.
    order = 1

    def __init__(self, captor_of: Mapping[str, str] | None = None) -> None:
        """`captor_of` says what the captor of each kind becomes, as in `{"D +D" = "+D"}`.

        By default, that of a queen becomes a queen. Of two such victims, the later counts.
        """
        self.captor_of = captor_of

    def bind(self) -> None:
        self._groups = {
            letters_of(self, victims): self._outcome(outcome)
            for victims, outcome in (self.captor_of or {"Q": "Q"}).items()
        }
        self._outcomes = {each: to for group, to in self._groups.items() for each in group}
        if len(self._outcomes) < sum(map(len, self._groups)):
            raise InvalidDefinition("captor_of: a kind is given twice")

    def _outcome(self, given: str) -> str:
        kinds = [self.army.kinds[letter] for letter in letters_of(self, given)]
        if len(kinds) != 1 or kinds[0].royal or kinds[0].pawn or kinds[0].neutral:
            raise InvalidDefinition(
                f"captor_of: {given!r:.40} must be one kind, and no king, pawn or neutral man"
            )
        return kinds[0].letter

    def effects(self, before: Position, step: Step, after: Position) -> None:
        # A man that becomes royal by this very capture is not yet immune.
        if not after.taken or step.target is None or step.piece is None or step.piece.royal:
            return
        victims = (victim.kind.letter for _, victim in reversed(after.taken))
        outcome = next(filter(None, map(self._outcomes.get, victims)), None)
        if outcome and (captor := after.cells[step.target]) and not captor.kind.neutral:
            after.put(step.target, captor.but(letter=outcome))

    def describe(self) -> str:
        said = [
            f"The captor of any {names_of(self, group)} turns into the {names_of(self, [outcome])}."
            for group, outcome in self._groups.items()
        ]
        return " ".join([*said, "Of two such victims the later counts, and royal men are immune."])
