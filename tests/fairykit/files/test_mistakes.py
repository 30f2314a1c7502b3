"""A mistake is refused when the file is read, with its key and its cause."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairykit import InvalidDefinition
from fairykit.files import Limits, build, load
from fairykit.files.keys import KEYS
from heterodox.errors import TooCostly
from tests.support.definitions import mistake

MISTAKES = [
    ('bord = "8x8"', "there is no key 'bord'; did you mean 'board'?"),
    ('start = "8/8"', "did you mean 'array'?"),
    ('base = "atomik"', "base: there is no game 'atomik'; did you mean 'atomic'?"),
    ("base = chess", "(text goes in quotes)"),
    ("base = “chess”", "(use straight quotes)"),
    ('base = "bughouse"', "base: bughouse is not declared as one board"),
    ('base = "custom"', "base: custom is not declared as one board"),
    ("name = 3", "name: this must be text, not 3"),
    ('id = "My Game"', "id: use lower-case"),
    ('base = "cylinder"\noptions.castlin = false', "did you mean 'castling'?"),
    ('board = "hexagn"', "board: there is no board 'hexagn'; did you mean 'hexagon'?"),
    ('board = "33x8"', "board: the board's width must be 1 to 32, not 33"),
    ("board.widht = 9", "board: there is no setting 'widht'; did you mean 'width'?"),
    ('board.width = "9"', "board: width: this must be a whole number"),
    ('board.file_seam = "flip"', "did you mean 'flipped'?"),
    ('board.mask = ["..", "."]', "board: mask: its rows must all have the same length"),
    ('board = "four-sided"', "board: this board seats 4 and the base 2"),
    ('board = "10x8"', "array: the base's array does not fit this board"),
    ('board.holes = "a1"', "array: the base's array does not fit this board"),
    ('board.rank_seam = "plain"', "board: in the starting position, Black is in check"),
    ('pieces.N = "nightridr"', "pieces.N: there is no piece 'nightridr'; did you mean"),
    ('pieces.N = "helgi"', "'tavreli:helgi'"),
    ('pieces.N = "xiangqi:canon"', "did you mean 'cannon'?"),
    ('pieces.N = "fmWX"', "pieces.N: Betza string 'fmWX', character 4: 'X' is not an atom"),
    ('pieces.N = "raumschach:unicorn"', "pieces.N: the unicorn has no meaning on this board"),
    ('base = "triangular"\npieces.N = "WZ"', "pieces.N: Z has no meaning on this board"),
    ('base = "glinski"\npieces.N = "nN"', "pieces.N: nN: "),
    ('pieces.N = "shabel:draughtsman"', "pieces.N: the draughtsman must have the letter M"),
    ("pieces.X.royal = true", "pieces.X: a new piece needs `moves`"),
    ('pieces.N = { move = "W" }', "did you mean 'moves'?"),
    ('[pieces]\nN = "W"\narray = "RNBQKBNR"', "must come before [pieces]"),
    ("pieces.Q = false", "pieces: in the starting position, this game has no man 'q'"),
    ('array = "RNBQKBN"', "array: the back rank has 8 cells, not 7"),
    ('array = "RNBQQBNR"', "array: White has no king"),
    ('array = "k7/8/8/8/8/8/8/K7"', "array: the game would be over before it began"),
    ('array = { z9 = "K" }', "array: z9: the board has no cell 'z9'"),
    ('promotion = "quen"', "promotion: there is no piece 'quen'; did you mean 'queen'?"),
    ('promotion.zone = ["a8"]', "promotion: zone: give a number of ranks, or each seat's cells"),
    ('promotion.optional = ["a9", "a1"]', "promotion: optional: the board has no cell 'a9'"),
    ("castling.short = 0", "castling: short: king and rook would not both land"),
    ('castling.rook = "X"', "castling: there is no piece 'X' to castle with"),
    ('rules = ["explosion"]', "did you mean 'atomic:explosion'?"),
    ('rules = ["circi"]', "rules: there is no rule 'circi'; did you mean 'circe'?"),
    ('rules = "Both sides move twice in each turn."', "goes under `about`"),
    ("rules.check-count.check = 2", "rules: check-count: there is no setting 'check'; did you"),
    ("rules.check-count.checks = 0", "rules: check-count: the checks that win must number 1 to"),
    ('rules.stalemate.result = "lose"', "did you mean 'loss'?"),
    ('rules.hill.cells = "z1"', "rules: the board has no cell 'z1'"),
    (
        'rules = ["drops", "circe"]',
        "circe cannot be mixed with drops: the first needs",
    ),
    ('rules = ["progressive", "marseillais"]', "only one rule can decide 'turn'"),
    ('base = "duck"\nrules = ["three-check"]', "check-count needs the rule check"),
    ('base = "glinski"\nrules = ["torus"]', "rules: torus: it has a board of its own"),
    ('without = ["castle"]', "without: there is no rule in the base called 'castle'; did you"),
    ('{"name": "a", "name": "b"}', "the key 'name' is given twice"),
    ('{"pieces": {"\\ud800": "W"}}', "pieces: '\\ud800' is not plain text"),
    ('pieces.N.name = "\\u001b[2J"', "pieces: N: name: '\\x1b[2J' is not plain text"),
    ('{"name": ' + "[" * 50 + "]" * 50 + "}", "name: this nests too deep"),
    ('{"name": "a",}', "bad JSON"),
    ('// mine\n{"name": "a"}', "bad JSON"),
    (" \n", "the definition is empty"),
    ("a = " + "[" * 3000, "nests too deep"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=lambda text: text[:40])
def test_a_mistake_is_named(text, message):
    assert message in mistake(text)


TOML = (
    'name = "Échecs"\nabout = """\nOne.\n\nTwo.\n"""\narray = """\n4k3\n' + "8\n" * 6 + 'R3K3"""\n'
)
JSON = json.dumps(
    {"name": "Échecs", "about": "One.\n\nTwo.", "array": "4k3/8/8/8/8/8/8/R3K3"},
    ensure_ascii=False,
    indent=1,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", [TOML, JSON], ids=["toml", "json"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text, newline, encoding):
    path = tmp_path / "My Gáme.TOML"
    path.write_text(text, encoding=encoding, newline=newline)
    game = load(path).start()
    assert (game.info.id, game.info.name, game.info.rules) == ("my-game", "Échecs", "One.\n\nTwo.")
    assert game.position() == "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"


WORDS = (
    "chess glinski shogi ring box 4x4 1x9 N K P Q NN gQ RNBQKBNR 8/8 a1 name moves royal pawn "
    "glyph shape width holes mask to zone optional short rook hill "
    "cells check kingless extinction kinds "
    "repetition times opening turns anti-check letter drops pawn_rank chess960:shuffle array"
).split()
WORD = st.sampled_from(WORDS) | st.text(max_size=3)
VALUES = st.recursive(
    WORD | st.booleans() | st.none() | st.integers(-3, 40) | st.floats(allow_nan=False),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORD, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(list(KEYS)[list(KEYS).index("base") :]), VALUES, max_size=2))
def test_any_data_is_a_game_or_a_refusal(definition):
    try:
        game = build(definition, "mine", Limits()).start(seed=0)
    except (InvalidDefinition, TooCostly) as refusal:
        assert "Error(" not in refusal.message
    else:
        assert game.move(next(game.moves())).last().seat == 0
