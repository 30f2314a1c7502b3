"""Every turn has one canonical text, and SAN that reads back as that turn."""

import pytest

from fairykit import InvalidDefinition, Rule, Step, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.files import build
from heterodox_games.classic.chess import chess


def spellings(game):
    """Each turn's SAN, once it has been seen to read back."""
    texts = list(game.moves())
    assert len(set(texts)) == len(texts)
    found = {text: game.move(text).last().san for text in texts}
    assert [game.move(san).last().move for san in found.values()] == texts
    assert len({step.label for step in game.compose().next}) == len(texts)
    return found


def test_a_relayed_leap_and_an_own_leap_to_one_cell_are_told_apart():
    rules = build({"base": "knight-relay", "pieces": {"A": "amazon"}}, "mix")
    # The rooks on c3 and g3 can both leap to e4, and the amazons on c5 and e1 both move there.
    found = spellings(rules.start("kr6/pp6/8/2A5/8/2R3R1/4N3/4A2K w - - 0 1"))
    assert {"c3e4", "g3e4", "c5e4"} <= found.keys()


def test_a_choice_made_on_a_highcastle_is_in_its_san():
    rules = build({"base": "way-of-the-knight", "rules": ["highcastle"]}, "mix")
    found = spellings(rules.start("k7/4p3/8/8/4P3/8/8/7K w - - 0 1"))
    assert found["e4e6&e7e5=DA"] == "e4-e6&e7-e5=DA"


def test_san_that_names_two_moves_gives_way_to_canonical_text():
    wide = Variant("wide", base=chess, board=Rectangle(28, 3), without=["castling"])
    # `Raa2` could be the rook on the a-file going to a2, or another going to aa2.
    found = spellings(wide.start("5k21K/1R26/R25R1 w - - 0 1"))
    assert found["aa1aa2"] != found["a1a2"]


class Budding(Rule):
    """A king may go one cell forward and leave a pawn behind, or do just what it could anyway."""

    name = "budding"

    def steps(self, position, origin):
        king, ahead = self.board.named("e2 e3")
        if position.royals(position.seat) == [king]:
            yield (plain := Step.moving(position[king], king, ahead, tag=self.name))
            yield plain.but(edits=(*plain.edits, (king, self.army.piece("P", 0))))


def test_a_step_that_a_rule_spells_like_a_move_gets_a_text_of_its_own():
    game = Variant("x", base=chess, rules=[Budding()]).start("k7/8/8/8/8/8/4K3/7R w - - 0 1")
    found = {text: san for text, san in spellings(game).items() if text.startswith("e2e3")}
    assert found == {"e2e3": "Ke3", "e2e3&budding": "Ke3&budding"}
    assert "/4K3/4P3/" in game.move("e2e3&budding").position()


class Misspelling(Rule):
    name = "misspelling"

    def respell(self, text):
        return text.replace("e4", "e3")


def test_no_respelling_changes_canonical_text():
    game = Variant("odd", base=chess, rules=[Misspelling()]).start()
    assert spellings(game)["e2e4"] == "e2e4"


class Summoning(Rule):
    name = "summoning"
    syntax = "N@f3"

    def steps(self, position, origin) -> list[Step]:
        return []


def test_two_rules_cannot_claim_one_syntax():
    other = type("Conjuring", (Summoning,), {"name": "conjuring"})
    with pytest.raises(InvalidDefinition, match="both write moves as N@f3"):
        Variant("both", base=chess, rules=[Summoning(), other()]).start()
