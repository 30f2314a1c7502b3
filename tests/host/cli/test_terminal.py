import json

import pytest

from heterodox.cli.terminal import draw
from heterodox.conformance.aprender import faults
from tests.support.outside import shared


def example(name):
    return json.loads(shared(f"aprender/examples/{name}.json").read_bytes())


def lines(render):
    return [line.plain.rstrip() for line in draw(render)]


def test_every_picture_known_to_draw_is_accepted_and_shown():
    paths = sorted(shared("aprender/examples").glob("*.json"))
    assert paths
    for path in paths:
        render = example(path.stem)
        assert (list(faults(render)), bool(lines(render))) == ([], True), path.name


def test_squares():
    drawn = lines(example("square-8x8"))
    assert drawn[0] == "8 r n b q k b n r"
    assert drawn[-2:] == ["1 R N B Q K B N R", "  a b c d e f g h"]


def test_a_board_turned_round():
    render = example("square-8x8")
    render["board"]["rotate"] = 180
    assert lines(render)[:2] == ["h g f e d c b a", "R N B K Q B N R 1"]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("masked-balbo", 70),
        ("masked-four-player", 160),
        ("hex-glinski", 91),
        ("cross-61", 61),
        ("triangles-96", 96),
        ("levels-5x5x5", 125),
        ("ring-freespace", 64),
        ("three-player-96", 96),
    ],
)
def test_every_cell_is_shown_once(name, cells):
    drawn = lines(example(name) | {"options": ["hide-labels"]})
    assert len(" ".join(drawn).split()) == cells


def test_tiles_stand_apart():
    assert "R N K N R   B U Q B U" in "\n".join(lines(example("levels-5x5x5")))


def test_a_stack_is_listed_from_the_top():
    assert "N/p" in lines(example("stacks-tavreli"))[1].split()


def test_hands_and_turned_men():
    assert lines(example("shogi"))[-2:] == ["Sente: 歩×2 金", "Gote: v銀"]


def test_more_than_two_armies_are_told_apart():
    assert {"yK", "gK", "rK", "uK"} <= set(" ".join(lines(example("masked-four-player"))).split())
