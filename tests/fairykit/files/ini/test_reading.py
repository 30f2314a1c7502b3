"""A `variants.ini` as people save it, and the refusals that name its keys."""

import tomllib

import pytest

from fairykit import InvalidDefinition
from fairykit.files.converting import convert_file
from fairykit.files.ini.dialect import translate
from tests.support.definitions import mistake

CLEAN = """\
# Two games
[small:chess]
maxRank = 6
startFen = rnbqkbnr/pppppppp/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
promotionRegionWhite = *6
doubleStep = false

[greedy:small]
mustCapture = true
"""


@pytest.fixture
def convert(tmp_path):
    def run(data):
        (path := tmp_path / "variants.ini").write_bytes(
            data.encode() if isinstance(data, str) else data
        )
        return list(convert_file(path))

    return run


def test_a_section_becomes_a_short_file_in_our_own_words(convert):
    _, greedy = convert(CLEAN)
    assert (greedy.section, greedy.file) == ("greedy", "greedy.toml")
    keys = tomllib.loads(greedy.text)
    assert (keys["board"], keys["promotion"]["zone"]) == ("8x6", "last rank")
    assert keys["rules"]["compulsory-capture"] is True


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("utf-8-sig"),
        CLEAN.replace("Two games", "Zwei Spiele für dich").encode("cp1252"),
        "My variants\n\n" + CLEAN.replace("\n", " \t\n  ").rstrip(),
        CLEAN.replace(" = ", "=").replace("small:chess]", " small : chess ] ; six ranks"),
        CLEAN.replace(" = ", "\xa0=\xa0").replace("[greedy", "\ufeff[greedy"),
        CLEAN.replace("maxRank = 6", "maxRank = 7\nmaxRank = 6 # the last one holds"),
        CLEAN.replace("= false", "= FALSE ; too near"),
        CLEAN + "pieceValueMg = p:150\npocketSize = 5\nvariantTemplate = fairy\ncastling =\n",
    ],
)
def test_a_file_as_it_is_saved_reads_like_the_clean_one(convert, saved):
    assert convert(saved) == convert(CLEAN)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("mustcapture = true", "there is no key 'mustcapture'; did you mean 'mustCapture'?"),
        ("mustCapture = True", "mustCapture: Fairy-Stockfish reads 'True' as false; write true"),
        ("mustCapture = true # yes", "mustCapture: Fairy-Stockfish takes this comment for part"),
        ("mustCapture true", "line 2: write key = value"),
        ("maxRank = 11", "maxRank: this must be a number from 1 to 10"),
        ("maxRank = 7", "startFen: it has 8 ranks, but maxRank is 7"),
        ("queen = -", "startFen: no piece has the letter 'Q'"),
        ("flagRegion = e4,e5", "flagRegion: 'e4,e5' is no cell"),
        ("flagPiece = kq", "flagPiece: this takes one piece's letter"),
        ("promotionPieceTypes = qz", "promotionPieceTypes: no piece has the letter 'z'"),
        ("knight = n:NN", "knight: only the king and a customPiece can be given moves"),
        ("customPiece1 = n:DD", "customPiece1: 'DD': Fairy-Stockfish has no such move"),
        ("customPiece1 = n:fRbpR", "customPiece1: 'fRbpR': Fairy-Stockfish mixes up terms"),
        ("twoBoards = true", "twoBoards: a definition has one board"),
        ("blastOnCapture = true", "blastOnCapture: it cannot be combined with a king"),
        ("castling = false\ncastlingWins = K", "castlingWins: "),
    ],
)
def test_a_refusal_names_the_key(lines, message):
    assert mistake(f"[mine:chess]\n{lines}").startswith(message)


def test_a_bad_section_spoils_only_itself_and_its_children(convert):
    text = """
        [bad:chess]
        nonsense = 1
        [child:bad]
        [orphan:chesss]
        [atomic:chess]
        [Good_One:chess]
        [Good_One:atomic]
        [good-one:chess]
        [unclosed:chess
        [one-board:bughouse]
        twoBoards = false
    """
    errors = [(each.section, each.error[:38]) for each in convert(text)]
    assert errors == [
        ("bad", "there is no key 'nonsense'"),
        ("child", "its parent 'bad' is refused: there is "),
        ("orphan", "there is no earlier section or built-i"),
        ("atomic", "a built-in variant has this name, so F"),
        ("Good_One", ""),
        ("Good_One", "an earlier section has this name, so F"),
        ("good-one", "the section 'Good_One' has the same id"),
        ("unclosed", "line 10: write a heading as [name] or "),
        ("one-board", ""),
    ]


@pytest.mark.parametrize(
    ("text", "message"), [("", "no .section."), ("castling = false\n[a:chess]", "comes before")]
)
def test_a_file_that_would_lose_everything_or_a_key_is_refused_whole(convert, text, message):
    with pytest.raises(InvalidDefinition, match=message):
        convert(text)


def test_a_definition_is_one_game_with_its_parents():
    assert "different games" in mistake("[one:chess]\n[two:chess]")


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("fRbB", "fRbB"),
        ("NNQ", "NNQ"),
        ("fsK", "rlWfrflF"),
        ("vF", "F"),
        ("hrN", "rfbrlbflN"),
        ("ifnD", "fimnD"),
    ],
)
def test_the_dialect(theirs, ours):
    assert translate(theirs) == ours
