"""Playing a match, and what its screen says has happened."""

import pytest
from playwright.sync_api import expect

from heterodox.matches.model import head_key
from heterodox.store import Put
from tests.support.browser import ALSO_SLOWLY, PHONE
from tests.support.clients import play, start_match
from tests.support.match_screen import FREE_PACE, move_field, my_move, offers_only, send, watch
from tests.support.server import site_in

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff"


def test_a_whole_match_is_played_by_clicks_and_a_rematch_follows(match_of, arrive):
    path, ann, white, black = match_of("chess", rated=True, clock={"start": 600})
    running, stopped = ann.page.get_by_role("timer").all()
    expect(running).not_to_have_text(running.inner_text(), timeout=5000)
    expect(stopped).to_have_text("10:00")
    assert ann.page.title().startswith("Your move")
    bob = watch(arrive(black, **PHONE, color_scheme="dark"), path)
    for first, second in ((("f2", "f3"), ("e7", "e5")), (("g2", "g4"), ("d8", "h4"))):
        send(ann, *first)
        send(bob, *second)
    for each in (ann, bob):
        each.sees(f"{black.name} won: checkmate (0-1)")
        each.sees_moves("f3", "e5", "g4", "Qh4#")
    expect(ann.page.locator(".rating")).to_contain_text(["(\N{MINUS SIGN}", "(+"])
    offers_only(ann, "Rematch", "Analyse", "Download", "Next match")

    ann.press("Rematch")
    bob.sees(f"{white.name} proposes a rematch")
    expect(bob.page.locator(".news")).to_be_empty()
    bob.press("Accept")
    my_move(bob)
    ann.sees(f"{black.name} to move")


@pytest.mark.slow
def test_a_declined_rematch_is_told(match_of):
    path, visitor, _, opponent = match_of("chess")
    opponent.post(f"{path}/resign").ok()
    visitor.press("Rematch")
    challenge = opponent.get(f"{path}/rematch").ok()["challenge"]
    opponent.post(f"/v1/challenges/{challenge['id']}/decline").ok()
    visitor.sees("The rematch was declined")
    expect(visitor.button("Rematch")).to_be_visible()


def test_a_move_waits_to_be_confirmed_and_each_click_is_one_request(match_of):
    path, visitor, _, opponent = match_of("chess")
    posted = []
    visitor.page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))
    visitor.click_squares("e2", "e4")
    assert opponent.moves(path) == []
    visitor.press("Send move")
    assert [url.split("/")[-1].split("?")[0] for url in posted] == ["draft", "draft", "moves"]
    opponent.move(path, "e5").ok()
    visitor.page.get_by_label("Confirm each move").uncheck()
    my_move(visitor)
    visitor.click_squares("d2", "d4")
    assert opponent.moves(path) == ["e2e4", "e7e5", "d2d4"]


def test_the_clock_of_the_player_to_move_runs_and_its_flag_falls(match_of, arrive, player):
    visitor = arrive(black := player())
    visitor.open("", "")
    path = start_match("chess", white := player(), black, clock={"start": 5, "increment": 1})
    play(path, [white, black], ["e4", "e5"])
    running, stopped = watch(visitor, path).page.get_by_role("timer").all()
    waiting = stopped.inner_text()
    expect(running).to_have_text("0:00")
    visitor.sees(f"{white.name} ran out of time.")
    visitor.sees(f"{black.name} won: timeout (0-1)")
    expect(stopped).to_have_text(waiting)


@pytest.mark.slow
def test_a_soft_flag_can_be_claimed_only_once_the_time_is_up(match_of):
    path, visitor, me, opponent = match_of("chess", clock={"start": 15, "hard": False})
    play(path, [me, opponent], ["e4", "e5", "d4"])
    offers_only(visitor, "Offer draw", "Take back", "Resign", "Download", "Next match")
    visitor.press("Claim on time")
    visitor.sees(f"{me.name} won: timeout (1-0)")


def test_the_bot_answers(arrive, player):
    me = player()
    challenge = me.post("/v1/challenges", {"game": "atomic", "opponents": ["bot easy"], "seat": 0})
    visitor = arrive(me)
    visitor.open(f"challenges/{challenge.ok()['id']}", "Atomic")
    send(visitor, "g1", "f3")
    expect(visitor.page.locator(".moves button")).to_have_count(2)
    my_move(visitor)


