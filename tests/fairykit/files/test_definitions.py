"""What each key of a variant file does."""

import pytest

from fairykit import library
from fairykit.files import build, games
from fairykit.files.men import kind_named
from heterodox import registry
from tests.support.definitions import arrange, begin, mistake, moves_from
from tests.support.positions import play, refusal, result
from tests.support.renders import assert_drawable

LOS_ALAMOS = {
    "board": {"width": 6, "height": 6, "pawn_rank": False},
    "array": "RNQKNR",
    "pieces": {"B": False},
    "castling": False,
}


def test_the_words_become_the_info():
    text = 'id = "ours"\nname = "Ours"\nabout = "Play\\nwell."\ncredit = "Us"\nbase = "kriegspiel"'
    info = build(text, "unused").info
    assert (info.id, info.name, info.rules, info.credit) == ("ours", "Ours", "Play well.", "Us")
    assert info.hidden


def test_the_default_base_is_chess():
    chess = registry.rules("chess").spec
    assert (games.ORTHODOX.start, games.ORTHODOX.army) == (chess.start, chess.army)
    assert all(
        games.same_rule(*pair) for pair in zip(games.ORTHODOX.rules, chess.rules, strict=True)
    )


def test_the_bases_options_are_fixed():
    scottish = begin(base="progressive", options={"rules": "scottish"})
    assert play(scottish, "e4 e6,d6 Bb5").status.to_move == {1}
    assert "check" in refusal(play(begin(base="progressive"), "e4 e6,d6"), "Bb5")


@pytest.mark.parametrize(
    "array",
    [
        "RNQKNR",
        "r n q k n r",
        "rnqknr/pppppp/6/6/PPPPPP/RNQKNR",
        "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1",
        "\n r n q k n r\n p p p p p p\n . . . . . .\n ......\nPPPPPP\nRNQKNR\n",
        ["rnqknr", "pppppp", "6", "......", "PPPPPP", "RNQKNR"],
        {"a1 f1": "R", "b1 e1": "N", "c1": "Q", "d1": "K", "a2 b2 c2 d2 e2 f2": "P"}
        | {"a6 f6": "r", "b6 e6": "n", "c6": "q", "d6": "k", "a5 b5 c5 d5 e5 f5": "p"},
    ],
)
def test_every_way_to_write_an_array(array):
    game = begin(**LOS_ALAMOS | {"array": array})
    assert game.position() == "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1"
    assert len(list(game.moves())) == 6 + 4


