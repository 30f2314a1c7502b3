"""A large board is zoomed and panned by touch, by mouse and by key."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import heterodox
from tests.support.browser import CHROMIUM_ONLY, PHONE
from tests.support.positions import fen
from tests.support.touch import gesture, in_view, tap

SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 700}}


def cell(visitor, name, side=25):
    row, col = ord(name[-1]) - ord("a"), side - int(name[:-1])
    return visitor.page.locator(f'.board [data-row="{row}"][data-col="{col}"]')


@CHROMIUM_ONLY
@pytest.mark.slow
def test_a_phone_zooms_on_its_own_side_and_pans_and_pinches(arrive):
    visitor = arrive(**SHORT_PHONE)
    visitor.open("games/tai-shogi", "Tai Shogi")
    assert cell(visitor, "13y").bounding_box()["width"] >= 36
    assert in_view(visitor.button("Play"))
    assert not in_view(cell(visitor, "13h"))
    tap(visitor, cell(visitor, "13y"))
    assert in_view(visitor.button("Cancel"))
    gesture(visitor, (20, 150, 300, 530))
    assert not in_view(cell(visitor, "13y"))
    tap(visitor, cell(visitor, "19j"))
    visitor.sees_moves("EM-19j")

    x, y = in_view(cell(visitor, "19j"))
    before = cell(visitor, "19j").bounding_box()["width"]
    gesture(visitor, (x, y - 40, x, y - 60), (x, y + 40, x, y + 60))
    assert cell(visitor, "19j").bounding_box()["width"] == pytest.approx(before * 1.5, rel=0.1)
    assert in_view(cell(visitor, "19j")) == pytest.approx([x, y], abs=15)
    gesture(visitor, (40, 200, 180, 200), (350, 200, 210, 200))
    expect(visitor.button("Zoom")).to_have_attribute("aria-pressed", "false")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 390


@CHROMIUM_ONLY
@pytest.mark.slow
def test_a_choice_stays_on_screen_wherever_the_board_is_panned(arrive):
    visitor = arrive(**SHORT_PHONE)
    position = fen("dai-shogi", "K1o P1n | K15a P15b S8j", "w - 1")
    visitor.open(f"games/dai-shogi?position={quote(position)}", "Dai Shogi")
    visitor.page.get_by_label("Seen by").select_option("1")
    visitor.settle()
    assert in_view(cell(visitor, "8a", 15))
    gesture(visitor, (200, 160, 200, 400))
    tap(visitor, cell(visitor, "8j", 15))
    where = in_view(cell(visitor, "8k", 15))
    tap(visitor, cell(visitor, "8k", 15))
    assert in_view(cell(visitor, "8k", 15)) == pytest.approx(where, abs=1)
    assert in_view(visitor.button("Cancel"))
    tap(visitor, visitor.page.locator(".dock [data-row]").first)
    visitor.sees_moves("S-8k+")


@pytest.mark.slow
def test_a_mouse_drags_without_clicking_and_the_keys_bring_the_cursor_into_view(arrive):
    visitor = arrive(viewport={"width": 1100, "height": 700})
    visitor.open("games/tai-shogi", "Tai Shogi")
    visitor.press("Zoom")
    visitor.press("Zoom in")
    mouse, (x, y) = visitor.page.mouse, in_view(cell(visitor, "13r"))
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 90, y + 60, steps=5)
    mouse.up()
    visitor.settle()
    assert in_view(cell(visitor, "13r")) == pytest.approx([x + 90, y + 60], abs=3)
    expect(visitor.page.get_by_label("Move", exact=True)).to_have_value("")
    assert in_view(visitor.button("Play"))
    assert not in_view(cell(visitor, "25y"))
    visitor.page.keyboard.press("ArrowUp")
    expect(visitor.page.locator(".cursor")).to_be_in_viewport()


@pytest.mark.parametrize(
    "game",
    ["bughouse", "raumschach"]
    + [
        pytest.param(game, marks=pytest.mark.slow)
        for game in ("alice", "five-boards", "fortress", "three-player", "dai-dai-shogi")
    ],
)
def test_small_cells_open_large_on_a_phone_with_a_man_that_can_move_in_view(arrive, game):
    visitor = arrive(**SHORT_PHONE)
    visitor.open(f"games/{game}", "")
    first_clicks = {step.clicks[0] for step in heterodox.start(game).compose(seat=0).next}
    men = visitor.page.locator(
        ", ".join(f'.stage [data-piece="{click.piece}"]' for click in first_clicks)
    )
    seen = [man for man in men.all() if in_view(man)]
    assert seen
    assert seen[0].bounding_box()["width"] >= 30
    assert in_view(visitor.button("Play"))
    visitor.press("Zoom")
    assert all(in_view(man) for man in men.all())


def test_the_button_that_ends_a_lions_move_is_on_screen_while_zoomed(arrive):
    visitor = arrive(**SHORT_PHONE)
    position = fen("chu-shogi", "K1l N6j | K12a P6i P12b", "b - 1")
    visitor.open(f"games/chu-shogi?position={quote(position)}", "Chu Shogi")
    visitor.press("Zoom")
    tap(visitor, cell(visitor, "6j", 12))
    tap(visitor, cell(visitor, "6i", 12))
    ending = visitor.page.locator(".dock [data-row], .sending .primary:enabled")
    tap(visitor, ending.first)
    expect(visitor.page.locator(".moves button")).to_contain_text(["x6i"])