def test_an_offer_and_a_takeback_are_accepted(match_of):
    path, visitor, _, opponent = match_of("chess")
    offers_only(visitor, "Offer draw", "Abort", "Resign")
    send(visitor, "e2", "e4")
    visitor.press("Take back")
    visitor.sees("You propose a takeback")
    opponent.post(f"{path}/offers/takeback/accept").ok()
    my_move(visitor)
    visitor.sees_moves()
    offers_only(visitor, "Offer draw", "Abort", "Resign")
    opponent.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.press("Accept")
    visitor.sees("Draw: agreement")


@ALSO_SLOWLY
def test_offer_draw_never_accepts_an_offer_that_was_not_shown(match_of):
    path, visitor, _, opponent = match_of("chess")
    opponent.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.press("Decline")
    expect(visitor.button("Offer draw")).to_be_visible()
    visitor.set_hidden(True)
    held = []
    visitor.page.route(f"**{path}?*", lambda route: held.append(route))
    opponent.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.set_hidden(False)
    with visitor.page.expect_response("**/offers?*"):
        visitor.button("Offer draw").click()
    assert opponent.get(path).ok()["status"]["outcome"] is None
    visitor.page.unroute_all()
    visitor.sees(f"{opponent.name} proposes a draw")
    visitor.sees("Another player has just made that offer")


