"""Records as people keep them."""

import json

import pytest

from heterodox import records
from heterodox.records import BadRecord, replay
from heterodox_site.records.formats import FORMATS
from tests.support.outside import shared
from tests.support.records import read, replayed

KINDS = [
    *("ki2", "chu-kif", "tagless-games", "forfeit-result", "xiangqi-game-tag", "xiangqi-iccs"),
    *("xiangqi-chinese", "xiangqi-chinese-gbk", "xiangqi-wxf-file", "xiangqi-tandem", "tsume"),
    *("foul", "stale-castling", "chess960-untagged", "seirawan960", "no-numbers", "forum-wrapper"),
]


def summary(record):
    end = replay(record)
    board = end.game.position().split()[0]
    result = None if end.result == "*" else end.result
    return {"game": end.game.info.id, "plies": end.plies, "board": board, "result": result}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_read_and_survives_every_format(kind):
    cases = map(json.loads, shared("games/untidy/expected.jsonl").read_text().splitlines())
    case = next(each for each in cases if each["kind"] == kind)
    found = read(shared(f"games/untidy/{case['file']}").read_bytes())
    assert [summary(record) for record in found] == case["games"]
    for record, expected in zip(found, case["games"], strict=True):
        for each in FORMATS:
            holds = record.game in each.games or not each.games
            if holds and each.name != "usi" and (each.name != "json" or expected["result"]):
                [again] = read(each.write(records.resolve(record).record))
                assert summary(again) == expected, each.name


def test_an_illegal_move_in_a_variation_is_placed():
    with pytest.raises(BadRecord, match=r"^variation at ply 3, ply 5 \(Ke3\)"):
        replayed("1. e4 e5 2. Nf3 (2. Bc4 Nf6 3. Ke3 d5) 2... Nc6 *")


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        ("1. e4 e5 2. Nf3\n1. d4 d5\n1.c4", [3, 2, 1]),
        ("1. e4 e5 2. Nf3 1. d4", [3, 1]),
        ("e4 e5 Nf3\n\nd4 d5 c4 e6\n", [3, 4]),
        ("e4 e5 1-0\nd4 d5 0-1\n", [2, 2]),
        ('[Event "x"]\n\n1. e4 e5\n\n1. d4\n', [2, 1]),
        ("Two games\n\n1. e4\n1... e5\n\nThe second\n\n1. d4 *", None),
        ("See move 2. It lost: [pgn]1. e4 e5[/pgn] (why?) 3. So\n[PGN]1. d4 *[/PGN]", [2, 1]),
        ("```pgn\n1. e4 e5\n```\n", [2]),
    ],
)
def test_where_games_part(text, plies):
    if plies is None:
        with pytest.raises(BadRecord, match=r"ply 3 \(The\)"):
            replay(read(text)[0])
    else:
        assert [replay(record).plies for record in read(text)] == plies


@pytest.mark.parametrize(
    ("stated", "result"),
    [("+--", "1-0"), ("--+", "0-1"), ("+/-", "1-0"), ("-:+", "0-1"), ("1-0 ff", "1-0"), ("?", "*")],
)
def test_results_by_default(stated, result):
    assert replayed(f'[Result "{stated}"]\n').result == result


def test_a_result_that_cannot_be_read_is_an_error():
    assert "the result 'won'" in str(read('[Result "won"]\n1. e4')[0])


@pytest.mark.parametrize(
    ("board", "game", "rights"),
    [
        ("r5k1/8/8/8/8/8/8/R5K1", "chess", "-"),
        ("r3k2r/8/8/8/8/8/8/R3K1R1", "chess", "Qkq"),
        ("1r2k1r1/8/8/8/8/8/8/1R2K1R1", "chess960", "KQkq"),
    ],
)
def test_castling_rights_that_the_position_cannot_have(board, game, rights):
    end = replayed(f'[FEN "{board} w KQkq - 0 1"]\n*')
    assert (end.game.info.id, end.game.position().split()[2]) == (game, rights)


def test_seirawan960_with_rights_by_file():
    fen = "rk5r/8/8/8/8/8/8/RK5R[HEhe] w ABHabh - 0 1"
    end = replayed(f'[Variant "Seirawan960"]\n[FEN "{fen}"]\n1. O-O/Eh1')
    assert end.game.position().startswith("rk5r/8/8/8/8/8/8/R4RKC[")


@pytest.mark.parametrize(
    "text",
    [
        "1. C2=5 h8+7 2. H2+3",
        "1. h2e2 h9g7 2. h0g2",
        "1. 炮二平五 馬８進７ 2. 傌二進三",
        '[Variant "xiangqi"]\n1. Che2 Hg7 2. Hg2',
        '[Variant "Xiangqi"]\n1. Che3 Hg8 2. Hg3',
        "FORMAT\tWXF\nGAME\nRED a;;;\n/*a note*/\nSTART{\n 1. C2.5 H8+7!! !!2. H2+3\n}END",
    ],
)
def test_one_xiangqi_opening_in_each_notation(text):
    board = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB1R b"
    assert replayed(text).game.position().startswith(board)


def test_an_encoding_is_named():
    data = '[Game "Chinese Chess"]\n[Red "胡榮華"]\n1. 炮二平五 馬８進７'.encode("big5")
    [record] = records.read(data, FORMATS, "big5")
    assert (record.players[0], replay(record).plies) == ("胡榮華", 2)
    for name, reason in (("utf-8", "not in utf-8"), ("klingon", "no text encoding")):
        with pytest.raises(BadRecord, match=reason):
            records.read(data, FORMATS, name)


def test_playstrategys_tags_and_coordinates():
    tags = '[P1 "a"]\n[P2 "b"]\n[Variant "Mini Shogi"]\n\n'
    [record] = read(tags + "1. e1e4 d5d4 2. e4e5R *")
    assert (record.game, record.players) == ("minishogi", ["a", "b"])
    [record] = read(tags + "1. d1c2 a5a4 2. c2a4 c5c4 3. a4b5H *")
    assert replay(record).game.position().startswith("1+B1gk/2s1p/")


def test_the_rest_of_the_game_tells_which_soldier_moved():
    opening = '[FEN "3k5/9/9/2P6/9/2P6/9/9/9/4K4 w - - 0 1"]\n1. P7+1 K4+1'
    # Only a soldier that is across the river can step aside, so the rear one must have crossed.
    assert replayed(f"{opening} 2. P-=8").game.position().startswith("9/3k5/9/2P6/1P7/9/")
    with pytest.raises(BadRecord, match="ambiguous"):
        replayed(opening)
