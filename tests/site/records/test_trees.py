"""A record is a tree with its notes, and keeps them on its way through the formats."""

import io

import chess.pgn
import cshogi.KIF
import pytest
from attrs import evolve

from heterodox import records
from heterodox.records import BadRecord, Record, Turn, losses, replay, resolve
from heterodox_site.records.formats import FORMATS
from tests.support.outside import shared
from tests.support.records import BY_NAME, read, replayed

KIF = """棋戦：練習
開始日時：2020/01/02 03:04:05
手合割：平手
手数----指手---------消費時間--
*始め
1 ７六歩(77) ( 1:02/00:01:02)
*一行目
*二行目
2 ３四歩(33)+
3 ２六歩(27)+
4 投了

変化：3手
3 ２二角成(88)
4 同　銀(31)+

変化：4手
4 同　飛(82)
5 千日手

変化：2手
*居飛車
2 ８四歩(83)+

変化：2手
2 ４二飛(82)
"""


def shape(line):
    return [
        (turn.move, *map(shape, turn.variations)) if turn.variations else turn.move for turn in line
    ]


def their_tree(game):
    """Every node that python-chess sees, with its depth, in order."""
    found, waiting = [], [(0, game)]
    while waiting:
        depth, node = waiting.pop()
        found.append((depth, node.move, node.nags, depth and node.starting_comments, node.comments))
        waiting += [(depth + 1, each) for each in node.variations]
    return found


@pytest.mark.parametrize("limit", [10, pytest.param(None, marks=pytest.mark.slow, id="all")])
@pytest.mark.parametrize("name", ["dortmund", "lichess"])
def test_python_chess_sees_the_same_tree_and_tags(name, limit):
    data = shared(f"games/chess-{name}.pgn").read_bytes()
    original, found = (
        io.StringIO(data.decode("cp1252" if name == "dortmund" else "utf-8"), newline=None),
        read(data)[:limit],
    )
    for record in found:
        text = BY_NAME["pgn"].write(resolve(record).record)
        theirs, ours = chess.pgn.read_game(original), chess.pgn.read_game(io.StringIO(text))
        assert not ours.errors
        assert their_tree(ours) == their_tree(theirs)
        assert dict(ours.headers) == dict(theirs.headers)
        assert losses(record, BY_NAME["pgn"], text) == []


def test_where_notes_belong():
    [record] = read("{a} 1. e4!? $14 {b} ({c} 1. d4 ; d\n d5 (1... f5?)) {e} e5 +- 1-0 {f}")
    first, second = record.entries
    assert (record.comments, first.glyphs, first.comments) == (("a",), (5, 14), ("b", "e"))
    assert shape(record.entries) == [("e4", ["d4", ("d5", ["f5"])]), "e5"]
    assert first.variations[0][0] == Turn(None, "d4", preface=("c",), comments=("d",))
    assert (second.glyphs, second.comments) == ((18,), ("f",))


def test_a_variation_may_show_a_threat_by_a_null_move():
    [record] = read("1. e4 e5 2. Qh5 Nc6 (2... Z0 3. Qxe5+) *")
    assert "( 2... -- 3. Qxe5+ )" in BY_NAME["pgn"].write(resolve(record).record)
    with pytest.raises(BadRecord, match="in check"):
        replayed("1. e4 f5 2. Qh5+ g6 (2... --) *")


def test_variations_lie_only_so_deep():
    def nested(depth):
        return read("1. e4 " + "(1. d4 " * depth + ")" * depth)[0]

    assert replay(nested(100)).plies == 1
    assert "at most 100 deep" in str(nested(5000))