@ALSO_SLOWLY
def test_an_offer_that_is_declined_while_the_tab_is_hidden_is_told_and_goes(match_of):
    path, visitor, _, opponent = match_of("chess")
    visitor.press("Offer draw")
    visitor.sees("You propose a draw")
    visitor.set_hidden(True)
    opponent.delete(f"{path}/offers/draw").ok()
    visitor.set_hidden(False)
    visitor.sees(f"{opponent.name} declined the draw")
    expect(visitor.button("Withdraw")).to_have_count(0)
    expect(visitor.button("Offer draw")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(("button", "reason"), [("Resign", "resignation"), ("Abort", "aborted")])
def test_a_private_match_is_given_up_and_its_record_downloaded(match_of, button, reason):
    path, visitor, _, opponent = match_of("chess", private=True)
    send(visitor, "e2", "e4")
    visitor.button(button).click()
    expect(visitor.page.locator("dialog")).to_be_visible()
    assert opponent.get(path).ok()["status"]["outcome"] is None
    visitor.press(button)
    visitor.sees(reason)
    with visitor.page.expect_download() as download:
        visitor.press("Download")
    assert download.value.suggested_filename == f"chess-{path.split('/')[-1]}.pgn"
    assert "1. e4" in download.value.path().read_text()


@pytest.mark.slow
def test_three_players_are_told_who_left_how_an_offer_stands_and_their_places(match_of):
    path, visitor, white, red, black = match_of("three-player", 3)
    red.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.press("Accept")
    visitor.sees(f"2 of 3 agree. Waiting for {black.name}.")
    black.post(f"{path}/resign").ok()
    visitor.sees(f"{black.name} resigned.")
    offers_only(visitor, "Offer draw", "Resign")
    red.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor.press("Accept")
    visitor.sees(f"Draw between {white.name} and {red.name}")
    places = [f"1st: {white.name} and {red.name}", f"3rd: {black.name}"]
    expect(visitor.page.locator(".placings li")).to_have_text(places)


@pytest.mark.slow
def test_a_spectator_follows_the_match_and_is_offered_nothing_to_do(arrive, player):
    path = start_match("chess", ann := player(), bob := player())
    visitor = watch(arrive(), path)
    play(path, [ann, bob], ["e4", "e5"])
    ann.post(f"{path}/offers", {"kind": "draw"}).ok()
    bob.post(f"{path}/chat", {"text": "No"}).ok()
    visitor.sees_moves("e4", "e5")
    visitor.sees(f"{ann.name} proposes a draw")
    visitor.sees(f"{bob.name} No")
    offers_only(visitor, "Download")
    expect(visitor.page.locator("main input, .offer button")).to_have_count(0)
    link = visitor.page.get_by_role("link", name=ann.name)
    expect(link).to_have_attribute("href", f"#/players/{ann.name}")


@pytest.mark.slow
def test_one_turn_after_another_is_typed_without_the_mouse(match_of):
    path, visitor, _, opponent = match_of("chess")
    move_field(visitor).focus()
    for own, reply in (("e4", "e5"), ("Nf3", "Nc6")):
        my_move(visitor)
        visitor.page.keyboard.type(f"{own}\n\n")
        visitor.sees(f"{opponent.name} to move")
        opponent.move(path, reply).ok()
    visitor.sees_moves("e4", "e5", "Nf3", "Nc6")


@pytest.mark.slow
def test_a_match_waits_for_its_game_and_tells_of_a_new_version(match_of, site_folder):
    path, visitor, white, black = match_of("chess")
    play(path, [white, black], ["e4", "e5"])
    store = site_in(site_folder).store

    def stored_with(**fields):
        store.write(Put(store.get(head_key(path.split("/")[-1])).changed(**fields)))

    stored_with(game="vanished")
    visitor.page.reload()
    visitor.sees("This match is paused")
    visitor.sees_moves("e4", "e5")
    offers_only(visitor, "Next match")
    stored_with(game="chess", edition="heterodox 0.0.1")
    visitor.set_hidden(False)
    expect(visitor.page.locator("h1")).to_have_text("Chess")
    visitor.sees("The new version applies from turn 3.")
    send(visitor, "d2", "d4")
    visitor.sees_moves("e4", "e5", "d4")


@pytest.mark.slow
def test_a_takeback_and_other_moves_while_the_tab_slept_replace_those_listed(match_of):
    path, visitor, white, black = match_of("chess")
    opening = ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"]
    play(path, [white, black], opening)
    visitor.sees_moves(*opening)
    held = []
    visitor.page.route(f"**{path}?*", lambda route: held.append(route))
    for _ in range(3):
        white.post(f"{path}/offers", {"kind": "takeback"}).ok()
        black.post(f"{path}/offers/takeback/accept").ok()
    other = ["d4", "d5", "c4", "e6", "Nc3", "Nf6", "Bg5"]
    play(path, [white, black], other)
    visitor.page.unroute_all()
    visitor.sees_moves(*other)


@pytest.mark.slow
def test_a_players_own_variant_goes_by_its_name(match_of):
    definition = {"name": "Boom <b>", "base": "chess", "rules": ["atomic"]}
    _, visitor, *_ = match_of("custom", options={"definition": definition})
    expect(visitor.page.locator("h1")).to_have_text("Boom <b>")
    send(visitor, "e2", "e4")
    visitor.sees_moves("e4")


@pytest.mark.slow
def test_announcements_are_shown_once_and_kept_and_a_review_shows_both_armies(match_of):
    path, visitor, white, black = match_of("kriegspiel")
    play(path, [white, black], ["e2e4", "d7d5", "e4d5"])
    visitor.sees_moves("e2e4", "(unseen)", "e4d5")
    assert visitor.page.locator("main").inner_text().lower().count("pawn captured on d5") == 1
    play(path, [black, white], ["a7a6", "a2a3"])
    visitor.sees_moves("e2e4", "(unseen)", "e4d5", "(unseen)", "a2a3")
    visitor.sees("Pawn captured on d5")
    expect(visitor.square("e8")).to_have_attribute("data-piece", "")
    black.post(f"{path}/resign").ok()
    visitor.sees_moves("e4", "d5", "exd5", "a6", "a3")
    visitor.press("First position")
    expect(visitor.square("e8")).to_have_attribute("data-piece", "bK")
    expect(visitor.square("e1")).to_have_attribute("data-piece", "wK")


@pytest.mark.slow
def test_on_a_phone_the_clocks_an_offer_and_team_chat_are_in_sight_with_the_board(arrive, player):
    players = [player(LONG_NAME) for _ in range(4)]
    path = start_match("bughouse", *players, **FREE_PACE)
    visitor = watch(arrive(players[0], **PHONE), path)
    players[1].post(f"{path}/offers", {"kind": "draw"}).ok()
    players[2].post(f"{path}/chat", {"text": "A knight, please", "channel": "team"}).ok()
    unread = visitor.page.get_by_role("button", name="Team chat (1 new)")
    board = visitor.page.locator(".board")
    for each in (unread, visitor.button("Accept"), board, *visitor.page.get_by_role("timer").all()):
        expect(each).to_be_in_viewport(ratio=1)
    visitor.sees("your partner")
    assert visitor.barriers() == []
    unread.tap()
    expect(visitor.page.get_by_role("log", name="Team chat")).to_be_in_viewport()
    visitor.page.evaluate("scrollTo(0, 0)")
    expect(unread).to_have_count(0)
