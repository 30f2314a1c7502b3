from urllib.parse import parse_qs, quote

import pytest
from playwright.sync_api import expect

import heterodox
from heterodox import Click, Sampler
from tests.support.browser import ALSO_SLOWLY, PHONE, Visitor

PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
#: One game for each way in which a picture takes clicks; the others are left to the slow run.
SAMPLE = {"circular", "duck", "glinski", "tavreli", "triangular", "xiangqi"}


def moves_in_link(visitor):
    return parse_qs(visitor.page.evaluate("location.hash").partition("?")[2]).get("m", [])


def look(visitor, side, menu="Seen by"):
    visitor.page.get_by_label(menu).select_option(label=side)
    visitor.settle()


def entered(visitor):
    return visitor.page.get_by_label("Move", exact=True)


def current(visitor):
    return visitor.page.locator(".moves [aria-current]")


def reload(visitor):
    visitor.page.reload()
    expect(visitor.page.locator(".board svg")).to_be_visible()
    visitor.settle()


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
    clicks, turn = random_turn(game, seat)
    tourist.open(f"games/{info.id}?seed=1", info.name)
    for click in clicks:
        tourist.click(click)
    if turn.next:
        tourist.press("Play")
    if info.hidden:
        look(tourist, "The umpire")
    shown = tourist.page.locator("input[aria-label=Position]")
    expect(shown).to_have_value(game.move(turn.text, seat).position())
    assert tourist.faults == []


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_turn_of_several_steps_is_cancelled_and_built_again(arrive):
    visitor = arrive()
    visitor.open("games/duck", "Duck")
    visitor.click_squares("e2", "e4")
    expect(visitor.square("e2")).to_have_attribute("data-piece", "")
    visitor.press("Cancel")
    expect(visitor.square("e4")).to_have_attribute("data-piece", "")
    visitor.click_squares("d2", "d4", "d5")
    visitor.sees_moves("d4,@d5")


