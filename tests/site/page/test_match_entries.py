"""What a player enters in a match is not lost, whatever happens meanwhile."""

import pytest
from playwright.sync_api import expect

from heterodox import Click
from tests.support.browser import ALSO_SLOWLY, CHROMIUM_ONLY, PHONE
from tests.support.clients import PASSWORD, play, start_match
from tests.support.match_screen import FREE_PACE, move_field, my_move, send, watch

pytestmark = pytest.mark.slow

ARMY = "K@a1,Q@b1,R@c1,R@d1,B@e1,B@f1,N@g1,N@h1,P@a2,P@b2,P@c2,P@d2,P@e2,P@f2,P@g2,P@h2"


@ALSO_SLOWLY
def test_every_tab_follows_a_sign_in_and_drops_the_team_chat(match_of):
    path, visitor, _, opponent, partner, _ = match_of("bughouse", 4)
    partner.post(f"{path}/chat", {"text": "Our secret plan", "channel": "team"}).ok()
    visitor.sees("Our secret plan")
    visitor.page.get_by_label("Team chat message").fill("Our other plan")
    visitor.button("Resign").click()

    other = visitor.new_tab()
    other.open("", "")
    other.press("Sign out")
    other.button("Sign in").click()
    other.page.get_by_label("Name", exact=True).fill(opponent.name)
    other.page.get_by_label("Password").fill(PASSWORD)
    other.page.keyboard.press("Enter")

    expect(visitor.page.locator(".players li", has_text=", you").first).to_contain_text(
        opponent.name
    )
    expect(visitor.page.locator("dialog")).to_have_count(0)
    expect(visitor.page.get_by_label("Team chat message")).to_have_value("")
    expect(visitor.page.locator("main")).not_to_contain_text("Our secret plan")
    assert opponent.get(path).ok()["status"]["outcome"] is None


@ALSO_SLOWLY
def test_a_refusal_outlasts_a_double_click_and_stays_in_a_list_of_tries(match_of):
    path, visitor, white, black = match_of("kriegspiel")
    play(path, [white, black], ["e2e4", "e7e5"])
    visitor.sees_moves("e2e4", "(unseen)")
    for squares in (("e4", "e5"), ("e4", "d5")):
        my_move(visitor)
        visitor.click_squares(*squares)
        visitor.button("Send move").dblclick()
        visitor.settle()
        expect(visitor.page.locator(".message .bad")).to_have_text("The umpire says no.")
    visitor.page.reload()
    send(visitor, "d2", "d4")
    visitor.sees_moves("e2e4", "(unseen)", "d2d4")
    expect(visitor.page.locator(".tries")).to_have_text("Refused: e4e5 and e4d5")


@ALSO_SLOWLY
def test_clicks_and_typing_outlast_moves_on_the_other_board(match_of):
    path, visitor, _, white_b, black_b, black_a = match_of("bughouse", 4, **FREE_PACE)

    def the_other_board_moves(mover, move, count):
        mover.move(path, move).ok()
        expect(visitor.page.locator(".moves button")).to_have_count(count)
        visitor.settle()

    visitor.click_squares("e2")
    the_other_board_moves(white_b, "B:d4", 1)
    visitor.square("e4").hover()
    visitor.page.mouse.down()
    the_other_board_moves(black_b, "B:d5", 2)
    visitor.page.mouse.up()
    expect(move_field(visitor)).to_have_value("A:e2e4")
    visitor.press("Send move")

    the_other_board_moves(black_a, "A:e5", 4)
    move_field(visitor).press_sequentially("A:N")
    the_other_board_moves(white_b, "B:c4", 5)
    visitor.page.keyboard.type("f3\n")
    visitor.press("Send move")
    assert black_a.moves(path)[-1] == "A:g1f3"


