from urllib.parse import parse_qs, quote

import pytest
from playwright.sync_api import expect

import heterodox
from heterodox import Click, Sampler
from tests.support.browser import Visitor

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
#: One game for each way in which a picture takes clicks; the others are left to the slow run.
SAMPLE = {"circular", "duck", "glinski", "tavreli", "triangular", "xiangqi"}


def moves_in_link(visitor):
    return parse_qs(visitor.page.evaluate("location.hash").partition("?")[2]).get("m", [])


def random_turn(game, seat):
    """The clicks of a turn, and its finished draft."""
    sampler, clicks = Sampler(game.info.id), []
    draft = game.compose(seat=seat)
    while not draft.submittable:
        step = sampler.shuffled(draft.next)[0]
        clicks += step.clicks
        draft = game.compose(step.text, seat)
    return clicks, draft


@pytest.fixture(scope="module")
def tourist(browser, url):
    return Visitor(browser.new_page(), url)


@pytest.mark.parametrize(
    "info",
    [
        pytest.param(info, id=info.id, marks=() if info.id in SAMPLE else pytest.mark.slow)
        for info in heterodox.games()
    ],
)
def test_a_turn_of_every_game_is_played_by_clicks_alone(tourist, info):
    game = heterodox.start(info.id, seed="1")
    seat = min(game.status.to_move)
    clicks, draft = random_turn(game, seat)
    tourist.open(f"games/{info.id}?seed=1", info.name)
    for click in clicks:
        tourist.click(click)
    if draft.next:
        tourist.press("Play")
    shown = tourist.page.locator("input[aria-label=Position]")
    expect(shown).to_have_value(game.move(draft.text, seat).position())
    assert tourist.faults == []


def test_typing_undo_and_a_link_to_the_position(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    for text in ("e4", "e7e5", "Ke3"):
        visitor.type_move(text)
    expect(visitor.page.locator(".message .bad")).to_be_visible()
    visitor.type_move("Nf3")
    visitor.sees_moves("e4", "e5", "Nf3")
    visitor.press("Undo")
    visitor.sees_moves("e4", "e5")
    assert moves_in_link(visitor) == ["e4", "e5"]
    visitor.page.reload()
    visitor.sees_moves("e4", "e5")
    expect(visitor.square("e5")).not_to_have_attribute("data-piece", "")


def test_a_promotion_is_chosen_and_a_capture_dropped(arrive):
    visitor = arrive()
    visitor.open(f"games/crazyhouse?position={quote('r6k/1P6/8/8/8/8/8/1K6 w - - 0 1')}", "Crazy")
    before = visitor.square("b7").bounding_box()
    visitor.click_squares("b7", "a8")
    assert visitor.square("b7").bounding_box() == pytest.approx(before, abs=1)
    visitor.page.locator('.board [data-row="-1"][data-piece*=N]').click()
    visitor.click_squares("h8", "h7")
    visitor.page.locator('.board [data-row="-1"][data-piece*=R]').click()
    visitor.click_squares("c3")
    visitor.sees_moves("bxa8=N", "Kh7", "R@c3")


def test_a_turn_of_several_steps_is_cancelled_and_built_again(arrive):
    visitor = arrive()
    visitor.open("games/duck", "Duck")
    visitor.click_squares("e2", "e4")
    expect(visitor.square("e2")).to_have_attribute("data-piece", "")
    visitor.press("Cancel")
    expect(visitor.square("e4")).to_have_attribute("data-piece", "")
    visitor.click_squares("d2", "d4", "d5")
    visitor.sees_moves("d4,@d5")


def test_a_move_is_made_with_arrow_keys(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    visitor.page.locator(".board").focus()
    # The first key brings the cursor to a1.
    for key in ("ArrowUp", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"):
        visitor.page.keyboard.press(key)
    visitor.sees_moves("Nc3")


def test_options_and_a_position_start_a_new_game(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    visitor.unfold("Options")
    position = visitor.page.get_by_placeholder("The usual start")
    position.fill("k7/8/8/8/8/8/8/7K w - - 0 1")
    visitor.press("New game")
    visitor.sees("Draw")
    visitor.page.get_by_label("Auto draw").uncheck()
    visitor.press("New game")
    visitor.sees("White to move")


def test_a_broken_link_says_why_and_leaves_a_board(arrive):
    visitor = arrive()
    visitor.open("games/chess?m=e5", "Chess")
    visitor.sees("That link cannot be followed")
    visitor.click(Click(7, 1))
    visitor.click(Click(5, 2))
    visitor.sees_moves("Nc3")
    visitor.open("games/nothing", "Sorry")
