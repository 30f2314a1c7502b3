"""Published games replay to the positions that independent libraries reach."""

import io
import re

import chess.pgn
import cshogi
import cshogi.CSA
import cshogi.KIF
import pyffish
import pytest

from heterodox.records import BadRecord, replay
from heterodox.system.text import decode
from tests.support.outside import shared
from tests.support.records import read, replayed

#: File, game, and how many games its source says that it holds.
KNOWN_TO_PYTHON_CHESS = [
    ("chess-dortmund", "chess", 193),
    ("chess-morphy", "chess", 211),
    ("chess-lichess", "chess", 47),
    ("chess-zero-castling", "chess", 1),
    ("chess960", "chess960", 20),
    ("crazyhouse-fics", "crazyhouse", 83),
    ("crazyhouse-lichess", "crazyhouse", 1),
    ("atomic", "atomic", 10),
    ("antichess", "antichess", 2),
    ("horde", "horde", 11),
    ("racing-kings", "racing-kings", 1),
    ("three-check", "three-check", 4),
]
KNOWN_TO_PYFFISH = [
    ("seirawan", 110),
    ("grand", 1),
    ("gothic", 6),
    ("capablanca", 16),
    ("xiangqi", 17),
]
a_few_or_all = pytest.mark.parametrize(
    "limit", [3, pytest.param(None, marks=pytest.mark.slow, id="all")]
)


def placement(fen):
    return re.split(r"[ \[]", fen)[0].replace("~", "")


@a_few_or_all
@pytest.mark.parametrize(("name", "game", "count"), KNOWN_TO_PYTHON_CHESS)
def test_pgn_against_python_chess(name, game, count, limit):
    data = shared(f"games/{name}.pgn").read_bytes()
    found = read(data)
    assert len(found) == count
    assert not [each for each in found if isinstance(each, BadRecord)]
    text = data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    stream = io.StringIO(text.replace("Anti-chess", "Antichess"))
    for record in found[:limit]:
        expected, end = chess.pgn.read_game(stream), replay(record)
        assert not expected.errors
        assert (end.game.info.id, end.plies) == (game, len(list(expected.mainline_moves())))
        assert placement(end.game.position()) == placement(expected.end().board().fen())
        assert end.result == expected.headers["Result"]


@a_few_or_all
@pytest.mark.parametrize(("game", "count"), KNOWN_TO_PYFFISH)
def test_pgn_against_pyffish(game, count, limit):
    data = shared(f"games/{game}.pgn").read_bytes()
    found = read(data)
    texts = decode(data, "latin-1").split("[Event ")[1:]
    assert len(found) == len(texts) == count
    for record, text in zip(found[:limit], texts, strict=False):
        end = replay(record)
        *words, result = text.split("\n\n", 1)[1].split()
        plies = sum(not word.endswith(".") for word in words)
        assert (end.game.info.id, end.plies, end.result) == (game, plies, result)
        if game in ("gothic", "capablanca"):
            moves = [word for word in words if not word.endswith(".")]
            fen = pyffish.get_fen(game, record.position, moves)
            assert placement(end.game.position()) == placement(fen)


def test_odd_syntax():
    found = read(shared("games/chess-odd-syntax.pgn").read_bytes())
    assert str(found.pop(6)) == "ply 2: -- is a null move, and a player may not pass"
    ends = [replay(record) for record in found]
    assert [end.plies for end in ends] == [7, 4, 8, 56, 2, 8, 8, 1, 1, 3, 7, 1, 3, 5]
    assert [end.result for end in ends[:4]] == ["1-0", "*", "1/2-1/2", "0-1"]


# The first file says 1-0 because White mates on board B, but that is a win for the second team.
@pytest.mark.parametrize(
    ("number", "result"), [(1934301, "0-1"), (1934461, "0-1"), (1934587, "1-0")]
)
def test_bpgn(number, result):
    text = shared(f"games/bughouse/{number}.bpgn").read_text()
    end = replayed(text)
    assert (end.game.info.id, end.result) == ("bughouse", result)
    assert end.plies == len(re.findall(r"\d[AaBb]\. ", text))
    assert bool(end.game.status.outcome) == ("checkmated" in text)


def assert_ends_as(end, sfen, moves):
    board = cshogi.Board(sfen)
    for move in moves:
        assert board.push_usi(move if isinstance(move, str) else cshogi.move_to_usi(move))
    ours = cshogi.Board(end.game.position())
    assert (end.plies, ours.sfen().split()[:3]) == (len(moves), board.sfen().split()[:3])


@pytest.mark.parametrize("encoding", ["cp932", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("20081220kyoochi", "1-0"),
        ("jt201409130101", "1-0"),
        ("oui201407080101", "0-1"),
        ("ryuou201409020101", "1-0"),
    ],
)
def test_kif(name, result, encoding):
    text = shared(f"games/shogi/{name}.kif").read_bytes().decode("cp932")
    expected = cshogi.KIF.Parser.parse_str(text)
    end = replayed(text.encode(encoding))
    assert_ends_as(end, expected.sfen, expected.moves)
    assert end.result == result


def test_csa():
    text = shared("games/shogi/2005_GPS_K-SHOGI.csa").read_text()
    [expected] = cshogi.CSA.Parser.parse_str(text)
    end = replayed(text)
    assert_ends_as(end, expected.sfen, expected.moves)
    assert end.result == "1-0"


@a_few_or_all
def test_usi(limit):
    text = shared("games/shogi/lishogi.usi").read_text()
    found = read(text)
    assert len(found) == 80
    for record, line in zip(found[:limit], text.splitlines(), strict=False):
        assert_ends_as(replay(record), cshogi.STARTING_SFEN, line.split())
