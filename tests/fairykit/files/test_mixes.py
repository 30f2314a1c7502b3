"""Rules on boards that they were not written for."""

import json
import re

import pyffish
import pytest

import heterodox
from fairykit.files import build, games
from heterodox.conformance import check
from tests.support.definitions import arrange, begin, mistake, moves_from
from tests.support.oracles import Pyffish, assert_agrees
from tests.support.positions import play, refusal, result

ATOMIC_CYLINDER = {"base": "cylinder", "rules": ["atomic"]}
HEX_HOUSE = {"base": "crazyhouse", "board": "glinski"}
GOTHIC_CHECKS = {"base": "gothic", "rules": ["three-check"]}
PROGRESSIVE_KLEIN = {"base": "klein", "rules": ["progressive"]}


def men(game):
    board = game.referee.board
    return {board.names[cell]: man.text for cell, man in enumerate(game.now.cells) if man}


def test_an_explosion_crosses_the_seam():
    game = arrange(ATOMIC_CYLINDER, "Ke1 Ra1 | Ke8 Na5 Bh6 h4 Ng5")
    assert men(play(game, "a1a5")) == {"e1": "K", "e8": "k", "h4": "p", "g5": "n"}
    assert result(play(arrange(ATOMIC_CYLINDER, "Ke1 Ra1 | Kh6 Na5"), "a1a5")) == "1-0"
    assert "your own king" in refusal(arrange(ATOMIC_CYLINDER, "Kh4 Ra1 | Ke8 Na5"), "a1a5")


def test_atomic_kings_touch_across_the_seam():
    assert "e2e3" in arrange(ATOMIC_CYLINDER, "Ka4 e2 | Kh4 Ra8").moves()
    assert "e2e3" not in arrange(ATOMIC_CYLINDER, "Ka4 e2 | Kg4 Ra8").moves()


def test_bishops_can_meet_where_a_seam_changes_their_colour():
    definition = {"base": "atomic", "board": "mobius"}
    assert result(arrange(definition, "Kd1 Ba2 | Kd8 Ba5")) is None
    assert result(arrange({"base": "atomic"}, "Kd1 Ba2 | Kd8 Ba5")) == "1/2-1/2"


def test_hexagonal_drops():
    game = arrange(HEX_HOUSE, "Kg1 | Kg10", hand="NP")
    drops = [move for move in game.moves() if "@" in move]
    # 91 cells less two kings; a pawn also keeps off the 11 last cells and the 7 behind its
    # own line, of which the kings are on two.
    assert [sum(move[0] == letter for move in drops) for letter in "NP"] == [89, 73]
    assert "cannot be dropped" in refusal(game, "P@a6")


def test_a_hexagonal_capture_fills_the_hand():

    game = play(arrange(HEX_HOUSE, "Kb3 f10 | Kl2 Rf5", "w - - 0 1", hand=""), "f10f11q f5f11")
    assert "[p]" in game.position()


def test_the_third_check_wins_gothic_chess():
    # The chancellor checks as a knight, then as a rook, and the archbishop as a bishop.
    game = arrange(GOTHIC_CHECKS, "Kf1 Ce4 Aa1 | Kf8")
    game = play(game, "e4e6 f8g8 e6g6 g8f7")
    assert " 1+3 " in game.position()
    assert result(play(game, "a1b3")) == "1-0"


def test_a_series_crosses_the_flipped_seam():
    # The rook leaves by b1, comes back on f8, and goes on along the eighth rank.
    game = arrange(PROGRESSIVE_KLEIN, "Kd4 Rb2 b3 a2 c2 | Kd6", "w - - 0 3")
    assert men(play(game, ["b2f8,f8a8,b3b4"]))["a8"] == "R"
    assert "only the last move" in refusal(game, "b2f6,b3b4,b4b5")
    assert play(game, ["b3b4,a2a3,b2f6"]).status.lines[0] == ("Check", "Black is in check")


@pytest.mark.parametrize(
    "definition", [ATOMIC_CYLINDER, HEX_HOUSE, GOTHIC_CHECKS, PROGRESSIVE_KLEIN], ids=json.dumps
)
def test_the_worked_mixes_conform(definition):
    check("custom", options={"definition": definition}, seeds=[1], plies=5, breadth=2)


