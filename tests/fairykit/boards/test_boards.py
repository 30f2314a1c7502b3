"""What must hold on every board, whatever its shape."""

import random
from collections import Counter
from itertools import islice

import pytest
from attrs import astuple

import heterodox
from fairykit import InvalidDefinition, Kind, Variant
from fairykit.boards.box import Box
from fairykit.boards.four_sided import FourSided
from fairykit.boards.hexagon import Hexagon
from fairykit.boards.rectangle import Rectangle
from fairykit.boards.ring import Ring
from fairykit.boards.triangles import Triangles
from fairykit.core.board import KING_STEP
from heterodox import Click, registry
from heterodox.protocol.aprender import stacks
from heterodox_games.classic.chess import chess
from tests.support.positions import setup

FREESPACE = ["three-player", "circular"]
GAMES = [
    *FREESPACE,
    *("four-handed", "fortress", "cylinder", "rank-cylinder", "torus", "mobius", "klein"),
    *("projective", "raumschach", "torus-3d", "projective-3d", "balbo", "troitzky", "byzantine"),
    *("triangular", "cross", "glinski"),
]
every_board = pytest.mark.parametrize("game_id", GAMES)


def board_of(game_id):
    return registry.rules(game_id).referee().board


@every_board
def test_every_ray_ends_and_every_step_can_be_taken_back(game_id):
    board = board_of(game_id)
    neighbours = [board.neighbours(cell) for cell in board.cells]
    for cell in board.cells:
        assert all(cell in neighbours[other] for other in neighbours[cell])
    for cell in board.cells[:: 1 + len(board.cells) // 40]:
        for vector in board.vectors(KING_STEP):
            for ray in board.rays(cell, vector):
                assert len(set(ray)) == len(ray)
                assert cell not in dict(ray)
                # It stops only at an edge or at home, never for its length.
                assert {end for end, _ in board.step(*ray[-1])} <= {cell}


@every_board
@pytest.mark.parametrize("games", [1, pytest.param(12, marks=pytest.mark.slow)])
def test_no_move_is_listed_twice_and_the_fast_path_is_exact(game_id, games):
    for seed in range(games):
        game, dice = heterodox.start(game_id), random.Random(seed)
        for _ in range(6 if games == 1 else 250):
            referee, now = game.referee, game.now
            texts = Counter(step.text for step in referee.legal_steps(now))
            assert set(texts.values()) == {1}
            assert texts == Counter(step.text for step in referee.tested_steps(now))
            game = game.move(dice.choice(list(islice(game.moves(), 400))))
            if game.status.outcome:
                break


@every_board
def test_every_cell_maps_to_a_click_and_back_for_every_viewer(game_id):
    game, board = heterodox.start(game_id), board_of(game_id)
    for viewer in (None, *range(game.info.seats)):
        picture = game.render(viewer)
        for cell, man in enumerate(game.now.cells):
            key = game.referee.army.legend_key(man) if man else ""
            click = board.layout.click(cell, key, viewer)
            assert board.layout.read(click, viewer) == cell
            if picture.get("renderer") == "freespace":
                (drawn,) = (each for each in picture["pieces"] if each["id"] == click.piece)
                assert (drawn["y"], drawn["x"]) == (click.row, click.col)
                assert drawn["glyph"] == (key or "vacant")
            else:
                assert "".join(stacks(picture)[click.row][click.col]) == key


@pytest.mark.parametrize("game_id", FREESPACE)
def test_a_click_on_the_field_is_placed_by_its_coordinates(game_id):
    board = board_of(game_id)
    layout = board.layout
    for viewer in range(board.seats):
        for cell in board.cells:
            y, x, _ = astuple(layout.click(cell, "", viewer))
            for dy, dx in ((12.5, 3.25), (-6.0, -11.5)):
                assert layout.read(Click(y + dy, x + dx, "_field"), viewer) == cell
        assert layout.read(Click(1.0, 1.0, "_field"), viewer) == "_field"


@pytest.mark.parametrize("game_id", FREESPACE)
def test_each_seat_has_its_own_side_nearest_in_freespace(game_id):
    board = board_of(game_id)
    for seat in range(board.seats):
        lowest = max(board.cells, key=lambda cell: board.layout.click(cell, "", seat).row)
        assert lowest in board.home_row(seat)


def test_a_choice_can_be_clicked_on_a_freespace_board():
    game = setup("circular", "Ka1 b7 | Kd4")
    picture = game.render(0, "b7b8")
    (tray,) = picture["areas"]
    assert game.compose("b7b8", 0, Click(-1, -1, tray["pieces"][-1])).text == "b7b8n"
    assert not [each for each in picture["pieces"] if each["id"].startswith("_btn")]


def test_a_flipped_seam_turns_pawns_in_any_game():
    board = Rectangle(file_seam="flipped")
    twisted = Variant("twisted", base=chess, board=board).start("4k3/8/n7/8/8/8/7P/4K3 w")
    assert twisted.move("h2a6").position().startswith("4k3/8/P^7/")


@pytest.mark.parametrize(
    ("board", "start", "origin", "targets"),
    [
        (Ring(2, 8), "X6k/4K3 w", "b1", "b3 b5 b7"),
        (Box(3, 1, 3), "2k/K2/X2 w", "a1A", "c1A a1C"),
    ],
)
def test_other_men_move_on_other_sizes(board, start, origin, targets):
    rider = Kind("X", "dabbaba-rider", "DD")
    game = Variant("other", base=chess, board=board, men=[rider], without=["castling"]).start(start)
    found = {move.removeprefix(origin) for move in game.moves() if move.startswith(origin)}
    assert found == set(targets.split())


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda: Rectangle(0, 8), "width must be 1 to 52"),
        (lambda: Rectangle(holes="a1 z9"), "the hole 'z9' is not on the board"),
        (lambda: Rectangle(1, 1, holes="a1"), "all holes"),
        (lambda: Rectangle(file_seam="twisted"), "edge, plain or flipped"),
        (lambda: Box(levels=11), "levels must be 1 to 10"),
        (lambda: Ring(4, 15), "even"),
        (lambda: Hexagon(14), "side must be 2 to 13"),
        (lambda: Triangles(7), "side must be 1 to 6"),
        (lambda: FourSided(14, 7), "corner must be 1 to 6"),
    ],
)
def test_bad_settings_are_refused(build, reason):
    with pytest.raises(InvalidDefinition, match=reason):
        build()


def labels(picture):
    return [mark for mark in picture["board"]["markers"] if mark["type"] == "label"]


@pytest.mark.parametrize("game_id", ["triangular", "projective", "raumschach", "five-boards"])
def test_labels_run_backwards_on_a_board_that_is_upside_down(game_id):
    game = heterodox.start(game_id)
    upright, turned = labels(game.render(0)), labels(game.render(1))
    assert upright
    assert [mark["points"] for mark in turned] == [mark["points"][::-1] for mark in upright]


def test_a_freespace_label_has_a_line_long_enough_to_hold_it():
    for mark in labels(heterodox.start("circular").render()):
        start, end = mark["points"]
        assert end["x"] - start["x"] >= 10 * len(mark["label"])
