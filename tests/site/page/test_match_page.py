from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.browser import Visitor
from tests.support.clients import PASSWORD, Client, over_http, start_match

NUMBERS = count()
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def match_of(arrive, url):
    """Starts a match; returns its path, the first seat's page, and the second seat's client."""

    def match_of(game, **terms):
        players = [Client(over_http(url)).sign_up(f"player{next(NUMBERS)}") for _ in range(2)]
        path = start_match(game, *players, **terms)
        visitor = arrive()
        visitor.page.goto(f"{url}/#/matches")
        visitor.page.get_by_label("Name", exact=True).fill(players[0].name)
        visitor.page.get_by_label("Password").fill(PASSWORD)
        visitor.page.keyboard.press("Enter")
        visitor.page.get_by_role("link", name="Your move").click()
        visitor.sees("Resign")
        return path, visitor, players[1]

    return match_of


def send(visitor, *squares):
    expect(visitor.page.locator(".headline")).to_have_text("Your move")
    visitor.click_squares(*squares)
    visitor.press("Send move")


def test_two_accounts_play_a_whole_match_by_clicks_alone(arrive):
    ann, bob = arrive(), arrive(viewport={"width": 360, "height": 740}, color_scheme="dark")
    ann.open("lobby", "Lobby")
    ann.page.get_by_label("Your side").select_option(label="White")
    ann.page.get_by_label("Clock").select_option(index=2)
    ann.press("Post in the lobby")
    ann.sign_up("Ann")
    ann.sees("Your challenge")
    bob.open("lobby", "Lobby")
    bob.page.get_by_role("link", name="from Ann").click()
    bob.press("Accept")
    bob.sign_up("Bob")

    for white, black in ((("f2", "f3"), ("e7", "e5")), (("g2", "g4"), ("d8", "h4"))):
        send(ann, *white)
        send(bob, *black)
    for player in (ann, bob):
        player.sees("Bob won: checkmate (0-1)")
        player.sees_moves("f3", "e5", "g4", "Qh4#")
    assert bob.page.evaluate("document.documentElement.scrollWidth") == 360

    ann.press("Previous position")
    expect(ann.square("h4")).to_have_attribute("data-piece", "")
    ann.press("Rematch")
    ann.sees("Your challenge")
    bob.press("Rematch")
    bob.sees("Your move")
    ann.sees("Bob to move")


@pytest.mark.slow
def test_a_move_waits_to_be_confirmed_and_the_clock_runs(match_of):
    path, visitor, opponent = match_of("chess", clock={"start": 600})
    visitor.click_squares("e2", "e4")
    assert opponent.moves(path) == []
    visitor.press("Cancel")
    own, other = visitor.page.get_by_role("timer").all()
    expect(own).to_contain_text("9:")
    expect(other).to_have_text("10:00")
    visitor.page.get_by_label("Confirm each move").uncheck()
    visitor.click_squares("d2", "d4")
    assert opponent.moves(path) == ["d2d4"]


def test_a_premove_is_planned_on_the_board_and_played(match_of):
    path, visitor, opponent = match_of("chess")
    send(visitor, "e2", "e4")
    visitor.press("Plan a premove")
    visitor.sees("Play a move for Black")
    visitor.click_squares("d7", "d5", "e4", "d5")
    visitor.press("Save premove")
    expect(visitor.button("Remove")).to_be_visible()
    opponent.move(path, "d5").ok()
    visitor.sees_moves("e4", "d5", "exd5")


@pytest.mark.slow
def test_a_takeback_is_asked_for_and_a_draw_accepted(match_of):
    path, visitor, opponent = match_of("chess")
    send(visitor, "e2", "e4")
    visitor.press("Take back")
    visitor.sees("You propose a takeback")
    opponent.post(f"{path}/offers/takeback/accept").ok()
    visitor.sees("Your move")
    visitor.sees_moves()
    opponent.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.press("Accept")
    visitor.sees("Draw: agreement")


def test_chat_arrives_without_a_reload_and_stays_text(match_of):
    path, visitor, opponent = match_of("chess")
    visitor.page.get_by_label("Chat message").fill("Good luck")
    visitor.press("Say")
    visitor.sees("Good luck")
    opponent.post(f"{path}/chat", {"text": "<b>Thanks</b> &amp; you"}).ok()
    visitor.sees("<b>Thanks</b> &amp; you")


@pytest.mark.slow
def test_the_bot_accepts_and_answers(arrive):
    visitor = arrive()
    visitor.open("games/atomic", "Atomic")
    visitor.unfold("Play a friend or the bot")
    visitor.page.get_by_label("Your side").select_option(label="White")
    visitor.press("Play the bot")
    visitor.sign_up("Cy")
    send(visitor, "g1", "f3")
    expect(visitor.page.locator(".moves button")).to_have_count(2)
    visitor.sees("Your move")


@pytest.mark.slow
def test_a_refused_attempt_in_a_hidden_game_can_be_followed_by_another(match_of):
    path, visitor, opponent = match_of("kriegspiel")
    expect(visitor.square("e7")).to_have_attribute("data-piece", "")
    send(visitor, "e2", "e4")
    opponent.move(path, "e7e5").ok()
    visitor.sees_moves("e2e4", "(unseen)")
    send(visitor, "e4", "e5")
    expect(visitor.page.locator(".message .bad")).to_be_visible()
    send(visitor, "d2", "d4")
    visitor.sees_moves("e2e4", "(unseen)", "d2d4")


