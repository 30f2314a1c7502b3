"""The list of games, and its search."""

from playwright.sync_api import expect

from tests.support.browser import CHROMIUM_ONLY, PHONE

#: What is typed, and the first game that it must find.
FIRST_FOUND = {
    "3 player": "Three-Player Chess",
    "three-player chess": "Three-Player Chess",
    "suicide": "Antichess",
    "Giveaway": "Antichess",
    "moebius": "Möbius Chess",
    "MOBIUS": "Möbius Chess",
    "Gliński’s": "Gliński's Hexagonal Chess",
    "balbos game": "Balbo's Game",
    "kingofthehill": "King of the Hill",
    "3check": "Three-check Chess",
    "chess 960": "Chess960",
    "korean": "Janggi",
    "shogi": "Shogi",
    "kreigspiel": "Kriegspiel",
    "mancala": "Oware",
}


def names(visitor):
    return visitor.page.locator(".card b")


def test_a_search_finds_what_a_player_means(arrive):
    visitor = arrive()
    visitor.open("", "games to play")
    expect(names(visitor).first).to_have_text("Chess")
    search = visitor.page.get_by_label("Search")
    for typed, name in FIRST_FOUND.items():
        search.fill(typed)
        expect(names(visitor).first, typed).to_have_text(name)
    search.fill("3 player")
    expect(names(visitor)).to_have_text(["Three-Player Chess", "Chinese Checkers"])
    search.fill("four players")
    assert {"Bughouse", "Fortress Chess"} < set(names(visitor).all_text_contents())
    search.fill("qqq")
    visitor.sees("No game matches that search.")


@CHROMIUM_ONLY
def test_a_search_and_a_family_survive_back_on_a_phone(arrive):
    visitor = arrive(**PHONE)
    visitor.open("", "games to play")
    visitor.press("Other ways to win")
    visitor.page.get_by_label("Search").fill("explode")
    expect(names(visitor)).to_have_text(["Atomic Chess"])
    expect(visitor.page.locator(".card img")).not_to_have_js_property("naturalWidth", 0)
    assert visitor.barriers() == []
    names(visitor).tap()
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("Atomic Chess")
    visitor.page.go_back()
    expect(names(visitor)).to_have_text(["Atomic Chess"])
    expect(visitor.page.get_by_label("Search")).to_have_value("explode")
    visitor.page.get_by_label("Search").fill("oware")
    visitor.press("Show 1 in another family")
    expect(names(visitor)).to_have_text(["Oware"])
