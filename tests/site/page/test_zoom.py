"""A large board is zoomed and panned by touch, by mouse and by key."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.positions import fen

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
_UNCOVERED = """(node) => {
  const {x, y, width, height} = node.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return node.contains(document.elementFromPoint(...middle)) && middle;
}"""


def cell(visitor, name, side=25):
    row, col = ord(name[-1]) - ord("a"), side - int(name[:-1])
    return visitor.page.locator(f'.board [data-row="{row}"][data-col="{col}"]')


def in_view(locator):
    """Its middle, if a finger could touch that without scrolling."""
    return locator.evaluate(_UNCOVERED)


def tap(visitor, locator):
    middle = in_view(locator)
    assert middle
    visitor.page.touchscreen.tap(*middle)
    visitor.settle()


def gesture(visitor, *fingers):
    """Each finger goes in a straight line from one point to another."""
    session = visitor.page.context.new_cdp_session(visitor.page)
    for n in range(9):
        points = [
            {"x": x + (to_x - x) * n / 8, "y": y + (to_y - y) * n / 8, "id": i}
            for i, (x, y, to_x, to_y) in enumerate(fingers)
        ]
        event = {"type": "touchMove" if n else "touchStart", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event)
    # A finger that rests before it lifts sets nothing coasting.
    visitor.page.wait_for_timeout(200)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_phone_zooms_on_its_own_side_and_pans_and_pinches(arrive):
    visitor = arrive(**PHONE)
    visitor.open("games/tai-shogi", "Tai Shogi")
    assert cell(visitor, "13y").bounding_box()["width"] < 16
    visitor.press("Zoom")
    assert cell(visitor, "13y").bounding_box()["width"] >= 36
    assert in_view(visitor.button("Play"))
    assert not in_view(cell(visitor, "13h"))
    tap(visitor, cell(visitor, "13y"))
    assert in_view(visitor.button("Cancel"))
    gesture(visitor, (40, 60, 300, 460))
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


def test_a_choice_stays_on_screen_wherever_the_board_is_panned(arrive):
    visitor = arrive(**PHONE)
    position = fen("dai-shogi", "K1o P1n | K15a P15b S8j", "w - 1")
    visitor.open(f"games/dai-shogi?position={quote(position)}", "Dai Shogi")
    visitor.page.get_by_label("Seen by").select_option("1")
    visitor.settle()
    expect(visitor.page.locator(".board svg")).to_be_visible()
    visitor.press("Zoom")
    assert in_view(cell(visitor, "8a", 15))
    gesture(visitor, (200, 100, 200, 400))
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
    mouse, (x, y) = visitor.page.mouse, in_view(cell(visitor, "13s"))
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 90, y + 60, steps=5)
    mouse.up()
    visitor.settle()
    assert in_view(cell(visitor, "13s")) == pytest.approx([x + 90, y + 60], abs=3)
    expect(visitor.page.get_by_label("Move", exact=True)).to_have_value("")
    assert in_view(visitor.button("Play"))
    assert not in_view(cell(visitor, "25y"))
    visitor.page.keyboard.press("ArrowUp")
    expect(visitor.page.locator(".cursor")).to_be_in_viewport()
