"""Places, names and clicks are those that Abstract Play's renderer gives for the same JSON."""

import math
import re

import pytest
from jsonschema import Draft202012Validator

from heterodox import Click
from heterodox.cli.terminal import draw
from heterodox.conformance.aprender import can_report, faults
from heterodox_site.pictures.cells import STYLES
from heterodox_site.pictures.colours import colour
from heterodox_site.pictures.drawing import svg
from heterodox_site.pictures.markup import Undrawable
from tests.site.pictures.test_drawing import SCHEMA, centres, clicks, elements, middle
from tests.support.renders import assert_drawable

ROOT_3 = math.sqrt(3)
STONE = {"A": {"name": "piece", "colour": 1}}


def picture(style, pieces=None, board=None, **fields):
    hexagon = style.startswith("hex-of")
    size = {"minWidth": 2, "maxWidth": 4} if hexagon else {"width": 4, "height": 3}
    frame = {"style": style, **size, **(board or {})}
    return {"board": frame, "legend": STONE, "pieces": pieces, **fields}


def pits(pieces, renderer="sowing-pips", **board):
    return picture("sowing", pieces, {"width": 3, "height": 2, **board}, renderer=renderer)


def texts(render):
    found = elements(render, "text")
    return {each.text: complex(float(each.get("x")), float(each.get("y"))) for each in found}


def named(render):
    return {click for click in clicks(render) if click[2]}


def painted(render, paint="#123456"):
    (shape,) = (e for e in elements(render, "path") if paint in (e.get("stroke"), e.get("fill")))
    return shape


def terminal(render):
    return [line.plain.rstrip() for line in draw(render)]


@pytest.mark.parametrize("style", STYLES)
def test_every_style_is_drawn_everywhere_and_reports_clicks_that_the_suite_expects(style):
    render = picture(style, "-A")
    assert_drawable(render)
    assert not list(faults(render))
    assert (
        len([each for each in elements(render, "use") if "translate" in each.get("transform", "")])
        == 1
    )
    assert all(can_report(render, Click(*click)) for click in clicks(render))
    assert not can_report(render, Click(0, 9, ""))
    assert "".join(terminal(render)).count("A") == 1


@pytest.mark.parametrize(
    ("style", "across", "down"),
    [
        ("vertex-cross", 50, 50j),
        ("hex-slanted", 25 * ROOT_3, 12.5 * ROOT_3 + 37.5j),
        ("hex-of-hex", 25 * ROOT_3, -12.5 * ROOT_3 + 37.5j),
        ("hex-of-tri", 50, -25 + 25j * ROOT_3),
        ("hex-odd-p", 40 * ROOT_3, 20 * ROOT_3 + 60j),
        ("hex-even-p", 40 * ROOT_3, -20 * ROOT_3 + 60j),
        ("hex-odd-f", 60 + 20j * ROOT_3, 40j * ROOT_3),
        ("hex-even-f", 60 - 20j * ROOT_3, 40j * ROOT_3),
    ],
)
def test_where_the_next_column_and_row_lie(style, across, down):
    at = centres(picture(style))
    assert at[0, 1] - at[0, 0] == pytest.approx(across, abs=0.1)
    assert at[1, 0] - at[0, 0] == pytest.approx(down, abs=0.1)


@pytest.mark.parametrize(
    ("style", "board", "lengths"),
    [
        ("hex-of-tri", {}, [2, 3, 4, 3, 2]),
        ("hex-of-hex", {"half": "top"}, [2, 3, 4]),
        ("hex-of-hex", {"half": "bottom"}, [4, 3, 2]),
        ("hex-of-hex", {"alternatingSymmetry": True}, [2, 3, 4, 3]),
        ("hex-of-tri-f", {"half": "top"}, [3, 5]),
        ("squares-stacked", {}, [7] * 5),
    ],
)
def test_how_many_clicks_each_row_takes(style, board, lengths):
    expected = {(row, col) for row, length in enumerate(lengths) for col in range(length)}
    assert set(centres(picture(style, board=board))) == expected


