"""Each game's guide, as the API gives it. The expected cells are worked out from the rules."""

import pytest

from boardkit.drawing.lessons import MEANINGS, swatch
from heterodox.protocol import aprender
from tests.support.lessons import assert_taught, signs
from tests.support.renders import assert_drawable
from tests.support.stores import on_sqlite

pytestmark = on_sqlite

QUEEN_FROM_E4 = (
    "a4 b4 c4 d4 f4 g4 h4 e1 e2 e3 e5 e6 e7 e8 b1 c2 d3 f5 g6 h7 a8 b7 c6 d5 f3 g2 h1"
).split()


@pytest.fixture
def plugin_names():
    return ["variants"]


def guide(visitor, game, **body):
    return visitor.post(f"/v1/games/{game}/guide", body).ok()


def lesson(visitor, game, letter, **body):
    [found] = guide(visitor, game, pieces=[letter], **body)["pieces"]
    return found


def of_library(visitor, name):
    return lesson(visitor, "custom", "X", options={"definition": {"pieces": {"X": name}}})


def cells(diagram, mark):
    [sign] = signs(swatch(mark))
    height = diagram["render"]["board"]["height"]
    points = signs(diagram["render"]).get(sign, ())
    return {"abcdefghij"[point["col"]] + str(height - point["row"]) for point in points}


@pytest.mark.parametrize("game", ["three-player", "alice", "janggi", "chu-shogi", "backgammon"])
def test_its_drawings_are_aprender(visitor, game):
    answer = guide(visitor, game)
    assert answer["rules"] and [each["mark"] for each in answer["key"]] == list(MEANINGS)
    for piece in answer["pieces"]:
        for drawing in (piece["icon"], *(piece["diagrams"] or ()), *answer["key"]):
            assert_drawable(drawing["render"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", ["tai-shogi", "maka-dai-dai-shogi", "dai-dai-shogi", "dai-shogi", "chu-shogi"]
)
def test_pieces_past_the_twelfth_are_drawn_on_request(visitor, game):
    letters = [piece["letter"] for piece in guide(visitor, game)["pieces"]]
    for first in range(0, len(letters), 12):
        for piece in guide(visitor, game, pieces=letters[first : first + 12])["pieces"]:
            assert_taught(piece)


@pytest.mark.parametrize(
    ("game", "letter", "moves", "captures"),
    [
        ("chess", "P", "e3 e4", "d3 f3"),
        ("berolina", "P", "d3 c4 f3 g4", "e3"),
        ("atomic", "K", "d3 d4 d5 e3 e5 f3 f4 f5", ""),
        ("hoppelpoppel", "N", "c3 c5 d2 d6 f2 f6 g3 g5", "b1 c2 d3 f5 g6 h7 a8 b7 c6 d5 f3 g2 h1"),
        ("knight-relay", "N", "c3 c5 d2 d6 f2 f6 g3 g5", ""),
        ("knight-relay", "P", "e3 e4", "d3 f3"),
        ("orda", "Y", "d5 f5 d3 f3 e3", "d5 f5 d3 f3 e3"),
        ("shabel", "M", "d5 f5", "d3 d5 f3 f5"),
        ("lines-of-action", "A", "d2 g4 c3 c5 e3 e5", "d6"),
    ],
)
def test_the_marks_are_those_of_the_game(visitor, game, letter, moves, captures):
    diagram = lesson(visitor, game, letter)["diagrams"][0]
    assert cells(diagram, "move") == set(moves.split())
    assert cells(diagram, "capture") == set(captures.split())


def test_dynamo_shows_pushes_and_no_captures(visitor):
    for piece in guide(visitor, "dynamo")["pieces"]:
        marks = {mark for diagram in piece["diagrams"] for mark in diagram["marks"]}
        assert "affect" in marks and "capture" not in marks
        assert "push" in piece["text"] and "or captures" not in piece["text"]


def test_a_cannon_captures_over_a_screen(visitor):
    alone, hopping = lesson(visitor, "shako", "C")["diagrams"]
    assert cells(alone, "capture") == set()
    [origin], [victim] = cells(hopping, "piece"), cells(hopping, "capture")
    row = aprender.stacks(hopping["render"])[10 - int(origin[1:])]
    first, last = sorted("abcdefghij".index(cell[0]) for cell in (origin, victim))
    assert victim[1:] == origin[1:] and sum(map(bool, row[first + 1 : last])) == 1


def test_an_orphan_moves_as_the_enemy_that_attacks_it(visitor):
    diagram = of_library(visitor, "orphan")["diagrams"][0]
    assert "bQ" in diagram["render"]["legend"] and cells(diagram, "capture") == {"e3"}
    assert cells(diagram, "move") == set(QUEEN_FROM_E4) - {"e1", "e2", "e3"}


def test_a_withdrawer_threatens_its_neighbours_and_a_chameleon_does_not(visitor):
    withdrawer, chameleon = (of_library(visitor, name) for name in ("withdrawer", "chameleon"))
    assert cells(withdrawer["diagrams"][0], "capture") == set("d3 d4 d5 e3 e5 f3 f4 f5".split())
    assert cells(chameleon["diagrams"][0], "capture") == set()
    assert "capture" in chameleon["diagrams"][1]["marks"]


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("immobilizer", "freeze"),
        ("joker", "last"),
        ("coordinator", "capture"),
        ("swapper", "affect"),
    ],
)
def test_what_a_piece_does_only_among_others_is_shown(visitor, name, mark):
    assert mark in of_library(visitor, name)["diagrams"][-1]["marks"]


def test_a_short_move_on_a_great_board_is_shown_close_up(visitor):
    board = lesson(visitor, "tai-shogi", "P")["diagrams"][0]["render"]["board"]
    assert (board["columnLabels"], board["rowLabels"]) == ("15 14 13 12 11".split(), list("onmlkj"))


def test_the_pieces_are_the_seats_own(visitor):
    assert list(lesson(visitor, "chess", "P", seat=1)["diagrams"][0]["render"]["legend"]) == ["bP"]


def test_a_variant_has_its_rules_spelt_out_and_then_its_bases(visitor):
    definition = 'base = "cylinder"\nrules = ["hill"]\nabout = "Ours."'
    rules = guide(visitor, "custom", options={"definition": definition})["rules"]
    headed = {each["heading"]: each["text"] for each in rules}
    assert rules[0]["text"] == "Ours." and "d4" in headed["Winning"]
    assert "Based on Cylinder Chess" in headed


def test_pictures_replace_renders_on_request(visitor):
    answer = visitor.post("/v1/games/hex/guide?picture=true", {}).ok()
    drawings = [*answer["key"], answer["pieces"][0]["icon"], *answer["pieces"][0]["diagrams"]]
    assert all(each["picture"].startswith("<svg") and "render" not in each for each in drawings)


@pytest.mark.parametrize(
    ("body", "problem"),
    [({"pieces": ["Z"]}, (404, "unknown_piece")), ({"seat": 2}, (422, "no_such_seat"))],
)
def test_what_the_game_lacks_is_refused(visitor, body, problem):
    assert visitor.post("/v1/games/chess/guide", body).problem == problem
