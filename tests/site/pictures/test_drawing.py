import json
import re
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

from heterodox import registry
from heterodox_site.pictures.artwork import ARTWORK
from heterodox_site.pictures.drawing import svg
from heterodox_site.pictures.markup import Undrawable
from tests.support.outside import ROOT, shared

SCHEMA = json.loads((ROOT / "schemas/aprender.json").read_text())
KING = {"name": "chess-king-outline-traditional", "colour": "#fff", "orientation": "vertical"}


def picture(pieces=None, legend=None, board=None, **fields):
    board = {"style": "squares-checkered", "width": 8, "height": 8, **(board or {})}
    return {"board": board, "pieces": pieces, "legend": legend or {"K": KING}, **fields}


def elements(render, tag=None):
    every = ElementTree.fromstring(svg(render)).iter()
    return [each for each in every if tag is None or each.tag.endswith("}" + tag)]


def clicks(render):
    return [
        (float(each.get("data-row")), float(each.get("data-col")), each.get("data-piece"))
        for each in elements(render)
        if "data-row" in each.attrib
    ]


def middle(outline):
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", outline)]
    return complex(sum(numbers[::2]), sum(numbers[1::2])) / (len(numbers) // 2)


def centres(render):
    return {
        (int(each.get("data-row")), int(each.get("data-col"))): middle(each.get("d"))
        for each in elements(render, "path")
        if "data-row" in each.attrib
    }


def example(name):
    return json.loads(shared(f"aprender/examples/{name}.json").read_text())


def test_the_reference_examples_fit_our_schema_and_are_drawn():
    Draft202012Validator.check_schema(SCHEMA)
    names = {path.stem for path in shared("aprender/examples").iterdir()} - {"ring-wheel"}
    assert len(names) > 20
    for name in names:
        Draft202012Validator(SCHEMA).validate(example(name))
        assert elements(example(name), "use"), name


def test_the_schema_names_exactly_the_glyphs_drawn_and_abstract_play_knows_them():
    assert set(SCHEMA["$defs"]["glyphName"]["enum"]) == set(ARTWORK)
    assert set(ARTWORK) <= set(shared("aprender/glyphs.txt").read_text().split())


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("square-8x8", 64),
        ("masked-balbo", 70),
        ("masked-four-player", 160),
        ("hex-glinski", 91),
        ("triangles-96", 96),
        ("xiangqi", 90),
        ("levels-5x5x5", 125),
    ],
)
def test_each_cell_takes_a_click_in_its_own_place(name, cells):
    assert len(set(centres(example(name)).values())) == cells


@pytest.mark.parametrize(
    ("rotate", "towards"), [(0, -1 + 1j), (90, -1 - 1j), (180, 1 - 1j), (270, 1 + 1j)]
)
def test_the_board_turns_clockwise_and_cells_keep_their_rows_and_columns(rotate, towards):
    at = centres(picture(board={"rotate": rotate}))
    assert at[7, 0] - at[0, 7] == towards * 350


def test_glinskis_files_stand_upright_with_a_on_the_left():
    at = centres(example("hex-glinski"))
    assert at[5, 0].real == pytest.approx(at[5, 10].real, abs=0.1)
    assert at[5, 0].imag > at[5, 10].imag
    assert at[0, 0].real < at[10, 0].real


@pytest.mark.parametrize("height", [7, 8])
def test_the_bottom_left_square_is_dark(height):
    render = picture(board={"height": height})
    dark = next(each for each in elements(render, "path") if each.get("fill") == "#bd9264")
    assert centres(render)[height - 1, 0] in map(middle, dark.get("d").split("z")[:-1])


def test_clicks_name_pieces_hands_buttons_and_buffers():
    areas = [
        {"type": "pieces", "label": "Hand", "pieces": ["K"]},
        {"type": "buttonBar", "buttons": [{"label": "Pass", "value": "pass"}]},
    ]
    found = clicks(
        picture("-,-\n-,K", board={"buffer": {"width": 0.3, "show": ["N"]}}, areas=areas)
    )
    assert {click for click in found if click[2]} == {
        (1, 1, "K"),
        (-1, -1, "K"),
        (-1, -1, "_btn_pass"),
        (-1, -1, "_buffer_N"),
    }