@ALSO_SLOWLY
def test_a_premove_starts_on_ones_own_board_and_outlasts_the_other(match_of):
    path, visitor, me, white_b, black_b, black_a = match_of("bughouse", 4, **FREE_PACE)
    me.move(path, "A:e4").ok()
    visitor.press("Plan a premove")
    visitor.sees("Play a move for Black A")
    visitor.click_squares("d7", "d5", "e4")
    play(path, [white_b, black_b], ["B:d4", "B:d5"])
    expect(visitor.page.locator(".moves button")).to_have_count(3)
    visitor.click_squares("d5")
    visitor.press("Save premove")
    expect(visitor.button("Remove")).to_be_visible()
    black_a.move(path, "A:d5").ok()
    assert me.moves(path)[-2:] == ["A:d7d5", "A:e4d5"]


@pytest.mark.parametrize("moved", [[], ["A:e4"]])
def test_on_a_phone_a_premove_brings_ones_own_board_into_view(arrive, player, moved):
    players = [player() for _ in range(4)]
    path = start_match("bughouse", *players, **FREE_PACE)
    for move in moved:
        players[0].move(path, move).ok()
    visitor = watch(arrive(players[2], **PHONE), path)
    visitor.press("Plan a premove")
    visitor.sees("Play a move for White B")
    expect(visitor.page.locator('.board [data-row="1"][data-col="11"]')).to_be_in_viewport()
    expect(visitor.page.locator(".board")).to_be_in_viewport(ratio=1)


@ALSO_SLOWLY
def test_a_message_is_typed_and_sent_while_the_last_one_travels(match_of):
    path, visitor, me, opponent = match_of("chess")
    held = []
    visitor.page.route("**/chat", lambda route: held.append(route), times=1)
    entry = visitor.page.get_by_label("Chat message")
    entry.fill("Good luck")
    with visitor.page.expect_request("**/chat"):
        entry.press("Enter")
    entry.press_sequentially("Have fun\nand th")
    held[0].continue_()
    visitor.sees(f"{me.name} Have fun")
    expect(entry).to_have_value("and th")
    opponent.post(f"{path}/chat", {"text": "<b>Thanks</b> &amp; you"}).ok()
    said = ["<b>Thanks</b> &amp; you", "Have fun", "Good luck"]
    expect(visitor.page.locator(".chat p")).to_contain_text(said)


@ALSO_SLOWLY
def test_a_set_up_outlasts_everything_and_one_undo_takes_one_man(match_of):
    path, visitor, _, opponent = match_of("battle")

    def place(man, square):
        visitor.click(Click(-1, -1, f"drops_w{man}"))
        visitor.click_squares(square)

    def stands(text="K@a1,Q@b1"):
        visitor.settle()
        expect(move_field(visitor)).to_have_value(text)

    place("K", "a1")
    place("Q", "b1")
    visitor.page.keyboard.press("Escape")
    stands()
    visitor.click(Click(-1, -1, "drops_wR"))
    visitor.press("Cancel")
    stands()
    visitor.page.reload()
    stands()

    opponent.move(path, ARMY.replace("1", "8").replace("2", "7")).ok()
    visitor.press("(set-up)")
    visitor.press("First position")
    visitor.press("Latest position")
    stands()

    visitor.page.route("**/draft?*", lambda route: route.fulfill(status=502), times=1)
    visitor.click(Click(-1, -1, "drops_wR"))
    visitor.sees("The site is busy")
    stands()
    visitor.press("Undo step")
    stands("K@a1")

    visitor.type_move(ARMY)
    visitor.page.route("**/moves?picture*", lambda route: route.fulfill(status=502), times=1)
    visitor.press("Send move")
    stands(ARMY)
    visitor.press("Undo step")
    stands(ARMY.removesuffix(",P@h2"))
    place("P", "h2")
    visitor.press("Send move")
    visitor.sees_moves("(set-up)", "(set-up)")
    expect(visitor.button("Take back")).to_have_count(0)


def plan(visitor, *squares):
    visitor.press("Plan a premove")
    visitor.sees("Play a move for Black")
    visitor.click_squares(*squares)
    visitor.button("Save premove").click()


