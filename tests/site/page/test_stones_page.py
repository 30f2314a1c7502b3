"""Games that are not chess, played by clicks against the bot."""

import pytest
from playwright.sync_api import expect

from heterodox import Click
from tests.support.match_screen import move_field, my_move

SLOW = ("hex", "amazons", "lines-of-action", "oware", "backgammon", "goofspiel")


def challenge_bots(visitor, game, seats=None):
    """Returns the match's path."""
    visitor.open(f"games/{game}", "")
    visitor.unfold("Play a friend or the bot")
    if seats:
        visitor.page.get_by_label("Seats").select_option(str(seats))
    visitor.page.get_by_label("Your side").select_option(index=2)
    visitor.press("Play the bot")
    visitor.sees("Resign")
    return "/v1/" + visitor.page.url.partition("#/")[2]


def play_by_clicks(visitor, client, path):
    """Makes the last turn on offer, learning its clicks from the API."""
    my_move(visitor)
    while True:
        text = move_field(visitor).input_value()
        draft = client.post(f"{path}/draft", {"draft": text}).ok()["draft"]
        if draft["submittable"]:
            break
        visitor.click(Click(**draft["next"][-1]["clicks"][0]))
    visitor.press("Send move")
    expect(visitor.page.locator(".moves")).to_contain_text(text)


@pytest.mark.slow
def test_the_challenge_form_picks_the_number_of_seats(arrive, player):
    visitor = arrive(me := player())
    path = challenge_bots(visitor, "chinese-checkers", seats=3)
    visitor.sees("bot 2")
    play_by_clicks(visitor, me, path)
    visitor.page.get_by_label("Play for me").select_option("passes")
    visitor.settle()
    assert me.get(path).ok()["automatic"] == "passes"


@pytest.mark.slow
@pytest.mark.parametrize("game", SLOW)
def test_each_is_played_by_clicks(arrive, player, game):
    visitor = arrive(me := player())
    path = challenge_bots(visitor, game)
    for _ in range(3):
        play_by_clicks(visitor, me, path)
