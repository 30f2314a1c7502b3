"""An author's mistakes are named, and a rule can stop a man altogether."""

import pytest

from fairykit import InvalidDefinition, Rule, Variant
from fairykit.rules.check import Check
from heterodox import Click, IllegalMove, InvalidPosition
from heterodox.conformance import check
from heterodox_games.classic.chess import chess


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ({"rule": []}, "no keyword 'rule'; did you mean 'rules'"),
        ({"pieces": {}}, "no keyword 'pieces'; did you mean 'men'"),
        ({"verison": 2}, "did you mean 'version'"),
        ({"zzz": 1}, "no keyword 'zzz'$"),
        ({"rules": [Check]}, "rules must be a list of Rule objects"),
        ({"rules": Check()}, "rules must be a list of Rule objects"),
        ({"rules": ["atomic"]}, "rules must be a list of Rule objects"),
        ({"men": {"N": "NN"}}, "men must be a list of Kind objects"),
        ({"tune": lambda options: {"rule": []}}, "tune has no keyword 'rule'"),
    ],
)
def test_a_mistaken_keyword_is_named(keywords, complaint):
    with pytest.raises(InvalidDefinition, match=complaint):
        Variant("x", base=chess, **keywords).start()


def test_the_fields_of_the_info_are_kept():
    game = Variant("x", base=chess, version=2, format=3, rated=False, needs_clock=True).start()
    info = game.info
    assert (info.version, info.format, info.rated, info.needs_clock) == (2, 3, False, True)
    assert game.dump()["format"] == 3


class Paralysis(Rule):
    """A man that an enemy of its own kind attacks is paralysed."""

    name = "paralysis"

    def immobilizes(self, position, cell):
        man = position[cell]
        for other in self.referee.enemies(position, man.owner):
            if position[other].kind is man.kind and not man.royal:
                steps = position[other].table.steps(other, position.cells)
                if any(cell in step.victims for step in steps):
                    return f"the {man.kind.name} on {self.board.names[cell]} is paralysed"
        return None


madrasi = Variant("madrasi", base=chess, about="Madrasi.", rules=[Paralysis()])


def refusal(game, text):
    with pytest.raises(IllegalMove) as raised:
        game.move(text)
    return raised.value.message


def test_a_paralysed_man_has_no_move():
    game = madrasi.start().move("e4").move("d5")
    assert not [text for text in game.moves() if text.startswith("e4")]
    assert {refusal(game, text) for text in ("exd5", "e4e5")} == {"the pawn on e4 is paralysed"}
    assert game.compose(click=Click(4, 4, "wP")).message == "The pawn on e4 is paralysed."


def test_a_paralysed_man_gives_no_check():
    text = "4k3/8/8/8/r3R3/8/8/7K w - - 0 1"
    assert madrasi.start(text).status.to_move == {0}
    with pytest.raises(InvalidPosition, match="Black is in check"):
        chess.start(text)


def test_a_paralysed_pawn_does_not_take_en_passant():
    text = "4k3/3p4/5p2/4P3/8/8/8/4K3 b - - 0 1"
    assert "e5d6" in set(chess.start(text).move("d5").moves())
    game = madrasi.start(text).move("d5")
    assert "e5d6" not in set(game.moves())
    assert " w - - " in game.position()


def test_a_paralysed_rook_does_not_castle():
    game = madrasi.start("4k2r/8/8/8/8/8/8/R3K2R w KQ - 0 1")
    assert {"e1c1", "e1g1"} & set(game.moves()) == {"e1c1"}
    assert refusal(game, "O-O") == "the rook on h1 is paralysed"


def test_madrasi_conforms():
    check(madrasi, seeds=[0], plies=40, every=20, breadth=4)
