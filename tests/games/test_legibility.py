"""What Abstract Play's renderer would cut off, crowd or leave unreadable in a game's picture."""

import pytest

import heterodox
from heterodox.protocol.aprender import layers, stacks
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.markup import ems

#: A piece's share of its cell there.
PIECE = 0.85


def start(game, *moves):
    played = heterodox.start(game, seed=0)
    for move in moves:
        played = played.move(move)
    return played.render()


def reach(glyph, axis):
    """From the middle of a cell to the two ends of a layer, in cells."""
    scale, nudge = glyph.get("scale", 1), glyph.get("nudge", {}).get(axis, 0) / 500
    return PIECE * scale * (nudge - 0.5), PIECE * scale * (nudge + 0.5)


@pytest.mark.parametrize("game", [info.id for info in heterodox.games()])
def test_no_label_is_longer_than_its_line_and_no_rook_is_merely_upturned(game):
    render = start(game)
    labels = [mark for mark in render["board"].get("markers", ()) if mark["type"] == "label"]
    if labels and render.get("renderer") != "freespace":
        layout = Layout(render)
        for label in labels:
            first, last = map(layout.anchor, label["points"])
            assert ems(label["label"]) * label.get("size", 17) <= abs(last - first), label
            assert label["belowGrid"], "or clicks on the turned board are displaced"
    for key in render.get("legend", ()):
        first, *others = layers(render, key)
        assert others or not ("rook" in first.get("name", "") and first.get("rotate")), key


def test_a_tall_tavreli_stack_stays_in_its_cell_and_black_stands_on_a_pale_face():
    render = start("tavreli", "a1a2", "a8a7", "a2b2", "a7b7", "b2c2", "b7c7", "c2d2", "c7d7")
    stack = stacks(render)[1][3]
    assert len(stack) == 5
    top, bottom = zip(*(reach(glyph, "dy") for glyph in layers(render, stack[-1])), strict=True)
    assert min(top) - 4 * render["board"]["stackOffset"] >= -0.5
    assert max(bottom) <= 0.5
    rim, face, figure, *_ = layers(render, stack[-1])
    assert rim["colour"] == figure["colour"] != face["colour"] == "#ffffff"


def test_the_most_adorned_pocket_mutant_fits_its_cell():
    position = "7k/8/8/8/8/8/8/K(SRNN)6[] w - - 0 9"
    render = heterodox.start("pocket-mutation", position).render()
    glyphs = layers(render, stacks(render)[7][1][0])
    assert len(glyphs) == 4
    assert max(abs(end) for g in glyphs for axis in ("dx", "dy") for end in reach(g, axis)) <= 0.5


def test_every_file_letter_of_five_boards_stands_below_a_board():
    board = start("five-boards")["board"]
    assert board["height"] - 1 not in {cell["row"] for cell in board["blocked"]}