def test_a_mix_is_the_same_whichever_game_is_the_base():
    other_way = begin(base="atomic", rules=["cylinder"])
    assert set(play(other_way, "h4 a5").moves()) == set(
        play(begin(**ATOMIC_CYLINDER), "h4 a5").moves()
    )
    assert "a5" in moves_from(play(other_way, "h4 a5"), "h4")


def test_the_umpire_serves_other_men_and_boards():
    game = begin(base="gothic", rules=["kriegspiel"])
    assert game.view(1).position().startswith("rnbqckabnr/pppppppppp/10/10/10/10/10/10 ")
    assert refusal(game, "j2i3") == "the umpire says no"


def test_a_pawn_may_become_a_second_king_where_there_is_no_check():
    game = play(arrange({"promotion": "QK", "rules": ["king-capture"]}, "Ka1 a7 | Kh8"), "a7a8k")
    assert men(heterodox.load(game.dump())) == {"a1": "K", "a8": "K", "h8": "k"}


@pytest.mark.parametrize(
    ("definition", "position", "turn"),
    [
        # The explosion takes Black's last king.
        ({"base": "atomic", "rules": ["way-of-the-knight"]}, "Ka1 Rh1 | Kg8 h7", "h1h7"),
        # It takes both sides' last rooks, and the mover wins.
        (
            {"base": "atomic", "rules": [{"name": "extinction", "kinds": ["R"]}]},
            "Ka1 Rh1 | Kc8 Rh7",
            "h1h7",
        ),
    ],
)
def test_the_last_position_of_a_mix_reads_back(definition, position, turn):
    text = play(arrange(definition, position), turn).position()
    assert result(heterodox.start("custom", text, {"definition": definition})) == "1-0"


@pytest.mark.parametrize("games", [("horde", "pocket-mutation"), ("pocket-mutation", "horde")])
def test_a_horde_keeps_its_double_step_where_any_pawn_may_stand_on_its_first_rank(games):
    game = arrange({"base": games[0], "rules": [games[1]]}, "a1 | Ke8 h8", hand="")
    assert {"a1a2", "a1a3"} <= set(game.moves())


@pytest.mark.parametrize("games", [("duck", "magnetic"), ("magnetic", "duck")])
def test_the_duck_moves_once_and_after_a_late_promotion(games):
    game = arrange({"base": games[0], "rules": [games[1]]}, "Kh1 Ra1 c6 | Kh8")
    assert men(play(game, ["a1c1,c8=Q,@d4"])) == {
        "h1": "K",
        "c1": "R",
        "c8": "Q",
        "h8": "k",
        "d4": "*",
    }


def test_a_pawn_is_not_converted_where_it_could_never_move():
    # The rook that goes to d1 makes co-squares of d5 and a1 with its partner on a5.
    definition = {"base": "conversion", "without": ["no-back-pawns"]}
    game = arrange(definition, "Kh3 a1 Nd5 | Kh8 Ra5 Rd2", "b - - 0 1")
    after = men(heterodox.load(play(game, "d2d1").dump()))
    assert (after["d5"], after["a1"]) == ("n", "P")


def test_a_pushed_rook_of_a_shuffled_array_remembers_its_cell():
    options = {"definition": {"base": "dynamo", "rules": ["chess960"]}}
    game = heterodox.start("custom", "1k6/8/8/8/8/8/8/Q1R1K3 w C - 0 1", options)
    game = heterodox.load(play(game, ["a1b1&c1d1"]).dump())
    assert game.position().endswith(" b - - 1 1 unmoved:d1c1,e1")


