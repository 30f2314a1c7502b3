"""The games that are not chess are rated like any other, with however many seats."""

import pytest

from heterodox.serving.sweeper import sweep
from tests.support.clients import start_match
from tests.support.stores import on_sqlite

TWO_SEATS = "hex amazons lines-of-action oware backgammon goofspiel".split()


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "ratings"]


@on_sqlite
@pytest.mark.parametrize(("game", "seats"), [*((g, 2) for g in TWO_SEATS), ("chinese-checkers", 6)])
def test_ratings_follow_the_order_of_leaving(site, visitor, game, seats):
    players = [visitor.sign_up(f"Seat{seat}") for seat in range(seats)]
    match = start_match(game, *players, rated=True)
    for player in players[:-1]:
        player.post(f"{match}/resign").ok()
    sweep(site)
    found = (visitor.get(f"/v1/players/{each.name}/ratings").ok()["ratings"] for each in players)
    ratings = [rating["rating"] for (rating,) in found]
    assert ratings == sorted(set(ratings))