@pytest.mark.slow
def test_a_move_is_made_with_arrow_keys(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    visitor.page.locator(".board").focus()
    # The first key brings the cursor to a1.
    for key in ("ArrowUp", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"):
        visitor.page.keyboard.press(key)
    visitor.sees_moves("Nc3")


@pytest.mark.slow
def test_options_and_a_position_start_a_new_game(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    visitor.unfold("Options")
    position = visitor.page.get_by_placeholder("The usual start")
    position.fill("k7/8/8/8/8/8/8/7K w - - 0 1")
    visitor.press("New game")
    visitor.sees("Draw")
    visitor.page.get_by_label("Automatic draws").uncheck()
    visitor.press("New game")
    visitor.sees("White to move")
    visitor.type_move("Kh2")
    visitor.press("New game")
    visitor.sees_moves()
    visitor.page.go_back()
    visitor.sees_moves("Kh2")


@pytest.mark.slow
def test_a_broken_link_says_why_and_leaves_a_board(arrive):
    visitor = arrive()
    visitor.open("games/chess?options={", "Chess")
    visitor.sees("That link cannot be followed")
    visitor.open("games/chess?position=nonsense&m=e4", "Chess")
    visitor.sees("That link cannot be followed")
    visitor.click(Click(7, 1))
    visitor.click(Click(5, 2))
    visitor.sees_moves("Nc3")
    visitor.open("games/nothing", "Sorry")


def test_a_bad_move_in_a_link_leaves_the_good_ones(arrive):
    visitor = arrive()
    visitor.open("games/chess?m=e2e4&m=e5&m=Nf3&m=Ke6&m=Bc4", "Chess")
    visitor.sees("its move 4, Ke6, cannot be played")
    visitor.sees_moves("e4", "e5", "Nf3")


def test_each_click_is_one_request(arrive):
    visitor, requests = arrive(), []
    visitor.open("games/kriegspiel", "Kriegspiel")
    visitor.page.on("request", lambda request: requests.append(request.url))
    visitor.click_squares("e2", "e4")
    visitor.sees_moves("(unseen)")
    visitor.press("Previous position")
    assert sum("/v1/" in url for url in requests) == 3


@pytest.mark.slow
def test_a_refused_try_says_so_and_another_is_made(arrive):
    visitor = arrive()
    visitor.open("games/kriegspiel?m=e4&m=e5", "Kriegspiel")
    visitor.click_squares("e4", "e5")
    expect(visitor.page.locator(".message .bad")).to_be_visible()
    expect(entered(visitor)).to_have_value("")
    visitor.click_squares("d2", "d3")
    assert moves_in_link(visitor) == ["e4", "e5", "d3"]


@ALSO_SLOWLY
def test_undo_takes_one_step_in_mid_turn_or_while_looking_back_and_redo_returns_it(arrive):
    visitor = arrive()
    moves = ("e4,@a3", "e5,@a6", "Nf3,@h3")
    visitor.open(f"games/duck?m={'&m='.join(moves)}", "Duck")
    visitor.click_squares("d7", "d5")
    visitor.press("Undo")
    expect(entered(visitor)).to_have_value("")
    visitor.sees_moves(*moves)
    visitor.press("First position")
    visitor.press("Undo")
    visitor.sees_moves(*moves[:2])
    visitor.button("Redo").dblclick()
    visitor.sees_moves(*moves)
    expect(entered(visitor)).to_have_value("d7d5")
    expect(visitor.button("Redo")).to_be_disabled()


@pytest.mark.slow
def test_the_moves_that_another_replaced_come_back_with_undo(arrive):
    visitor = arrive()
    visitor.open("games/chess?m=e4&m=e5&m=Nf3", "Chess")
    visitor.press("e4")
    visitor.type_move("c5")
    visitor.sees_moves("e4", "c5")
    visitor.press("Undo")
    visitor.sees_moves("e4", "e5", "Nf3")


@ALSO_SLOWLY
def test_quick_presses_and_a_draft_are_kept_while_the_view_changes(arrive):
    visitor = arrive()
    visitor.open("games/chess?m=e4&m=e5&m=Nf3&m=Nc6&m=Bb5", "Chess")
    visitor.button("Previous position").click(click_count=3)
    visitor.settle()
    expect(current(visitor)).to_have_text("e5")
    expect(visitor.square("f3")).to_have_attribute("data-piece", "")
    visitor.click_squares("g1")
    look(visitor, "Black")
    expect(entered(visitor)).to_have_value("g1")
    reload(visitor)
    visitor.sees_moves("e4", "e5", "Nf3", "Nc6", "Bb5")
    expect(current(visitor)).to_have_text("e5")
    visitor.page.keyboard.press("ArrowRight")
    expect(current(visitor)).to_have_text("Nf3")


@ALSO_SLOWLY
@pytest.mark.slow
def test_a_set_up_survives_and_black_may_make_the_first(arrive):
    visitor = arrive()
    visitor.open("games/battle", "Battle")
    look(visitor, "Black", "Move for")
    pawns = ",".join(f"P@{file}7" for file in "abcdefgh")
    black = f"{pawns},R@a8,N@b8,B@c8,Q@d8,K@e8,B@f8,N@g8"
    visitor.type_move(black)
    visitor.page.locator(".board").press("Escape")
    look(visitor, "White", "Move for")
    visitor.type_move("K@e1,Q@d1")
    look(visitor, "Black", "Move for")
    reload(visitor)
    expect(entered(visitor)).to_have_value(black)
    visitor.type_move(f"{black},R@h8")
    visitor.press("First position")
    visitor.press("(set-up)")
    expect(entered(visitor)).to_have_value("K@e1,Q@d1")
    visitor.button("Undo").click(click_count=3)
    expect(entered(visitor)).to_have_value(black)
    visitor.press("Redo")

    friend = arrive()
    friend.open(visitor.page.url.partition("#/")[2], "Battle")
    friend.sees("White to move")
    expect(friend.page.locator(".moves li > :nth-child(3)")).to_have_text("(set-up)")


@ALSO_SLOWLY
@pytest.mark.slow
def test_a_move_tried_while_offline_is_played_once(arrive):
    visitor = arrive()
    visitor.open("games/chess?m=e4", "Chess")
    visitor.click_squares("e7")
    visitor.page.context.set_offline(True)
    visitor.click_squares("e5")
    visitor.sees("You are offline")
    visitor.press("Previous position")
    visitor.page.context.set_offline(False)
    expect(visitor.square("e4")).to_have_attribute("data-piece", "")
    visitor.press("Next position")
    visitor.click_squares("e5")
    visitor.sees_moves("e4", "e5")
    assert moves_in_link(visitor) == ["e4", "e5"]


def match_against_the_bot(visitor, ann):
    visitor.press("Play the bot")
    visitor.page.wait_for_url("**/#/matches/*")
    return ann.get(f"/v1/matches/{visitor.page.url.rpartition('/')[2]}").ok()


@ALSO_SLOWLY
def test_an_option_that_is_ticked_goes_with_the_challenge(arrive, player):
    visitor = arrive(ann := player())
    visitor.open("games/chess", "Chess")
    visitor.unfold("Options")
    visitor.unfold("Play a friend")
    visitor.page.get_by_label("Chess960").check()
    assert match_against_the_bot(visitor, ann)["options"]["chess960"] is True


@pytest.mark.slow
def test_a_challenge_from_this_position_has_the_array_shown(arrive, player):
    visitor = arrive(ann := player())
    visitor.open("games/chess960?seed=5", "Chess960")
    visitor.unfold("Play a friend")
    visitor.page.get_by_label("Your side").select_option(label="White")
    visitor.page.get_by_label("From this position").check()
    shown = heterodox.start("chess960", seed="5").position()
    assert match_against_the_bot(visitor, ann)["position"] == shown