@pytest.mark.parametrize(
    ("style", "options", "name", "cell"),
    [
        ("hex-slanted", [], "1", (2, 0)),
        ("hex-slanted", ["reverse-letters"], "1", (0, 0)),
        ("hex-slanted", ["reverse-numbers"], "a", (2, 3)),
        ("hex-of-tri", [], "a2", (4, 1)),
        ("hex-of-hex", ["reverse-letters"], "b3", (1, 2)),
        ("hex-odd-f", [], "a2", (2, 1)),
        ("hex-even-p", ["reverse-numbers"], "c1", (0, 3)),
        ("vertex", ["swap-labels"], "d", (0, 0)),
        ("squares-stacked", [], "b", (4, 1)),
    ],
)
def test_a_label_is_nearest_to_the_cell_that_it_names(style, options, name, cell):
    render = picture(style, options=options)
    at, label = centres(render), texts(render)[name] - 4j
    assert min(at, key=lambda each: abs(at[each] - label)) == cell


def test_an_empty_list_of_labels_hides_them():
    assert set(texts(picture("squares", board={"rowLabels": []}))) == set("abcd")


@pytest.mark.parametrize(
    ("style", "side", "cell"),
    [
        *(("hex-slanted", *each) for each in [("E", (1, 3)), ("W", (1, 0))]),
        *(("hex-of-hex", *each) for each in [("NE", (1, 2)), ("SE", (3, 2)), ("SW", (3, 0))]),
        ("hex-of-tri", "NW", (1, 0)),
        ("vertex", "E", (1, 3)),
    ],
)
def test_an_edge_runs_along_its_own_side(style, side, cell):
    render = picture(
        style, board={"markers": [{"type": "edge", "edge": side, "colour": "#123456"}]}
    )
    at, line = centres(render), middle(painted(render).get("d"))
    assert min(at, key=lambda each: abs(at[each] - line)) == cell


def test_pits_show_their_seeds_and_the_end_pits_report_by_name():
    render = pits("4,0,1\n0,12,0\n31,0")
    heaps = [
        each.get("d").count("M")
        for each in elements(render, "path")
        if each.get("fill") == "#fffaf0"
    ]
    assert heaps == [4, 1, 12]
    assert texts(render)["31"].real < centres(render)[0, 0].real
    sides = {
        e.get("data-piece"): middle(e.get("d")).real
        for e in elements(render)
        if e.get("data-piece")
    }
    assert sides.keys() == {"_east", "_west"}
    assert sides["_east"] < sides["_west"]
    assert not named(pits("1,1,1", showEndPits=False))


def test_the_suite_knows_what_a_sowing_renderer_rejects():
    assert not list(faults(pits("30,0,1\n_\n0,7")))
    assert "30 seeds" in next(faults(pits("31,0,0")))
    assert "numbers, not 'A'" in next(faults(pits("A,0,0", "sowing-numerals")))
    flood = {"type": "flood", "colour": 1, "points": [{"row": 0, "col": 0}]}
    assert "no cells to flood" in next(faults(pits(None, markers=[flood])))


def test_the_terminal_shows_slants_and_seeds():
    slanted = picture(
        "hex-slanted", "_\n-A", {"width": 2, "height": 2}, options=["reverse-letters"]
    )
    assert terminal(slanted) == ["1 . .", " 2 . A", "    a b"]
    assert [line.split() for line in terminal(pits("4,0,1\n0,12,0\n25,0"))] == [
        ["2", "4", ".", "1"],
        ["25", "."],
        ["1", ".", "12", "."],
        [],
        ["a", "b", "c"],
    ]


@pytest.mark.parametrize("pips", range(1, 17))
def test_a_die_has_as_many_pips_as_its_name_says(pips):
    render = picture("squares", "A", legend={"A": f"d6-{pips}"})
    assert len(set(re.findall("M[^a]*", painted(render, "currentColor").get("d")))) == pips


def test_keys_and_scroll_bars_report_their_values():
    entries = [{"piece": "A", "name": "Red"}, {"piece": "A", "name": "", "value": "two"}]
    areas = [{"type": "key", "list": entries}, {"type": "scrollBar", "max": 1}]
    render = picture("squares", areas=areas)
    Draft202012Validator(SCHEMA).validate(render)
    values = ("Red", "two", "scroll_newval_0", "scroll_newval_1")
    assert named(render) == {(-1, -1, value) for value in values}
    assert all(can_report(render, Click(-1, -1, value)) for value in values)
    assert not named(picture("squares", areas=[{**areas[0], "clickable": False}]))


