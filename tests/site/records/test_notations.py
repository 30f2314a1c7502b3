"""Moves and positions as other programs write them."""

import json
import random

import cshogi
import cshogi.KI2
import pyffish
import pytest

import heterodox
from heterodox import IllegalMove, registry
from heterodox.records import Record, Turn, replay
from tests.support.outside import shared
from tests.support.records import BY_NAME, read, replayed

#: A game of each way of writing, among those that pyffish knows without a file.
USUAL = ["minishogi", "kyotoshogi", "dobutsu", "minixiangqi"]
OTHERS = ["shogi", "gorogoro", "torishogi", "euroshogi", "shoshogi", "janggi", "xiangqi", "shouse"]


def engines_game(game_id, plies, notation, fen=None, seed=0):
    """Random moves, with promotions and drops favoured, and pyffish's spelling of them."""
    chance, start, moves, ours = random.Random(seed), fen or pyffish.start_fen(game_id), [], []
    game = heterodox.start(game_id, start, {"auto_draw": False})
    while len(moves) < plies and not game.status.outcome:
        legal = sorted(game.moves())
        move = chance.choice([each for each in legal if each[-1] == "+"] or legal)
        if game_id == "shogi":
            cells = [f"{'ihgfedcba'[int(f) - 1]}{106 - ord(r)}" for f, r in cells_of(move)]
            moves.append(move[:2].replace("*", "@") * ("*" in move) + "".join(cells) + move[4:])
        else:
            moves.append(move)
        ours.append(move)
        game = game.move(move)
    return pyffish.get_san_moves(game_id, start, moves, False, notation), ours, game


def cells_of(usi):
    return [cell for cell in (usi[:2], usi[2:4]) if cell[0].isdigit()]


@pytest.mark.parametrize(
    "game_id", [*USUAL, *(pytest.param(each, marks=pytest.mark.slow) for each in OTHERS)]
)
def test_pgn_as_pychess_exports_it(game_id):
    sans, _, game = engines_game(game_id, 60, pyffish.NOTATION_SAN)
    tags = f'[Variant "{game_id.capitalize()}"]\n[FEN "{pyffish.start_fen(game_id)}"]\n\n'
    assert replayed(f"{tags}1. {' '.join(sans)} *").game.position() == game.position()


@pytest.mark.parametrize(
    ("game_id", "notation", "fen"),
    [
        ("minishogi", pyffish.NOTATION_SHOGI_HODGES_NUMBER, None),
        ("kyotoshogi", pyffish.NOTATION_SHOGI_HODGES, None),
        (
            "xiangqi",
            pyffish.NOTATION_XIANGQI_WXF,
            "3k5/9/2P3P2/2P3P2/2P6/9/2p6/2p6/9/4K4 w - - 0 1",
        ),
    ],
)
def test_moves_as_pyffish_spells_them(game_id, notation, fen):
    sans, moves, _ = engines_game(game_id, 40, notation, fen)
    game = heterodox.start(game_id, fen, {"auto_draw": False})
    for san, move in zip(sans, moves, strict=True):
        game = game.move(san)
        assert game.last().move == move


def test_every_popular_game_is_found_under_pychesss_name():
    names = json.loads(shared("variants/popular.json").read_text())
    assert [read(f'[Variant "{name.capitalize()}"]\n*')[0].game for name in names] == list(names)


@pytest.mark.parametrize("name", ["wxf", "chinese", "iccs"])
@pytest.mark.parametrize("fen", [None, "3k5/9/2P3P2/2P3P2/2P6/2p6/2p6/2p6/9/4K4 b - - 0 1"])
def test_xiangqi_is_written_in_its_own_notations(name, fen):
    _, moves, game = engines_game("xiangqi", 30, pyffish.NOTATION_SAN, fen)
    turns = [Turn(None, move) for move in moves]
    text = BY_NAME[name].write(Record(game="xiangqi", position=fen, entries=turns))
    assert replayed(text).game.position() == game.position()


def test_chinese_is_written_as_it_was_read():
    text = shared("games/untidy/xiangqi-chinese-utf8.pgn").read_text()
    written = BY_NAME["chinese"].write(read(text)[0])
    assert written.split("\n\n")[1].split() == text.split('"1-0"]')[1].split()