def test_a_taller_board_keeps_the_array_and_castling():
    assert begin(board="8x10").position() == (
        "rnbqkbnr/pppppppp/8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    )


def test_a_mask_is_the_same_as_holes():
    mask = ["." * 8] * 3 + ["...#...."] + ["." * 8] * 4
    for board in ({"mask": mask}, {"holes": "d5"}, {"holes": ["d5"]}):
        game = play(begin(board=board), "d4")
        assert "/3*4/" in game.position()
        assert moves_from(game, "d7") == {"d6"}


def test_a_setting_changes_only_that_of_the_bases_board():
    rook = arrange({"base": "cylinder", "board": {"height": 9}}, "Ke1 Ra3 b3 | Ke9")
    assert {"h3", "c3", "a9"} <= moves_from(rook, "a3")


def test_the_largest_board():
    game = begin(board="32x32", array="R15K14R")
    assert moves_from(game, "af2") == {"af3", "af4"}
    assert {"c1", "ae1"} <= moves_from(game, "q1")
    assert_drawable(game.render())


def test_a_games_board_brings_its_seats():
    game = begin(base="crazyhouse", board="three-player")
    assert game.info.seats == 3


@pytest.mark.parametrize("moves", ["nightrider", "Nightrider", "NN", "pocket-mutation:nightrider"])
def test_every_way_to_name_a_piece(moves):
    game = begin(pieces={"N": moves})
    assert moves_from(game, "b1") == {"a3", "c3", "d5", "e7"}


def test_a_replaced_king_and_pawn_keep_their_roles():
    definition = {"pieces": {"K": "KN", "P": "mfFcfW"}}
    game = arrange(definition, "Ke1 b7 | Kh6 Re8")
    assert moves_from(game, "e1") == {"d1", "f1", "d2", "f2", "c2", "g2", "d3", "f3"}
    assert "b7a8q" in arrange(definition, "Ke1 b7 | Kh6").moves()


def test_glyphs():
    pieces = {"N": "NW", "B": {"glyph": "象"}, "R": {"glyph": "inverted chess:rook"}}
    legend = begin(pieces=pieces | {"Q": {"glyph": "chess:rook+chess:knight"}}).render()["legend"]
    assert [legend[key][1]["text"] for key in ("wN", "wB")] == ["N", "象"]
    assert legend["wR"]["rotate"] == 180
    assert [layer["name"].split("-")[1] for layer in legend["wQ"]] == ["rook", "knight"]


def test_a_man_brings_the_rule_that_gives_it_its_powers():
    game = arrange({"pieces": {"M": "shabel:draughtsman"}}, "Ke1 Mc3 | Ke8 d4")
    assert list(game.moves()) == ["c3e5"]


def is_chess_like(game_id):
    return game_id != "custom" and not isinstance(registry.rules(game_id), type)


@pytest.mark.parametrize("game_id", list(filter(is_chess_like, registry.ids())))
def test_every_games_pieces_can_be_named(game_id):
    for kind in games.parts_of(game_id).army:
        assert kind_named(f"{game_id}:{kind.letter}").moves == kind.moves
        assert kind_named(f"{game_id}:{kind.name}").name == kind.name


@pytest.mark.slow
def test_every_library_piece_can_be_named():
    for entry in library.entries():
        piece = {"moves": entry.id, "royal": False}
        if entry.id.startswith(("unicorn", "balloon")):
            assert "has no meaning on this board" in mistake({"pieces": {"X": piece}})
        else:
            referee = build({"pieces": {"X": piece}}, "mine").referee()
            assert referee.army.kind("X").name == entry.kind.name


@pytest.mark.parametrize("to", ["RN", "r, n", ["rook", "N"], {"to": "R N"}])
def test_promotion_choices(to):
    assert moves_from(arrange({"promotion": to}, "Ke1 a7 | Kh6"), "a7") == {"a8r", "a8n"}


def test_promotion_zones():
    definition = {"promotion": {"to": "Q", "optional": 3}}
    game = arrange(definition, "Ke1 a7 b5 c4 | Kh6")
    assert [moves_from(game, cell) for cell in ("a7", "b5", "c4")] == [
        {"a8q"},
        {"b6", "b6q"},
        {"c5"},
    ]
    assert moves_from(arrange({"promotion": False}, "Ke1 a7 | Kh6"), "a7") == {"a8"}


def test_inherited_promotion_and_castling_forget_what_is_gone():
    definition = {"base": "antichess", "pieces": {"R": False}, "array": "NNBQKBNN"}
    assert moves_from(arrange(definition, "a7 | Kh6"), "a7") == {"a8q", "a8b", "a8n", "a8k"}
    assert " w - " in begin(pieces={"R": False}, array="NNBQKBNN").position()
    assert " w - " in begin(board="3x8", array="RKR").position()


def test_castling_settings():
    game = begin(board="9x8", array="R3K3R", castling={"short": -3, "long": False})
    assert " w Kk " in game.position()
    assert play(game, "O-O").position().split()[0].endswith("/R4RK2")


@pytest.mark.parametrize(
    "rules",
    [
        [{"name": "check-count", "checks": 1}],
        {"CheckCount": {"checks": 1}},
        [{"three-check:check_count": {"checks": 1}}],
    ],
)
def test_every_way_to_set_a_rule(rules):
    assert result(play(begin(rules=rules), "e4 f5 Qh5")) == "1-0"


def test_a_rule_can_be_dropped():
    assert "e5d6" not in play(begin(without=["en-passant"]), "e4 a6 e5 d5").moves()


def test_a_lone_knight_draws_only_while_the_game_is_orthodox():
    assert result(arrange({"base": "chess", "array": "NNBQKBNN"}, "Ke1 Nb1 | Ke8")) == "1/2-1/2"
    assert result(arrange({"base": "chess", "pieces": {"N": "RN"}}, "Ke1 Nb1 | Ke8")) is None
