"""A game's rules and pieces, beside its board."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM_ONLY, PHONE
from tests.support.clients import start_match


@CHROMIUM_ONLY
def test_the_pieces_are_one_tap_from_the_board_on_a_phone(arrive):
    visitor = arrive(**PHONE)
    visitor.open("games/xiangqi", "Xiangqi")
    visitor.button("Pieces").tap()
    guide = visitor.page.get_by_role("dialog")
    cannon = guide.locator(".lesson", has_text="Cannon")
    expect(cannon).to_contain_text("Captures by hopping orthogonally over exactly one man")
    expect(cannon.locator("figure svg")).to_have_count(2)
    expect(guide.get_by_label("Key to the diagrams")).to_contain_text("It can capture here")
    assert visitor.barriers() == []
    guide.get_by_role("button", name="Rules").tap()
    expect(guide).to_contain_text("Red moves first")
    visitor.press("Close")
    expect(guide).to_have_count(0)


@pytest.mark.slow
def test_a_late_piece_of_many_is_drawn_when_it_is_chosen(arrive):
    visitor = arrive()
    visitor.open("games/shogi", "Shogi")
    visitor.press("Pieces")
    guide = visitor.page.get_by_role("dialog")
    last = guide.locator(".lesson").last
    expect(last.get_by_role("button", name="Show how it moves")).to_be_attached()
    guide.get_by_label("Go to a piece").get_by_role("button").last.click()
    expect(last.locator("figure svg")).to_be_in_viewport()


@pytest.mark.slow
def test_a_guide_that_fails_can_be_asked_for_again(arrive):
    visitor = arrive()
    visitor.page.route("**/guide?*", lambda route: route.fulfill(status=503))
    visitor.open("games/chess", "Chess")
    visitor.sees("The orthodox game")
    expect(visitor.button("Try again")).to_be_visible()
    visitor.page.unroute("**/guide?*")
    visitor.press("Try again")
    expect(visitor.page.locator(".lesson")).to_have_count(6)


@pytest.mark.slow
def test_a_players_variant_is_taught_in_its_match(arrive, player):
    ann, bob = player("ann"), player("bob")
    options = {"definition": 'name = "Waifs"\nbase = "cylinder"\npieces.N = "orphan"'}
    match = start_match("custom", ann, bob, options=options)
    visitor = arrive(bob)
    visitor.open(match.removeprefix("/v1/"), "Waifs")
    visitor.press("Pieces")
    guide = visitor.page.get_by_role("dialog")
    expect(guide.locator(".lesson", has_text="Orphan")).to_contain_text("Here it can go to")
    # The diagrams are of the player's own pieces.
    expect(guide.locator(".lesson").last).to_contain_text(re.compile(r"From [a-h]7"))
    guide.get_by_role("button", name="Rules").click()
    expect(guide).to_contain_text("Based on Cylinder Chess")
