"""Every game can be taught. `tests/site/test_guide.py` holds the marks to the rules."""

from importlib.metadata import distribution

import pytest

import heterodox
from fairykit import Rule, Variant
from fairykit.teaching import Teacher
from heterodox_games.classic.chess import chess
from heterodox_site.variants import guide
from tests.support.lessons import assert_taught

BUILT_IN = distribution("heterodox").entry_points.select(group="heterodox.games").names


@pytest.mark.parametrize("game", sorted(BUILT_IN))
def test_each_piece_has_a_sentence_and_a_diagram_whose_marks_are_in_the_key(game):
    teacher = guide.teacher_of(heterodox.start(game, seed=0), 0, None)
    letters = [lesson.letter for lesson in teacher.lessons()]
    assert letters
    # A slow test goes through all the men of the great shogis.
    for letter in letters if len(letters) < 25 else letters[::20]:
        assert_taught(*guide.pieces(teacher, [letter], 8000, lambda render: {"render": render}))


class Homesick(Rule):
    """No man but the king may go more than three ranks ahead of its king."""

    name = "homesick"

    def narrow(self, position, step):
        [king] = position.royals(position.seat)
        ranks = [self.board.coordinates[cell][1] for cell in (king, step.target)]
        return "too far from the king" if abs(ranks[0] - ranks[1]) > 3 else None

    def describe_man(self, piece):
        return "" if piece.royal else "It stays near its king."


def test_a_rule_that_needs_the_kings_gets_them():
    teacher = Teacher(Variant("homesick", base=chess, rules=[Homesick()]).referee())
    [dots] = teacher.diagrams("N", 10_000)[0].render["annotations"]
    # From e4, with its king on e1, it keeps the leaps to the second and third ranks.
    assert {(8 - each["row"], "abcdefgh"[each["col"]]) for each in dots["targets"]} == {
        (2, "d"),
        (2, "f"),
        (3, "c"),
        (3, "g"),
    }
    assert teacher.lessons()[4].text.endswith("It stays near its king.")