def test_each_side_of_a_cell_is_reported_once():
    pair = {"width": 2, "height": 1}
    sides = named(picture("squares", board=pair, options=["clickable-edges"]))
    assert sides == {(0, 0, side) for side in "NESW"} | {(0, 1, side) for side in "NES"}
    sides = named(picture("hex-odd-p", board=pair, options=["clickable-edges"]))
    assert {side for _, col, side in sides if col} == {"NW", "NE", "E", "SE", "SW"}


def test_tiles_are_counted_from_the_top_and_links_by_their_ends():
    assert named(picture("squares", "-,112", renderer="stacking-tiles")) == {
        (0, 1, n) for n in "123"
    }
    ends = [{"row": 0, "col": 1}, {"row": 2, "col": 2}]
    link = {"type": "line", "points": ends, "centered": True, "clickable": True}
    assert named(picture("pegboard", board={"markers": [link]})) == {(-1, -1, "1,0|2,2")}
    assert not named(picture("squares", "A", options=["no-piece-click"]))


def test_separated_buffers_are_named_by_column_and_row():
    board = {"width": 1, "height": 1, "buffer": {"width": 0.3, "separated": True, "show": ["S"]}}
    assert {name for *_, name in named(picture("vertex", board=board))} == {"-1,1", "0,1", "1,1"}


@pytest.mark.parametrize(("size", "stars"), [(5, 1), (7, 4), (9, 5), (12, 4), (13, 5), (19, 9)])
def test_a_go_board_has_its_star_points(size, stars):
    assert svg(picture("vertex", board={"width": size, "height": size})).count("a3.5") == stars


@pytest.mark.parametrize(
    ("function", "result"),
    [
        ({"func": "flatten", "fg": "#f00", "bg": "#00f", "opacity": 0.2}, "#3300cc"),
        ({"func": "bestContrast", "bg": "#008", "fg": ["#000", "#fff"]}, "#ffffff"),
        ({"func": "lighten", "colour": "#808080", "ds": 0, "dl": math.log(3)}, "#bfbfbf"),
    ],
)
def test_colour_functions(function, result):
    assert list(bytes.fromhex(colour(function)[1:])) == pytest.approx(
        list(bytes.fromhex(result[1:])), abs=1
    )


@pytest.mark.parametrize(
    ("render", "name"),
    [
        (picture("squares-diamonds"), "'squares-diamonds'"),
        (picture("squares", renderer="isometric"), "'isometric'"),
        (picture("squares", areas=[{"type": "compassRose"}]), "'compassRose'"),
        (picture("hex-of-hex", board={"markers": [{"type": "halo"}]}), "'halo'"),
        (picture("squares", "A", legend={"A": [[1, 1]]}), "polyomino"),
        (picture("squares", board={"markers": [{"type": "edge", "edge": "NE"}]}), "no edge 'NE'"),
        (picture("squares-stacked", board={"width": 60, "height": 60}), "4096 cells"),
        (picture("hex-of-hex", board={"maxWidth": 10**9}), "128 to a side"),
        (picture("squares", areas=[{"type": "scrollBar", "max": 10**9}]), "60000 points"),
    ],
)
def test_what_is_not_drawn_is_refused_by_name(render, name):
    with pytest.raises(Undrawable, match=name):
        svg(render)


def test_a_corner_given_by_row_and_column_ignores_the_gaps_between_tiles():
    line = {
        "type": "line",
        "colour": "#123456",
        "points": [{"row": 0, "col": 3}, {"row": 3, "col": 3}],
    }
    render = picture("squares", board={"tileWidth": 2, "tileSpacing": 1, "markers": [line]})
    assert middle(painted(render).get("d")) - centres(render)[1, 0] == 125


def test_the_terminal_shows_the_numbers_on_cards_and_the_captions_beside_them():
    def card(player):
        return [{"name": "piece-square", "colour": player}, {"text": "7"}]

    legend = {"A_6": card(1), "B_6": card(2), "note1": {"text": "bar"}, "note2": {"text": "bar"}}
    render = picture("squares", "A_6,B_6,note1,note2", legend=legend, options=["hide-labels"])
    assert terminal(render)[0].split() == ["A7", "B7", "bar", "bar"]