@pytest.mark.parametrize("games", [2, pytest.param(80, marks=pytest.mark.slow)])
def test_ki2_is_read_and_written_as_by_cshogi(games):
    for line in shared("games/shogi/lishogi.usi").read_text().splitlines()[:games]:
        board, game = cshogi.Board(), heterodox.start("shogi", options={"auto_draw": False})
        for usi in line.split():
            theirs = cshogi.KI2.move_to_ki2(board.move_from_usi(usi), board)
            ours = game.spell(usi, "ki2")
            assert game.move(ours).last().move == usi
            assert ours[2:] == theirs[1:].replace("　", "")[1 if "同" in theirs else 2 :]
            game = heterodox.load(game.dump()).move(theirs)
            assert game.last().move == usi
            board.push_usi(usi)


@pytest.mark.parametrize(
    ("game_id", "header", "moves", "board"),
    [
        ("minishogi", "5五将棋", "1 ３三角(25)", None),
        ("minishogi", "5五将棋", "1 ５三歩(54)\n2 １三歩(12)", "rbsgk/5/P3p/5/KGSBR"),
        ("kyotoshogi", "京都将棋", "1 ５四と(55)\n2 １二と(11)", "p+nks1/4l/5/L4/1SK+NP"),
        ("checkshogi", "王手将棋", "1 ７六歩(77)", "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/"),
        ("dobutsu", "平手", "1 ２二ひよこ(23)", "gle/1C1/3/ELG"),
    ],
)
def test_kif_as_lishogi_exports_it(game_id, header, moves, board):
    [record] = read(f"手合割：{header}\n手数----指手---------消費時間--\n{moves}\n")
    if board is None:
        assert "ply 1" in str(record)
    else:
        assert record.game == game_id
        assert replay(record).game.position().startswith(board)


@pytest.mark.parametrize(("text", "move"), [("D-2d", "2h2d"), ("H-7g", "8h7g"), ("G-5b", "5c5b")])
def test_a_promoted_man_goes_by_its_name(text, move):
    game = heterodox.start("shogi", "k8/9/4+P4/9/9/9/9/1+B5+R1/4K4 b - 1")
    assert game.move(text).last().move == move
    with pytest.raises(IllegalMove):
        game.move("D-7g")


def test_a_letter_is_not_taken_for_a_file_while_it_can_be_a_mans():
    game = heterodox.start("euroshogi", "k7/8/8/5+R2/3P4/8/8/4K3[] w - - 0 1")
    assert [game.move(text).last().move for text in ("Dd5", "D4D5")] == ["f5d5", "d4d5"]


@pytest.mark.parametrize("text", ["H2-E2", "C2=5", "c2.5", "炮二平五", "砲2平5", "H3-E3"])
def test_a_xiangqi_move(text):
    assert heterodox.start("xiangqi").move(text).last().move == "h3e3"


@pytest.mark.parametrize(
    ("game_id", "pasted", "ending"),
    [
        ("chess", "4k3/8/8/8/8/8/4P3/4K3_b_-_-_0_1", " b - - 0 1"),
        ("chess", "4k3/8/8/8/8/8/4P3/4K3%20b%20-%20-%200%201", " b - - 0 1"),
        ("chess", '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id "ending 1";', " w - - 0 1"),
        ("chess", "4k3/8/8/8/8/8/4P3/4K3 b - - hmvc 7; fmvn 30;", " b - - 7 30"),
        ("chess", "4k3/8/8/8/8/8/4P3/4K3 w - - 3 9 ;D1 6 ;D2 30", " w - - 3 9"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4_w_2P_4", " w 2P 4"),
    ],
)
def test_a_pasted_position(game_id, pasted, ending):
    assert heterodox.start(game_id, pasted).position().endswith(ending)


def test_the_duck_may_follow_the_king_into_the_record():
    game = registry.start("duck", "4k3/8/8/7Q/8/8/8/4K3 w - - 0 1")
    assert {game.move(text).last().move for text in ("Qxe8,a3", "h5e8,e8a3")} == {"h5e8"}
    for text in ("Qxe8,e1", "Qh6,e1"):
        with pytest.raises(IllegalMove):
            game.move(text)


@pytest.mark.parametrize("game_id", ["chess", "chess960", "crazyhouse", "capablanca", "berolina"])
def test_the_quick_reading_of_san_is_the_slow_ones(game_id):
    chance, game, quick = random.Random(1), heterodox.start(game_id, seed=1), 0
    referee, texts = game.referee, []
    while len(texts) < 90 and not game.status.outcome:
        after = game.move(chance.choice(sorted(game.moves())))
        texts.append(after.last().san)
        for text in texts:
            if step := referee.plain_san(game.now, text):
                assert referee.notation.read_turn(game.now, text)[0].step.text == step.text
                quick += 1
        game = after
    assert quick > 40
