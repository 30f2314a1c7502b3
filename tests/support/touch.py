"""A finger on the page, which reaches only what is on the screen."""

from tests.support.browser import IN_FIREFOX

_UNCOVERED = """(node) => {
  const {x, y, width, height} = node.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return node.contains(document.elementFromPoint(...middle)) && middle;
}"""


def in_view(locator):
    """Its middle, if a finger could touch that without scrolling."""
    return locator.evaluate(_UNCOVERED)


def tap(visitor, locator):
    middle = in_view(locator)
    assert middle
    # Playwright's taps do not reach Firefox.
    (visitor.page.mouse.click if IN_FIREFOX else visitor.page.touchscreen.tap)(*middle)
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
