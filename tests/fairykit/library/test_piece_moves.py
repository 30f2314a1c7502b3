"""Each piece's moves on an empty board, and among other men."""

import pytest

from fairykit.library import entries
from tests.support.pieces import IN_SPACE, game_of

#: How many other cells each piece reaches from d4 on an empty board.
FROM_D4 = {
    0: """flamingo root-50-leaper grasshopper bishopper rookhopper hopping-lion file-hopper
        rank-hopper nighthopper nightrider-hopper windmill contragrasshopper equihopper polyp orphan
        friend mimic balanced-mime zero pyramid shapeshifter five-rider-hopper root-50-rider
        root-50-rider-hopper equigrasshopper kangaroo locust red-cross-man""",
    1: "pawn shatranj-pawn swapper eternal-pawn shogi-pawn neutral-pawn",
    2: "berolina-pawn taxi-pawn stone-general",
    4: "wazir ferz alfil dabbaba giraffe antelope five-leaper five-rider lance",
    5: "alfil-rider",
    6: "dabbaba-rider gold-general",
    7: "file-rider rank-rider superpawn",
    8: """king man knight camel zebra murray-lion mao camel-rider zebra-rider knight-sniper soucie
        edgehog bowman barrier-pawn prince teleporter wide-blocker resurrection trampoline
        knibis neutral-man""",
    9: "dragon talia",
    10: "hunter falcon",
    12: "nightrider champion wizard",
    13: "bishop vao sniper biskni demi-bishop",
    14: "rook pao rose pincer-pawn kamikaze absorber neutral roobis rookni outward-double-knight",
    15: "reflecting-archbishop",
    16: "gnu bison squirrel mind-controller centaur",
    18: "intrepid boy-scout",
    19: "reflecting-bishop",
    21: "archbishop",
    22: "chancellor",
    24: "lion-dog lion gryphon",
    26: "sissa",
    27: """queen leo king-battler withdrawer long-leaper coordinator immobilizer chameleon
        cycling-chameleon imitator-queen carrier demi-queen mermaid advancer gorgon gorgona""",
    31: "capricorn",
    34: "double-knight",
    35: "amazon rapid-destroyer",
    37: "crooked-rook",
    55: "chimera day",
    63: "hook-mover ubi-ubi fischer",
}
COUNTS = {name: count for count, names in FROM_D4.items() for name in names.split()}

