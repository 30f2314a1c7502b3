"""The men of Way of the Knight, and its two trees of levels."""

from boardkit.drawing.glyphs import Glyph, Layers, Look, badge, chessman, disc, pair, placed
from fairykit import Kind
from fairykit.men.compounds import ARCHBISHOP, CHANCELLOR
from fairykit.men.emblems import DIAGONAL, ORTHOGONAL, leaping, riding
from fairykit.men.orthodox import ORTHODOX_MEN

#: For each level from the first, the letters on the knight's, neutral and bishop's paths.
ORIGINAL = (
    ("", "P", ""),
    ("WfbD", "", "DA"),
    ("N", "", "B"),
    ("NW", "", "BD"),
    ("", "R", ""),
    ("NN", "", "FLD"),
    ("", "NB", ""),
    ("RN", "", "Q"),
    ("", "BNN", ""),
    ("", "RNN", ""),
    ("", "K", ""),
)
COMPLETE = (
    *ORIGINAL[:3],
    ("NW", "KD", "BD"),
    ("NWfbD", "R", "FAD"),
    ("NN", "KAD", "FLD"),
    ("NAD", "NB", "BL"),
    *ORIGINAL[7:],
)

_KNIGHT, _BISHOP, _ROOK = map(chessman, ("knight", "bishop", "rook"))
_FORE_AND_AFT, _ALL_ROUND = (0, 180), ORTHOGONAL + DIAGONAL
_PLUS, _CROSS = "cross-orth", "cross-diag"


def _stepper(*crosses: str) -> Glyph:
    """A disc whose strokes point the ways that it steps."""

    def draw(look: Look) -> Layers:
        body, letter = disc("?")(look)
        return [
            body,
            *({"name": name, "colour": letter["colour"], "scale": 0.55} for name in crosses),
        ]

    return draw


def _with_wazir(glyph: Glyph) -> Glyph:
    return lambda look: glyph(look) + placed(_stepper(_PLUS)(look), 0.55, 230, 230)


def _with_camel(glyph: Glyph) -> Glyph:
    return lambda look: glyph(look) + badge("L", "#1f9d55")


def _kind(letters: str, glyph: Glyph, *aliases: str) -> Kind:
    """Its letters are both its name and, as a Betza string, its moves."""
    return Kind(letters, letters, letters, glyph, aliases=aliases)


_KINDS = (
    *ORTHODOX_MEN,
    _kind("WfbD", leaping(_stepper(_PLUS), _FORE_AND_AFT), "WFBD", "WFD"),
    _kind("DA", leaping(_stepper(), _ALL_ROUND)),
    _kind("NW", _with_wazir(_KNIGHT)),
    _kind("KD", leaping(_stepper(_PLUS, _CROSS), ORTHOGONAL)),
    _kind("BD", leaping(_BISHOP, ORTHOGONAL)),
    _kind("NWfbD", leaping(_with_wazir(_KNIGHT), _FORE_AND_AFT), "NWFBD", "NWFD"),
    _kind("FAD", leaping(_stepper(_CROSS), _ALL_ROUND)),
    _kind("NN", riding(_KNIGHT)),
    _kind("KAD", leaping(_stepper(_PLUS, _CROSS), _ALL_ROUND)),
    _kind("FLD", _with_camel(leaping(_stepper(_CROSS), ORTHOGONAL))),
    _kind("NAD", leaping(_KNIGHT, _ALL_ROUND)),
    ARCHBISHOP._replace(letter="NB"),
    _kind("BL", _with_camel(_BISHOP)),
    CHANCELLOR._replace(letter="RN"),
    _kind("BNN", riding(pair(_BISHOP, _KNIGHT))),
    _kind("RNN", riding(pair(_ROOK, _KNIGHT))),
)


def army_of(tree: tuple[tuple[str, str, str], ...]) -> list[Kind]:
    """The kinds in a tree, each worth about a pawn a level."""
    levels = {letter: level for level, row in enumerate(tree, 1) for letter in row}
    return [
        kind._replace(value=kind.value or levels[kind.letter])
        for kind in _KINDS
        if kind.letter in levels
    ]
