"""Makes a great shogi from its array and its promotions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from boardkit.drawing.glyphs import Glyph, Layers, Look
from fairykit import Kind, Rule, Variant
from fairykit.files.describe import moves_in_words
from fairykit.men.tiles import LATIN, wedge
from fairykit.rules.check import Stalemate
from fairykit.rules.emperor import Anywhere, Emperor
from fairykit.rules.hooks import Hook, HookMoves
from fairykit.rules.king_capture import KingCapture
from fairykit.rules.lion import LionPower, TwoSteps
from fairykit.rules.piece_promotion import PLUS
from heterodox_games.asian._chu_rules import BareKing
from heterodox_games.asian._great_men import MEN, ROYAL
from heterodox_games.asian._great_rules import REMEMBERED, LeanSliders, RecentRepetition
from heterodox_games.asian._sfen import CountedTurn, Sfen
from heterodox_games.asian._shogiban import COLOURS, SEATS, Shogiban
from heterodox_games.asian._usi import Usi

_EMPTY = "."
#: The rule that goes with each such movement, into any game that borrows the man.
_POWERS: dict[type, Rule] = {TwoSteps: LionPower(), Hook: HookMoves(()), Anywhere: Emperor(())}
_CREDIT = (
    "Traditional, Japan. The old books disagree about many men; the moves and arrays here are "
    "those of Steve Evans's program Shogi Variants."
)
_COMMON = f"""
    Sente moves first. There are no drops and no check: you win by taking all the enemy's royal men,
    or when the opponent cannot move. A player left with one royal man and nothing else has one more
    move, and loses unless it takes the last enemy royal (a win) or leaves the opponent with one man
    too (a draw). The fourth occurrence of a position, among the last {REMEMBERED}, draws, but a
    player who alone attacked the enemy's only royal with every move since the first loses. The
    details of these last two rules are ours.

    A man with two steps, such as the lion, may capture on the first and step again, to capture once
    more or even to go back (6g6f6e, 6g6f6g). If it could step to an empty cell and back, you may
    pass. Nothing restricts the taking of a lion. A man with other moves as well uses only one kind
    in a turn. No man leaps unless its moves say so, and left and right are its owner's.
"""


def great_shogi(
    id: str,
    name: str,
    *,
    summary: str,
    aliases: tuple[str, ...],
    about: str,
    array: str,
    promotions: str,
    rules: Sequence[Rule],
) -> Variant:
    ranks = [line.split() for line in array.strip().splitlines()]
    pairs = (each.split(">") for each in promotions.split())
    forms = {letter: form for letters, form in pairs for letter in letters.split(",")}
    present = {letter for rank in ranks for letter in rank}
    starting = [letter for letter in MEN if letter in present]
    return Variant(
        id,
        name=name,
        family="Shogi",
        summary=summary,
        aliases=aliases,
        about="\n\n".join(map(str.strip, [about, _COMMON, *_men_in_words(starting, forms)])),
        credit=_CREDIT,
        board=Shogiban(len(ranks[0])),
        army=[
            *(_kind(letter, letter) for letter in starting),
            *(_kind(PLUS + letter, forms[letter]) for letter in starting if letter in forms),
        ],
        start=f"{_placement(ranks)} b - 1",
        rules=[
            CountedTurn(),
            KingCapture(),
            BareKing(),
            Stalemate("loss"),
            *rules,
            LionPower(),
            LeanSliders(),
            RecentRepetition(times=4),
        ],
        seats=SEATS,
        colours=COLOURS,
        displays=(LATIN,),
        fen=Sfen,
        notation=Usi,
    )


def _kind(letter: str, moves_as: str) -> Kind:
    name, kanji, value, moves = MEN[moves_as]
    rules = tuple(_POWERS[type(each)] for each in moves if type(each) in _POWERS)
    glyph, royal = _tile(letter, kanji), moves_as in ROYAL
    return Kind(letter, name, moves, glyph, value, royal, pawn=letter == "P", rules=rules)


def _tile(letter: str, kanji: str) -> Glyph:
    """So many kinds need both their characters, which stand one above the other."""
    plain = wedge(letter, kanji)

    def draw(look: Look) -> Layers:
        wood, ink = plain(look)
        if look.display == LATIN:
            return [wood, ink]
        return [wood] + [
            ink | {"text": text, "scale": 0.44, "nudge": {"dx": 0, "dy": dy}}
            for text, dy in zip(kanji, (-170, 270), strict=True)
        ]

    return draw


def _placement(ranks: list[list[str]]) -> str:
    size = len(ranks[0])
    gote = [_row(rank[::-1]).lower() for rank in reversed(ranks)]
    return "/".join([*gote, *[str(size)] * (size - 2 * len(ranks)), *map(_row, ranks)])


def _row(letters: list[str]) -> str:
    text = ""
    for letter, run in groupby(letters):
        count, man = len(list(run)), letter if len(letter) == 1 else f"({letter})"
        text += str(count) if letter == _EMPTY else man * count
    return text


def _men_in_words(starting: list[str], forms: dict[str, str]) -> Iterator[str]:
    """A paragraph for each kind: first those of the array, then those that only promotion makes."""
    for letter in dict.fromkeys([*starting, *forms.values()]):
        man, kind = MEN[letter], _kind(letter, letter)
        faces = [PLUS + each for each, form in forms.items() if form == letter]
        label = letter if letter in starting else ", ".join(faces)
        said = f"{label} {man.kanji}, the {man.name}: {moves_in_words(kind.movements)}"
        form = f" It promotes to the {MEN[forms[letter]].name}." if letter in forms else ""
        yield said + " It is royal." * kind.royal + form