AMONG_OTHERS = [
    ("demi-queen@a1 Pa2 nc1", "b1 xc1 b2 c3 d4 e5"),
    ("gryphon@a1 Pb4 pd2", "b2 b3 c2 xd2"),
    ("gryphon@a1 pb2", "xb2"),
    ("outward-double-knight@a1 Pc2 pd4", "b3 a5 xd4"),
    ("advancer@a1 pa4 pb2 Nc1", "a2 a3[a4] b1"),
    ("red-cross-man@c1 Ke1 ba5 kh8", "d2"),
    ("red-cross-man@h4 Ke1 ba5 kh8", "d2"),
    ("red-cross-man@a3 Ke1 ba5 kh8", "b4"),
    ("red-cross-man@a3 Ke1 nc2 kh8", ""),
    ("red-cross-man@a3 Ke1 ba5 re8 kh8", ""),
    ("flamingo@a1", "b7 g2"),
    ("root-50-leaper@a1", "b8 f6 h2"),
    ("reflecting-archbishop@c1 Pb2", "d2 e3 f4 g5 h6 g7 f8"),
    ("reflecting-bishop@c1 Pb2", "d2 e3 f4 g5 h6 g7 f8 e7 d6 c5 b4 a3"),
    ("sissa@a1 Pa2 Pc3 pc2", "a3 a6 a7 a8 b1 b3 e3 g4 xc2"),
    ("ubi-ubi@a1 Pc2 Pc4 Pc5 Pc6 Pb7 nc1 pd2 pd4", "b3 a5 xc1 xd2 xd4"),
    ("double-knight@a1 Pd4 pc2 pc5", "b3 a5 c1 d2 xc2 xc5"),
    ("windmill@d4 Pc5 Pd5 pe6", "c4 b4 b5 b6 c6 d6 e4 e5 xe6"),
    ("contragrasshopper@d4 Pd5 Pg4 pd7 pe4 pb2", "d6 f4 xd7"),
    ("equihopper@d4 Pe6 Pd7 Pf4 nf8 pd6 pc3", "b2 h4 xf8"),
    ("soucie@d4 Pd5 Pf6 pd7 pa4", "b2 b4 c5 d1 e3 f4 xd7"),
    ("edgehog@d4 Pb4 pd6 nh8", "a1 a7 d1 g1 h4 xh8"),
    ("king-battler@a1 ra8 nh1 kg6", "b1 b2 xa8 xh1"),
    (
        "lion@a1 Pa2 Bb1 pb2 pc3",
        "a3 b3 c1 c2 xb2 xc3 a1[b2] a3[b2] b3[b2] c1[b2] c2[b2] c3[b2,c3]",
    ),
    ("bowman@d4 Pd5 Pe5 pb3 ph6 nf8", "b5 c2 c6 e2 f3 f5[h6]"),
    ("withdrawer@a2 Pb3 Pa5 na1 pb2", "b1 a3[a1] a4[a1]"),
    ("long-leaper@a1 Pb2 pa3 pa5 na8 nb1 nc1", "a2 a4[a3] a6[a3,a5] a7[a3,a5]"),
    (
        "coordinator@d4 Kb2 pd2 pf2 pb6",
        "a4 b4 c3 c4 c5 e3 e4 e5 g4 g7 h4 h8"
        " d3[d2] d5[d2] d7[d2] d8[d2] f4[f2] d6[b6,d2] f6[b6,f2]",
    ),
    ("pincer-pawn@d1 Bc1 Be1 Pb4 Pd6 pc4 pd5 pe4 pf4", "d2 d3 d4[c4,d5]"),
    ("polyp@d4 Pe5 pd7 nd8 pf6 pb2", "d4[b2] d4[d7]"),
    ("chameleon@a2 Pb3 Bb1 -withdrawer@a1 nc3 bc2 ra5", "b2 a3[a1] a4[a1] xa5 xc3"),
    ("chameleon@a2 Pb3 Pb2 Bb1 -withdrawer@a1 -long-leaper@a4 -chameleon@a6", "a3[a1] a5[a4]"),
    ("orphan@d4 ne6 pc5", "b3 b5 c2 c6 d5 e2 f3 f5 xc5 xe6"),
    ("orphan@a1 Nd4 -orphan@b3", "c2 xb3"),
    ("orphan@a1 -orphan@b3", ""),
    ("orphan@a1 -chameleon@a2 -polyp@c3", "a1[a2] a1[c3]"),
    ("friend@a1 Nd4 friend@b3", "c2"),
    ("mimic@d4 Rd1 ne6 pd7", "b3 b5 c2 c6 e2 f3 f5 xd7"),
    ("balanced-mime@d4 Rd1 ne6 pd7", "a4 b4 c4 e4 f4 g4 h4 d2 d3 d5 d6 xe6"),
    ("shapeshifter@a1 shapeshifter@b1 nc2", "b3 xc2"),
    ("shapeshifter@a2 Pb2", "a3"),
    ("assassin@e5 Pf6 kh8 pg7", "d7 d8 e6 e7 e8 f5 f7 f8 g4 g5 g6 h4 h5"),
    (
        "rapid-destroyer@a1 Pd7 pa4 nh1 rh8",
        "a2 a3 b1 c1 d1 e1 f1 g1 b2 c3 d4 e5 f6 g7 b3 c2 xa4 xh8 d7[a4,d7] h1[h1,h8]",
    ),
    ("cycling-chameleon@a1{N} kg8", "b3 c2"),
    ("Ra1 imitator@g5 pg7", "a2 b1"),
    ("Ra1 imitator-queen@g5 pg7", "a2 b1"),
    ("barrier-pawn@a1 Pa2 rb1 -barrier-pawn@b2", "xa2 xb2"),
    ("Ra1 Bb1 -pyramid@a3", "a2"),
    ("Ra1 Bb1 trampoline@a3 Pa5 pc3", "a2 a4 b3 xc3"),
    ("Ra1 Bb1 -trampoline@a3 Pa5 pc3", "a2 xa3 a4 b3 xc3"),
    ("Ra1 Bb1 trampoline@a3 Pa4 trampoline@b3 Pc3 Pb5", "a2 b2 b4"),
]


def test_every_piece_that_can_move_alone_is_counted():
    others = {"joker", "imitator", "assassin", *IN_SPACE}
    assert {each.id for each in entries()} - set(COUNTS) == others


@pytest.mark.parametrize(("name", "count"), COUNTS.items())
def test_mobility_from_d4(name, count):
    assert len(game_of(f"{name}@d4").texts("d4")) == count


@pytest.mark.parametrize(("men", "expected"), AMONG_OTHERS)
def test_moves_among_other_men(men, expected):
    first = men.split()[0].removesuffix("{N}")
    assert game_of(men).results(first[-2:]) == sorted(expected.split())


def test_the_day_goes_anywhere_but_a_knights_leap_and_takes_nothing():
    cells = {file + rank for file in "abcdefgh" for rank in "12345678"}
    barred = set("d4 d5 b3 b5 c2 c6 e2 e6 f3 f5".split())
    assert game_of("day@d4 pd5").results("d4") == sorted(cells - barred)


def test_an_imitator_queen_has_moves_of_its_own_for_either_player():
    for seat in "wb":
        assert len(game_of("Ra1 imitator-queen@g5 pg7", seat).texts("g5")) == 21


def test_a_wide_blocker_cuts_rides_unless_they_take_it():
    game = game_of("wide-blocker@d4 ra5 rd8", "b")
    assert {end for end in game.results("a5") if end[-1] == "5"} == {"b5", "c5"}
    assert {end for end in game.results("d8") if end[-2] == "d"} == {"d7", "d6", "d5", "xd4"}
