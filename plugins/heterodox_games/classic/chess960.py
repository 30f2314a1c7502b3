"""Chess from a shuffled back rank."""

from itertools import combinations

from fairykit import InvalidDefinition, Rule, Variant
from fairykit.rules.castling import Castling
from fairykit.rules.draws import OrthodoxMaterial
from heterodox import Option, Sampler
from heterodox_games.classic.chess import chess

ARRAYS, ORTHODOX_ARRAY = 960, 518


def back_rank(number: int) -> str:
    """The array with this number in Scharnagl's scheme."""
    number, light = divmod(number, 4)
    number, dark = divmod(number, 4)
    knights, queen = divmod(number, 6)
    men = list("RKR")
    for place in list(combinations(range(5), 2))[knights]:
        men.insert(place, "N")
    men.insert(queen, "Q")
    for place in sorted((2 * light + 1, 2 * dark)):
        men.insert(place, "B")
    return "".join(men)


class Shuffle(Rule):
    """Both sides' back rank is one of the 960 arrays, by lot unless one is asked for."""

    name = "shuffle"

    def __init__(self, array: int | None = None) -> None:
        if array is not None and not 0 <= array < ARRAYS:
            raise InvalidDefinition(f"the arrays are numbered from 0 to {ARRAYS - 1}")
        self.array = array

    def bind(self) -> None:
        castling = self.referee.rulebook.find(Castling)
        if castling and not castling.shuffled:
            raise InvalidDefinition("after a shuffle, castling needs the setting `shuffled`")

    def setup(self, start: str, sampler: Sampler) -> str:
        if "/RNBQKBNR" not in start or not start.startswith("rnbqkbnr/") or self.info.seats != 2:
            raise InvalidDefinition("only the orthodox back ranks can be shuffled")
        number = self.array
        if number is None:
            number = sampler.below(ARRAYS - 1)
            number += number >= ORTHODOX_ARRAY
        rank = back_rank(number)
        return start.replace("RNBQKBNR", rank).replace("rnbqkbnr", rank.lower())


chess960 = Variant(
    "chess960",
    base=chess,
    name="Chess960",
    family="Chess",
    summary="The back rank is shuffled, so opening theory is no help.",
    aliases=("fischerandom", "fischer random", "fischer random chess", "frc", "wild/fr", "960"),
    about="""
        The back rank is shuffled, the same for both sides, with the bishops on opposite colours and
        the king between the rooks. The orthodox array is dealt only if you ask for it.

        Castling puts king and rook on their usual cells, wherever they began. Every cell that
        either crosses or lands on must be empty but for those two, and the king may not leave,
        cross or land on an attacked cell. To castle, move the king onto its rook.
    """,
    credit="Invented by Bobby Fischer, 1996.",
    rules=[Shuffle(), Castling(shuffled=True), OrthodoxMaterial()],
    options=[
        Option(
            "array",
            None,
            "The number of the array to play (518 is the orthodox one); by default it is drawn.",
            type="integer",
            minimum=0,
            maximum=ARRAYS - 1,
        )
    ],
    tune=lambda options: {"rules": [Shuffle(options["array"])]},
)
