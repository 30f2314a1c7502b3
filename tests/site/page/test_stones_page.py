"""Games that are not chess, played by clicks against the bot."""

from itertools import count

import pytest
from playwright.sync_api import expect

from heterodox import Click

NUMBERS = count()
SLOW = ("hex", "amazons", "lines-of-action", "oware", "backgammon", "goofspiel")


def challenge_bots(visitor, game, seats=None):
    visitor.open(f"games/{game}", "")
    visitor.unfold("Play a friend or the bot")
    if seats:
        visitor.page.get_by_label("Seats").select_option(str(seats))
    visitor.page.get_by_label("Your side").select_option(index=2)
    visitor.press("Play the bot")
    visitor.sign_up(f"stones{next(NUMBERS)}")
    visitor.sees("Resign")


def play_by_clicks(visitor):
    """Makes the first turn on offer, learning the clicks from the answers that the page gets."""
    page, drafts = visitor.page, []
    expect(page.locator(".headline")).to_have_text("Your move")
    with page.expect_response("**/draft?*") as answer:
        page.locator(".board").press("Escape")
    drafts.append(answer.value.json()["draft"])
    while not drafts[-1]["submittable"]:
        visitor.settle()
        with page.expect_response("**/draft?*") as answer:
            visitor.click(Click(**drafts[-1]["next"][-1]["clicks"][0]))
        drafts.append(answer.value.json()["draft"])
    visitor.press("Send move")
    expect(page.locator(".moves")).to_contain_text(drafts[-1]["text"])


def test_the_challenge_form_picks_the_number_of_seats(arrive):
    visitor = arrive()
    challenge_bots(visitor, "chinese-checkers", seats=3)
    visitor.sees("bot 2")
    play_by_clicks(visitor)
    with visitor.page.expect_response("**/automatic") as answer:
        visitor.page.get_by_label("Play for me").select_option("passes")
    assert answer.value.json()["automatic"] == "passes"


@pytest.mark.slow
@pytest.mark.parametrize("game", SLOW)
def test_each_is_played_by_clicks(arrive, game):
    visitor = arrive()
    challenge_bots(visitor, game)
    for _ in range(3):
        play_by_clicks(visitor)