@pytest.mark.slow
def test_bots_fill_a_game_of_teams_which_has_a_team_chat(arrive):
    visitor = arrive()
    visitor.open("games/bughouse", "Bughouse")
    visitor.unfold("Play a friend or the bot")
    visitor.page.get_by_label("Your side").select_option(index=1)
    visitor.press("Play the bot")
    visitor.sign_up("Eve")
    send(visitor, "e2", "e4")
    expect(visitor.page.locator(".moves button").nth(2)).to_be_visible()
    visitor.page.get_by_label("Team chat message").fill("A knight, please")
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.get_by_role("log", name="Team chat")).to_contain_text("A knight, please")
    expect(visitor.page.get_by_label("Chat", exact=True)).to_be_empty()


@pytest.mark.slow
@pytest.mark.parametrize(("button", "reason"), [("Resign", "resignation"), ("Abort", "aborted")])
def test_a_match_is_given_up_and_its_record_downloaded(match_of, button, reason):
    path, visitor, opponent = match_of("chess")
    send(visitor, "e2", "e4")
    visitor.sees_moves("e4")
    visitor.page.on("dialog", lambda question: question.accept())
    visitor.press(button)
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Download").click()
    assert opponent.get(path).ok()["status"]["outcome"]["reason"] == reason
    assert "1. e4" in download.value.path().read_text()


@pytest.mark.slow
def test_a_soft_flag_is_claimed_only_once_the_time_is_up(match_of):
    path, visitor, opponent = match_of("chess", clock={"start": 15, "hard": False})
    send(visitor, "e2", "e4")
    visitor.press("Claim on time")
    assert opponent.get(path).ok()["status"]["outcome"] is None
    expect(visitor.page.get_by_role("timer").last).to_have_text("0:00")
    visitor.page.wait_for_timeout(1500)  # The page knows the server's time only to a second.
    visitor.press("Claim on time")
    visitor.sees("(1-0)")
    assert opponent.get(path).ok()["status"]["outcome"]["reason"] == "timeout"


def test_an_offer_that_is_made_again_between_two_polls_is_shown(match_of):
    path, visitor, opponent = match_of("chess")
    opponent.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.sees("proposes a draw")
    visitor.page.evaluate(SET_HIDDEN, True)
    visitor.press("Decline")
    expect(visitor.button("Offer draw")).to_be_visible()
    opponent.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.page.evaluate(SET_HIDDEN, False)
    visitor.sees("proposes a draw")


def test_an_offer_that_is_declined_between_two_polls_goes(match_of):
    path, visitor, opponent = match_of("chess")
    visitor.page.evaluate(SET_HIDDEN, True)
    visitor.press("Offer draw")
    visitor.sees("You propose a draw")
    opponent.delete(f"{path}/offers/draw").ok()
    visitor.page.evaluate(SET_HIDDEN, False)
    expect(visitor.button("Offer draw")).to_be_visible()


def test_a_tab_follows_a_sign_out_in_another(match_of, url):
    _, visitor, _ = match_of("chess")
    with visitor.page.expect_popup() as popup:
        visitor.page.evaluate("open('#/')")
    Visitor(popup.value, url).button("Sign out").click()
    expect(visitor.button("Sign in")).to_be_visible()
    visitor.sees("to move")
    expect(visitor.button("Resign")).to_have_count(0)


def test_a_message_is_typed_while_the_last_one_travels(match_of):
    _, visitor, _ = match_of("chess")
    held = []
    visitor.page.route("**/chat", lambda route: held.append(route))
    entry = visitor.page.get_by_label("Chat message")
    entry.fill("Good luck")
    with visitor.page.expect_request("**/chat"):
        entry.press("Enter")
    entry.press_sequentially("and have fun")
    held[0].continue_()
    expect(visitor.page.get_by_role("log")).to_contain_text("Good luck")
    expect(entry).to_have_value("and have fun")


def test_an_option_that_is_ticked_reaches_the_challenge(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    visitor.unfold("Options and new game")
    visitor.page.get_by_label("Chess960").check()
    visitor.unfold("Play a friend or the bot")
    visitor.press("Play a friend")
    with visitor.page.expect_request("**/v1/challenges") as sent:
        visitor.sign_up("Shuffler")
    assert sent.value.post_data_json["options"] == {"chess960": True}


def test_a_match_from_this_position_keeps_a_shuffled_array(arrive):
    visitor = arrive()
    visitor.open("games/chess960", "960")
    shown = visitor.page.locator("input[aria-label=Position]").input_value()
    visitor.unfold("Play a friend or the bot")
    visitor.page.get_by_label("From this position").check()
    visitor.press("Play a friend")
    with visitor.page.expect_request("**/v1/challenges") as sent:
        visitor.sign_up("Keeper")
    assert sent.value.post_data_json["position"] == shown
    visitor.sees("from a set position")