@pytest.mark.parametrize(
    ("definition", "reason"),
    [
        ({"base": "kriegspiel", "rules": ["drops"]}, "only their own plain moves"),
        ({"base": "kriegspiel", "board": "torus"}, "needs a rectangle for two, without seams"),
        ({"base": "kriegspiel", "pieces": {"R": "pR"}}, "who sees no enemy cannot try"),
        ({"rules": ["kriegspiel:umpire"]}, "refusals, which give no reason"),
        ({"base": "xiangqi", "rules": ["magnetic"]}, "only their own plain moves"),
        ({"base": "four-handed", "rules": ["overloader-restorer"]}, "both mark men with !"),
        ({"base": "three-player", "rules": ["atomic"]}, "two seats only"),
        ({"base": "glinski", "rules": ["chess960"]}, "only the orthodox back ranks"),
        ({"base": "glinski", "rules": ["horde"]}, "an array of its own"),
        ({"promotion": "QK"}, "a pawn cannot promote to a king"),
        ({"base": "extinction", "rules": ["check"]}, "a pawn cannot promote to a king"),
        ({"base": "line-chess", "rules": ["waiting-check"]}, "make or unmake a king"),
        ({"base": "avalanche", "rules": ["duck"]}, "a turn to be a single move"),
        ({"base": "chu-shogi", "rules": ["pocket-mutation"]}, "only their own plain moves"),
        ({"base": "tavreli", "rules": ["promotion"]}, "what a pawn becomes"),
        ({"base": "haynie", "rules": ["way-of-the-knight"]}, "there is no man"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_mix_is_refused_with_its_reason(definition, reason):
    assert reason in mistake(definition)


def test_a_hint_does_not_load_a_faulty_game_over_and_over(monkeypatch):
    loads = []

    def faulty(name):
        loads.append(name)
        return build({"rules": ["no-such-rule"]}, name)

    monkeypatch.setattr(games.registry, "ids", lambda: ["one", "two"])
    monkeypatch.setattr(games.registry, "rules", faulty)
    monkeypatch.setattr(games, "is_game", lambda name: False)
    assert "there is no rule" in mistake({"rules": ["no-such-rule"]})
    assert loads == ["one", "two"]


#: For each mix, Fairy-Stockfish's parent variant and what it adds.
ORACLES = {
    "gothicchecks": (GOTHIC_CHECKS, "gothic", "checkCounting = true"),
    "gothicatomic": (
        {"base": "gothic", "rules": ["atomic"]},
        "gothic",
        "king = -\ncommoner = k\ncastlingKingPiece = k\nblastOnCapture = true\n"
        "extinctionValue = loss\nextinctionPieceTypes = k\nextinctionPseudoRoyal = true",
    ),
    "gothichouse": (
        {"base": "gothic", "rules": ["crazyhouse"]},
        "gothic",
        "pieceDrops = true\ncapturesToHand = true",
    ),
    "checkhouse": (
        {"base": "crazyhouse", "rules": ["three-check"]},
        "crazyhouse",
        "checkCounting = true",
    ),
    "nightriders": (
        {"pieces": {"N": "NN", "B": "FAD"}},
        "chess",
        "knight = -\nbishop = -\n"
        "customPiece1 = n:NN\ncustomPiece2 = b:FAD\npromotionPieceTypes = qrbn",
    ),
    "little": (
        {"board": {"width": 6, "height": 6, "pawn_rank": False}, "array": "RNQKNR"}
        | {"promotion": "QRN", "castling": False},
        "losalamos",
        "castling = false",
    ),
}


class Mixed(Pyffish):
    """Unlike python-chess, it resets the clock on a drop, and marks no check in atomic play."""

    def play(self, move):
        clock, san = int(self.fen.split()[-2]), super().play(move)
        *fields, _, number = self.fen.split()
        if "@" in move:
            self._stand_at(" ".join([*fields, str(clock + 1), number]))
        return None if "atomic" in self.variant else san

    def position(self):
        """Its hands list the compounds first."""
        order = "QRBNPACqrbnpac".index
        return re.sub(
            r"(?<=\[)\w+", lambda men: "".join(sorted(men[0], key=order)), super().position()
        )


@pytest.mark.parametrize("seeds", [1, pytest.param(10, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ORACLES)
def test_a_mix_agrees_with_fairy_stockfish(name, seeds):
    definition, parent, settings = ORACLES[name]
    if name not in pyffish.variants():
        start = begin(**definition).position()
        pyffish.load_variant_config(f"[{name}:{parent}]\n{settings}\nstartFen = {start}\n")
    for seed in range(seeds):
        plies = 12 if seeds == 1 else 120
        assert_agrees("custom", Mixed(name), seed, plies, options={"definition": definition})


def test_a_pawn_is_not_dropped_where_it_should_have_promoted():
    definition = {"base": "crazyhouse", "promotion": {"zone": 2}}
    moves = set(arrange(definition, "Ke1 | Ke8", hand="P").moves())
    assert moves & {"P@a6", "P@a7"} == {"P@a6"}