@pytest.mark.parametrize("name", ["pgn", "kif", "ki2", "csa"])
@pytest.mark.parametrize(
    "said",
    ["} 2. P-2f {", "a\\", "[%forfeit 0 x]", '\n[Event "x"]\n', "\n2 投了\n%TORYO", "\x1b[2J"],
)
def test_a_comment_stays_a_comment(name, said):
    turns = [Turn(0, "7g7f", comments=(said,)), Turn(1, "3c3d", comments=("}",))]
    text = BY_NAME[name].write(Record(game="shogi", entries=turns))
    end = replayed(text)
    assert (end.plies, end.result in (None, "*"), "\x1b" in text) == (2, True, False)


def test_a_comment_does_not_change_the_format():
    said = "see\n▲２六歩\n+2726FU\nSTART{"
    text = BY_NAME["pgn"].write(Record(game="shogi", entries=[Turn(0, "7g7f", comments=(said,))]))
    assert read(text)[0].entries[0].comments == (said,)


def test_kifs_variations_comments_and_times():
    [record] = read(KIF)
    assert shape(record.entries) == [
        "7g7f",
        ("3c3d", ["8c8d"], ["8b4b"]),
        ("2g2f", ["8h2b+", ("3a2b", ["8b2b"])]),
    ]
    assert record.entries[0].comments == ("[%emt 0:01:02]", "一行目\n二行目")
    assert (record.comments, record.entries[1].variations[0][0].preface) == (("始め",), ("居飛車",))
    assert record.tags == {"Event": "練習", "Date": "2020.01.02", "Time": "03:04:05"}


@pytest.mark.parametrize(
    ("name", "lost"),
    [
        ("kif", []),
        ("pgn", []),
        ("ki2", ["clock times"]),
        ("csa", ["variations"]),
        ("json", ["variations", "comments", "clock times"]),
    ],
)
def test_a_conversion_says_what_it_loses(name, lost):
    record = resolve(read(KIF)[0]).record
    text = BY_NAME[name].write(record)
    assert losses(record, BY_NAME[name], text) == lost
    if not lost:
        again = resolve(read(text)[0]).record
        assert (again.entries, again.comments) == (record.entries, record.comments)


def test_cshogi_reads_our_times_and_comments():
    parsed = cshogi.KIF.Parser.parse_str(BY_NAME["kif"].write(read(KIF.split("\n\n")[0])[0]))
    assert (parsed.times[0], parsed.comments[0]) == (62, "一行目\n二行目")


def test_a_variation_where_the_line_has_ended():
    [record] = read("1 ７六歩(77)\n2 中断+\n変化：2手\n2 ３四歩(33)\n")
    assert shape(record.entries) == [("7g7f", ["7g7f", "3c3d"])]


@pytest.mark.parametrize(
    "text",
    [
        "1 ７六歩(77)\n2 ５五歩打\n3 反則勝ち",
        "1 ７六歩(77)\n2 ５五歩打\n3 反則負け",
        "▲７六歩 △５五歩\nまで2手で後手の反則負け",
        "PI\n+\n+7776FU\n-0055FU\n%ILLEGAL_MOVE",
        "PI\n+\n+7776FU\n%ILLEGAL_MOVE",
    ],
)
def test_a_foul_loses_and_is_not_played(text):
    [record] = read(text)
    for each in (text, BY_NAME["kif"].write(record), BY_NAME["csa"].write(record)):
        assert (replayed(each).plies, replayed(each).result) == (1, "1-0")


def test_an_illegal_move_is_no_foul_unless_the_record_says_so():
    with pytest.raises(BadRecord, match=r"ply 2 \(P\*5e\)"):
        replayed("1 ７六歩(77)\n2 ５五歩打\n3 投了")


@pytest.mark.parametrize("name", ["pgn", "kif", "csa", "usi", "json"])
def test_games_come_before_the_file_has_been_read(name):
    record = evolve(read(KIF)[0], players=["A" * 5000, "B"], position=None)
    text = BY_NAME[name].write(record).encode()
    file = io.BytesIO(text * (count := 300_000 // len(text)))
    games = records.stream(file, FORMATS)
    first = next(games)
    assert file.tell() < 200_000
    assert [len(each.entries) for each in (first, *games)] == [3] * count
