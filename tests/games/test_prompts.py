"""A draft names the step that is wanted, and the marks for it hide no piece."""

import re

import pytest

import heterodox
from heterodox_site.pictures.drawing import svg

PROMOTING = "8/P7/8/8/8/8/8/K6k w - - 0 1"


@pytest.mark.parametrize(
    ("game", "position", "draft", "message"),
    [
        ("chess", None, "", "Choose your move."),
        ("chess", None, "g1", "Choose where the knight on g1 goes."),
        (
            "chess",
            PROMOTING,
            "a7a8",
            "Choose the piece to promote to: queen, rook, bishop or knight.",
        ),
        ("duck", None, "e2e4", "Place the duck."),
        ("progressive", "k7/8/8/8/8/8/7P/K7 w - - 0 3", "a1a2", "Make move 2 of 3."),
        ("avalanche", "k7/8/8/8/8/8/7P/K7 b - - 0 5", "a8a7", "Now push an enemy pawn one step."),
        ("placement", None, "", "Choose a piece from beside the board."),
        ("placement", None, "N@", "Choose where to put the knight."),
        (
            "seirawan",
            None,
            "g1f3",
            "Choose the piece to bring in: archbishop or chancellor, or press “Nf3”.",
        ),
        (
            "shogi",
            "k8/9/9/8P/9/9/9/9/K8 b - 1",
            "1d1c",
            "Choose whether to promote: tokin or pawn.",
        ),
        ("dynamo", None, "g1e2", "Choose where the other piece goes."),
        ("amazons", None, "d1-d7", "Now shoot an arrow."),
    ],
)
def test_the_prompt_names_the_step(game, position, draft, message):
    start = heterodox.start(game, position)
    whole = start.compose(draft)
    if whole.submittable:  # The text is also a whole step, so it must be marked as unfinished.
        whole = start.compose(f"{draft}?")
    assert whole.message == message


@pytest.mark.parametrize(
    ("game", "position", "draft", "label"),
    [
        ("chess", PROMOTING, "a7a8", "Promote to"),
        ("seirawan", None, "g1f3?", "Bring in"),
        ("shogi", "k8/9/9/8P/9/9/9/9/K8 b - 1", "1d1c?", "Promote?"),
    ],
)
def test_a_tray_of_choices_says_what_is_chosen(game, position, draft, label):
    areas = heterodox.start(game, position).render(draft=draft)["areas"]
    assert label in [area.get("label") for area in areas]


def test_a_piece_that_can_be_taken_is_framed_and_not_dotted():
    game = heterodox.start("shogi", "k8/9/9/8p/8P/9/9/9/K8 b - 1")
    marks = re.findall(r"<[^<>]*#1f9d55[^<>]*>", svg(game.render(draft="1e")))
    # Besides the tint of the selected pawn, its one move makes the only green mark.
    [mark] = [each for each in marks if ".45" not in each]
    assert 'fill="none"' in mark
