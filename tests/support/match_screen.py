"""A match that is set up through the API, and opened in a browser."""

from playwright.sync_api import expect

FREE_PACE = {"options": {"pace": "free"}, "clock": {"start": 3600}}


def watch(visitor, path):
    visitor.open(path.removeprefix("/v1/"), "")
    expect(visitor.page.locator(".players")).to_be_visible()
    return visitor


def my_move(visitor):
    expect(visitor.page.locator(".headline")).to_have_text("Your move")
    visitor.settle()


def send(visitor, *squares):
    my_move(visitor)
    visitor.click_squares(*squares)
    visitor.press("Send move")


def move_field(visitor):
    return visitor.page.get_by_label("Move", exact=True)


def offers_only(visitor, *labels):
    expect(visitor.page.locator(".actions > *")).to_have_text(list(labels))
