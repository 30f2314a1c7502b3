"""Which remnants of the horde can still mate, given Black's men to hem in their own king."""

from collections import Counter
from itertools import combinations_with_replacement

from fairykit import Position, Rule

_ANY = "Q R N P B O"
_BESIDE_A_QUEEN = "P R BB OO"
#: For each weak horde, the sets of black men of which one is needed. Any other horde can mate
#: alone. B is a bishop on the colour of the horde's first bishop, and O one on the other.
_BLOCKERS = {
    "Q": _BESIDE_A_QUEEN,
    "R": "PP PR PN RN",
    "B": "OO OP PP",
    "BR": "Q R N P O",
    "NN": "P N B O",
    "BO": "P B O NR NQ",
    "BB": "PP PN PO NN NO OO",
    "BN": "P O " + " ".join(map("".join, combinations_with_replacement("QRN", 2))),
    "BBN": _ANY,
    # A smothered mate takes three men, and two bishops of one colour cannot both help.
    "N": " ".join(
        men
        for pair in "NN PP RN RP NP RB RO NB NO PB PO".split()
        for men in (pair + third for third in _ANY.split())
        if men.count("B") < 2 and men.count("O") < 2
    ),
}
_BLOCKERS["P"] = f"{_BESIDE_A_QUEEN} {_BLOCKERS['N']}"


class HordeMaterial(Rule):
    """Black draws on time against a horde that is too small ever to mate."""

    name = "horde-material"

    def inherited(self) -> None:
        """The table holds only for orthodox men on the usual board."""

    def cannot_win(self, position: Position, seat: int) -> bool:
        if position.royals(seat):
            return False
        shade = self.board.shade
        bishops = [cell for cell in position.men(seat) if position[cell].kind.letter == "B"]
        colour = shade(bishops[0]) if bishops else 0

        def letters(owner: int) -> Counter[str]:
            men = ((position[cell].kind.letter, shade(cell)) for cell in position.men(owner))
            return Counter("O" if man == "B" and on != colour else man for man, on in men)

        horde, others = letters(seat), letters(1 - seat)
        # A third bishop on a colour covers nothing new.
        horde["B"] = min(horde["B"], 2)
        needed = _BLOCKERS.get("".join(sorted(horde.elements())))
        return needed is not None and not any(Counter(men) <= others for men in needed.split())
