"""Men that move as other men do."""

from itertools import product
from typing import Literal

from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.library.powers import Holding, Lender, Power, PoweredRule, Style
from heterodox import InvalidPosition, spend

Donors = Literal["attackers", "guards", "neighbours", "last mover"]


class Borrows(Power):
    """It has its quiet moves from one lot of men, and its captures from another."""

    lends = False

    def __init__(self, quiet: Donors, captures: Donors, *, takes_powers: bool = False) -> None:
        self.donors = quiet, captures
        self.takes_powers = takes_powers


class Borrowing(PoweredRule, Lender):
    """Finds what each borrower holds. A borrower passes on what it has borrowed."""

    name = "borrowing"

    def bind(self) -> None:
        super().bind()
        self._copying = self.referee.rulebook.find(Copying)
        self._borrowers = {
            letter: each
            for letter, kind in self.army.kinds.items()
            for each in kind.movements
            if isinstance(each, Borrows)
        }

    def takes_powers(self, piece: Piece) -> bool:
        borrows = self._borrowers.get(piece.kind.letter)
        return borrows is not None and borrows.takes_powers

    def holdings(self, position: Position) -> dict[int, Holding]:
        found: dict[int, Holding] | None = position.memo.get(Borrowing)
        if found is None:
            found = position.memo[Borrowing] = self._settle(position)
        return found

    def _settle(self, position: Position) -> dict[int, Holding]:
        men = {placed.cell: placed.piece for placed in position.everyone()}
        held = {cell: self._given(position, man) for cell, man in men.items()}
        borrowers = [cell for cell, man in men.items() if man.kind.letter in self._borrowers]
        donors = list(men)
        while donors:
            spend(len(borrowers) * len(donors) / 12)
            grown = {}
            for cell, donor in product(borrowers, donors):
                if cell == donor:
                    continue
                by_quiet, by_captures = self._borrowers[men[cell].kind.letter].donors
                (quiet, captures), offer = held[cell], held[donor]
                link = position, donor, offer, cell
                if not offer.quiet <= quiet and self._links(*link, by_quiet):
                    quiet |= offer.quiet
                if not offer.captures <= captures and self._links(*link, by_captures):
                    captures |= offer.captures
                if (quiet, captures) != held[cell]:
                    held[cell] = grown[cell] = Holding(quiet, captures)
            donors = list(grown)
        return {cell: held[cell] for cell in borrowers}

    def _given(self, position: Position, man: Piece) -> Holding:
        lent, borrows = self.powers.lent(man), self._borrowers.get(man.kind.letter)
        if borrows and self._copying and "last mover" in borrows.donors:
            copied = self._copying.copied(position, man.owner)
            return Holding(lent | copied.quiet, lent | copied.captures)
        return Holding(lent, lent)

    def _links(self, position: Position, donor: int, has: Holding, cell: int, by: Donors) -> bool:
        if by == "neighbours":
            return donor in self.powers.survey.neighbours[cell]
        hostile = position[cell].owner in position[donor].prey
        is_both = position[cell].shared or position[donor].shared
        if by not in (
            ("attackers", "guards") if is_both else ("attackers" if hostile else "guards",)
        ):
            return False
        return any(self.powers.bears_on(position, donor, style, cell) for style in has.captures)


class Copying(PoweredRule):
    """Remembers, for each seat's jokers, how the man that an enemy last moved could move.

    Position text gives the kinds for each seat in turn: `joker:N;Q,R`. Where they are not the
    same for quiet moves as for captures, a slash comes between: `joker:N/R;`.
    """

    name = "joker"
    slot = "extra"

    def copied(self, position: Position, seat: int) -> Holding:
        holding: Holding = position.state[self.name][seat]
        return holding

    def record(self, before: Position, step: Step, after: Position) -> None:
        man, moved = step.piece, Holding()
        if man is not None:
            lent = self.powers.lent(man)
            if step.origin is not None and before.cells[step.origin] is man:
                moved = self.powers.holding(before, step.origin)
            moved = Holding(moved.quiet | lent, moved.captures | lent)
        enemies = self.army.enemies[before.seat]
        after.state[self.name] = tuple(
            moved if seat in enemies else old for seat, old in enumerate(before.state[self.name])
        )
        after.memo.clear()

    def write(self, position: Position) -> str:
        text = ";".join(
            "/".join(dict.fromkeys(",".join(sorted(s.key for s in styles)) for styles in holding))
            for holding in position.state[self.name]
        )
        return text if text.strip(";") else ""

    def read(self, position: Position, text: str) -> None:
        seats = text.split(";") if text else [""] * self.info.seats
        if len(seats) != self.info.seats:
            raise InvalidPosition("joker: give the kinds for each seat, with ; between seats")
        parts = (each.partition("/") for each in seats)
        position.state[self.name] = tuple(
            Holding(self._styles(quiet), self._styles(captures if slash else quiet))
            for quiet, slash, captures in parts
        )

    def _styles(self, text: str) -> frozenset[Style]:
        styles = self.powers.styles
        keys = text.split(",") if text else []
        for key in keys:
            if key not in styles or not styles[key].lends:
                raise InvalidPosition(f"joker: {key!r:.20} is no man that can be copied")
        return frozenset(styles[key] for key in keys)
