"""Kings that can be captured, among three and four."""

from heterodox.conformance import check
from tests.support.definitions import arrange
from tests.support.positions import refusal

TWO_KINGS = {"base": "three-player", "without": ["check"], "rules": {"several-kings": {"up_to": 1}}}


def takes(game, letter):
    """A move that captures a man of this kind."""
    steps = game.referee.legal_steps(game.now)
    men = ((step, game.now.cells[step.target]) for step in steps)
    return next(step.text for step, man in men if man and man.kind.letter == letter)


def test_a_player_whose_king_is_taken_is_out_and_the_last_side_wins():
    definition = {"base": "three-player", "rules": ["king-capture"]}
    game = arrange(definition, "Ke1 Ra1 | Ka2 Nh4 | Ka3", "w - - 0 1")
    one_out = game.move(takes(game, "K"))
    assert (one_out.status.out, one_out.status.to_move) == ({1}, {2})
    assert "has lost the king" in one_out.last().announcements[0]
    waiting = one_out.move("a3a4")
    assert waiting.move("a2a4").status.outcome.ranks == (1, 2, 2)


def test_a_spare_king_can_be_taken_but_a_last_one_waits():
    spare = arrange(TWO_KINGS, "Ke1 Ra1 | Ka3 Kh4 | Ke4")
    assert not spare.move("a1a3").status.out
    assert "never taken" in refusal(arrange(TWO_KINGS, "Ke1 Ra1 | Ka3 | Ke4"), "a1a3")


def test_fog_among_three():
    definition = {"base": "three-player", "rules": ["king-capture", "fog"]}
    check("custom", options={"definition": definition}, seeds=[0], plies=12, every=6, breadth=2)