def test_a_stacked_piece_is_named_by_its_height():
    found = clicks(picture([[["K", "K"]]], renderer="stacking-offset"))
    assert [click for click in found if click[:2] == (0, 0)] == [(0, 0, h) for h in ("", "0", "1")]


def test_a_freespace_piece_reports_its_y_and_x():
    pieces = [{"glyph": "K", "id": "a1", "x": 30, "y": 70}]
    render = {**picture(pieces, renderer="freespace"), "board": {"width": 99, "height": 99}}
    assert clicks(render) == [(-1, -1, "_field"), (70, 30, "a1")]


@pytest.mark.parametrize(
    ("glyph", "turned"),
    [
        (KING, False),
        ({"name": "piece-pentagon"}, True),
        ({"text": "A"}, False),
        ({"text": "歩", "orientation": "fluid"}, True),
        ({"name": "piece-pentagon", "rotate": 180}, False),
    ],
)
def test_only_fluid_glyphs_turn_with_the_board(glyph, turned):
    assert ("rotate(180)" in svg(picture("K", {"K": glyph}, {"rotate": 180}))) == turned


def test_a_glyph_that_we_do_not_draw_becomes_a_lettered_disc():
    render = picture("K", {"K": {"name": "moth"}}, options=["hide-labels"])
    assert [each.text for each in elements(render, "text")] == ["M"]


def test_text_stays_text_wherever_it_goes():
    text = "\"'><script>&amp;</script>"
    corners = [{"row": 0, "col": 0}, {"row": 0, "col": 8}]
    render = picture(
        [[[text]]],
        {text: {"text": text + "\x00"}},
        {"columnLabels": [text], "markers": [{"type": "label", "label": text, "points": corners}]},
        areas=[
            {"type": "pieces", "label": text, "pieces": [text]},
            {"type": "buttonBar", "buttons": [{"label": text, "value": text}]},
        ],
    )
    assert [each.text for each in elements(render, "text")].count(text) == 5
    assert (0, 0, text) in clicks(render)
    assert not elements(render, "script")
    assert "style" not in svg(render)


@pytest.mark.parametrize(
    ("render", "cause"),
    [
        ({}, "lacks 'board'"),
        (picture("Q"), "legend has no 'Q'"),
        (picture("K", {"K": {**KING, "colour": "url(//a)"}}), "not a colour"),
        (picture("K", {"K": {**KING, "opacity": float("nan")}}), "not a finite number"),
        (picture(board={"style": "cairo-catalan"}), "'cairo-catalan' are not drawn"),
        (picture(board={"width": 10**6}), "from 1 to 4096 cells"),
        (picture(board={"width": "eight"}), "malformed"),
        (picture(annotations=[{"type": "dots", "targets": [{"row": -1, "col": 0}]}]), "off the"),
        (picture(annotations=[{"type": "move", "targets": [{"row": 0, "col": 0}]}]), "two targets"),
        (picture("K" * 70_000 + ",", renderer="stacking-offset"), "at most 60000 points"),
        (picture(annotations=[{}] * 2000), "at most 1024"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_the_cause(render, cause):
    with pytest.raises(Undrawable, match=cause):
        svg(render)


@pytest.mark.parametrize("viewer", range(4))
def test_a_hand_lies_below_its_own_board(viewer):
    game = registry.rules("bughouse").start(None, {"pace": "free"}, 1)
    for move in ("A:e4", "A:d5", "A:exd5", "A:Qxd5"):
        game = game.move(move)
    across = {}
    for each in elements(game.render(viewer)):
        row, col = each.get("data-row"), each.get("data-col")
        if row is not None:
            place = "hand" if row == "-1" else "AB"[int(col) // 8]
            x = each.get("x") or re.match(r"M(-?[\d.]+)", each.get("d"))[1]
            across.setdefault(place, []).append(float(x))
    assert len(across["hand"]) == 2
    # The men that were taken on A are held on B. A turned cell starts at its right edge.
    assert all(min(across["B"]) - 50 <= x <= max(across["B"]) for x in across["hand"])