@ALSO_SLOWLY
def test_a_premove_replaces_a_line_only_after_a_question(match_of):
    path, visitor, me, opponent = match_of("chess")
    me.move(path, "e4").ok()
    lines = visitor.page.locator(".premoves span")
    plan(visitor, "e7", "e5", "g1", "f3", "b8", "c6", "f1", "b5")
    expect(lines).to_have_text(["if e5 then Nf3; if Nc6 then Bb5"])
    plan(visitor, "e7", "e5", "f2", "f4")
    expect(visitor.page.locator("dialog")).to_contain_text("if e5 then Nf3; if Nc6 then Bb5")
    visitor.press("Cancel")
    assert me.get(path).ok()["premoves"][0]["then"] == "g1f3"
    visitor.button("Save premove").click()
    visitor.press("Replace")
    expect(lines).to_have_text(["if e5 then f4"])
    opponent.move(path, "e5").ok()
    visitor.sees_moves("e4", "e5", "f4")
    expect(lines).to_have_count(0)


def test_a_plan_outlasts_a_reload_and_its_turns_are_undone_one_by_one(match_of):
    path, visitor, me, _ = match_of("chess")
    me.move(path, "e4").ok()
    visitor.press("Plan a premove")
    visitor.click_squares("e7", "e5")
    visitor.press("Undo")
    expect(visitor.square("e7")).to_have_attribute("data-piece", "bP")
    visitor.click_squares("c7", "c5")
    visitor.page.reload()
    visitor.sees("Play your reply")
    visitor.click_squares("g1", "f3")
    visitor.press("Save premove")
    visitor.sees("if c5 then Nf3")
    visitor.press("Remove")
    assert me.get(path).ok()["premoves"] == []


@ALSO_SLOWLY
def test_premoves_that_a_resignation_drops_leave_a_notice(arrive, player):
    path = start_match("three-player", white := player(), red := player(), black := player())
    body = {"turn": red.get(path).ok()["turn"], "premoves": []}
    first = white.post(f"{path}/draft", {}).ok()["draft"]["next"][0]["text"]
    after = white.post("/v1/games/three-player/play", {"moves": [first]}).ok()
    body["premoves"] = [{"if": first, "then": after["draft"]["next"][0]["text"]}]
    red.put(f"{path}/premoves", body).ok()
    visitor = watch(arrive(red), path)
    expect(visitor.button("Remove")).to_be_visible()
    black.post(f"{path}/resign").ok()
    visitor.sees("Your premoves were dropped, because a player left the game.")
    expect(visitor.button("Remove")).to_have_count(0)


@ALSO_SLOWLY
def test_three_quick_presses_go_back_three_turns_and_the_draft_waits(match_of):
    path, visitor, white, black = match_of("chess")
    play(path, [white, black], ["e4", "e5", "Nf3", "Nc6"])
    visitor.sees_moves("e4", "e5", "Nf3", "Nc6")
    visitor.click_squares("f1", "b5")
    visitor.button("Previous position").click(click_count=3)
    visitor.sees("Looking back at turn 1 of 4.")
    expect(visitor.square("e7")).to_have_attribute("data-piece", "bP")
    visitor.press("Back to the latest")
    expect(move_field(visitor)).to_have_value("f1b5")


@CHROMIUM_ONLY
@ALSO_SLOWLY
def test_the_match_goes_on_after_being_offline(match_of):
    path, visitor, _, opponent = match_of("chess")
    visitor.click_squares("e2", "e4")
    visitor.page.context.set_offline(True)
    visitor.sees("You are offline")
    visitor.press("Send move")
    visitor.page.get_by_label("Chat message").fill("Are you there?")
    visitor.press("Say")
    opponent.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.page.context.set_offline(False)
    visitor.sees("proposes a draw")
    expect(visitor.page.locator(".offline")).to_be_empty()
    expect(visitor.page.get_by_label("Chat message")).to_have_value("Are you there?")
    visitor.press("Send move")
    assert opponent.moves(path) == ["e2e4"]


def test_a_move_whose_answer_is_lost_is_played_once(match_of):
    path, visitor, _, opponent = match_of("chess")
    visitor.page.route("**/moves?picture*", lambda route: (route.fetch(), route.abort()), times=1)
    send(visitor, "e2", "e4")
    opponent.move(path, "e5").ok()
    visitor.sees_moves("e4", "e5")
    my_move(visitor)
    expect(move_field(visitor)).to_have_value("")
    expect(visitor.page.locator(".message .bad")).to_have_count(0)
