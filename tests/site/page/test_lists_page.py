"""My matches, the inbox, profiles and leaderboards, and the header that leads to them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import ALSO_SLOWLY, CHROMIUM_ONLY, PHONE, Visitor
from tests.support.clients import Client, over_http, play, start_match
from tests.support.server import appointed, serving

FOOLS_MATE = ["f3", "e5", "g4", "Qh4#"]


def row(visitor, match):
    return visitor.page.locator(f'main a[href="#{match.removeprefix("/v1")}"]')


def header_link(visitor, name):
    return visitor.page.get_by_role("banner").get_by_role("link", name=name)


def is_at(visitor, match):
    expect(visitor.page).to_have_url(re.compile(f"#{match.removeprefix('/v1')}$"))


@ALSO_SLOWLY
def test_a_row_says_who_which_side_when_what_is_offered_and_how_it_ended(arrive, player):
    ann, bob = player(), player()
    match = start_match("chess", bob, ann, rated=True)
    visitor = arrive(ann)
    visitor.open("matches", "My matches")
    facts = rf"Chess against {bob.name}\s*As Black · Rated · \w+ \d+, \d{{4}}"
    expect(row(visitor, match)).to_contain_text(re.compile(facts))
    play(match, [bob, ann], FOOLS_MATE[:3])
    bob.post(f"{match}/offers", {"kind": "draw"}).ok()
    expect(row(visitor, match)).to_contain_text(f"{bob.name} offers a draw")
    expect(row(visitor, match).locator(".badge")).to_have_text(["Your move", "Offer"])
    ann.move(match, FOOLS_MATE[3]).ok()
    expect(visitor.page.get_by_role("region", name="Finished")).to_contain_text(
        f"{ann.name} won: checkmate (0-1)"
    )
    bob.post(f"{match}/rematch").ok()
    offer = visitor.page.get_by_role("region", name="Challenges").get_by_role("link")
    expect(offer).to_contain_text(re.compile(f"from {bob.name}.*Answer.*Rematch"))
    offer.click()
    visitor.sees(f"{bob.name} offers a rematch")
    visitor.press("Accept")
    expect(visitor.page).to_have_url(re.compile("#/matches/"))


@pytest.mark.slow
def test_rows_name_partners_places_and_a_variant(arrive, player):
    ann, bob, cyd, dan = (player() for _ in range(4))
    teams = start_match("four-handed", ann, bob, cyd, dan)
    definition = {"name": "<i>Ann's</i> Game", "base": "shogi"}
    variant = start_match("custom", ann, bob, options={"definition": definition})
    three = start_match("three-player", ann, bob, cyd)
    for loser in (bob, ann):
        loser.post(f"{three}/resign").ok()
    visitor = arrive(ann)
    visitor.open("matches", "My matches")
    expect(row(visitor, teams)).to_contain_text(
        f"with {cyd.name}, against {bob.name} and {dan.name}"
    )
    expect(row(visitor, variant)).to_contain_text("<i>Ann's</i> Game")
    expect(row(visitor, variant)).not_to_contain_text("White")
    places = [f"1st: {cyd.name}", f"2nd: {ann.name}", f"3rd: {bob.name}"]
    expect(row(visitor, three).locator("li")).to_have_text(places)


@pytest.mark.slow
@ALSO_SLOWLY
def test_next_goes_round_the_matches_where_it_is_my_turn(arrive, player):
    ann, bob = player(), player()
    urgent, later = (
        start_match("chess", ann, bob, clock={"start": start}) for start in (100_000, 900_000)
    )
    waiting = start_match("chess", bob, ann)
    visitor = arrive(ann)
    visitor.open("leaderboards", "Leaderboards")
    expect(header_link(visitor, "Next")).to_have_text("Next 2")
    for match in (urgent, later, urgent):
        header_link(visitor, "Next").click()
        is_at(visitor, match)
        expect(header_link(visitor, "Next")).to_have_text("Next 1")
    for match in (urgent, later):
        ann.move(match, "e4").ok()
    expect(header_link(visitor, "Next")).to_have_count(0)
    visitor.open("next", "Next match")
    visitor.sees("It is not your turn in any match")
    bob.move(waiting, "e4").ok()
    is_at(visitor, waiting)


def test_the_inbox_counts_what_is_unread_and_drops_what_is_overtaken(arrive, player):
    ann, bob = player(), player()
    visitor = arrive(ann)
    visitor.open("inbox", "Inbox")
    visitor.sees("Nothing has happened")
    rows = visitor.page.locator("main .entry")
    made = bob.post("/v1/challenges", {"game": "shogi", "opponents": [ann.name]}).ok()
    expect(rows).to_contain_text([f"{bob.name} challenges you to Shogi"])
    expect(header_link(visitor, "Inbox")).to_have_text("Inbox 1")
    bob.delete(f"/v1/challenges/{made['id']}").ok()
    expect(rows).to_contain_text([f"{bob.name} withdrew the challenge to Shogi"])
    play(start_match("chess", ann, bob), [ann, bob], ["e4", "e5", "d4", "d5"])
    expect(rows.filter(has_text="It is your turn")).to_have_count(1)
    expect(header_link(visitor, "Inbox")).to_have_text("Inbox 3")
    expect(rows).to_have_count(3)


@pytest.mark.slow
def test_notices_that_are_marked_stay_read(arrive, player):
    ann, bob = player(), player()
    visitor = arrive(ann)
    visitor.open("leaderboards", "Leaderboards")
    bob.post("/v1/challenges", {"game": "shogi", "opponents": [ann.name]}).ok()
    visitor.sees("challenges you")
    visitor.press("Dismiss")
    visitor.open("inbox", "Inbox")
    bob.post("/v1/challenges", {"game": "hex", "opponents": [ann.name]}).ok()
    expect(visitor.page.locator(".unread")).to_contain_text(["Hex"])
    visitor.press("Mark all as read")
    visitor.page.reload()
    expect(visitor.page.locator("main .entry:not(.unread)")).to_have_count(2)
    expect(header_link(visitor, "Inbox")).to_have_text("Inbox")


@pytest.mark.slow
def test_a_leaderboard_leads_to_a_profile_where_one_can_challenge_and_block(arrive, player):
    ann, bob = player(), player("Zoë Ω.")
    play(start_match("knightmate", ann, bob, rated=True), [ann, bob], ["e4", "e5"])
    [match] = ann.get("/v1/me/matches").ok()["matches"]
    ann.post(f"/v1/matches/{match['id']}/resign").ok()
    visitor = arrive(ann)
    visitor.open("inbox", "Inbox")
    visitor.sees("You lost")
    visitor.open("leaderboards", "Leaderboards")
    visitor.page.get_by_role("combobox").select_option("knightmate")
    expect(visitor.page.locator("tbody a")).to_have_text([bob.name, ann.name])
    expect(visitor.page).to_have_url(re.compile("#/leaderboards/knightmate$"))
    visitor.page.get_by_role("link", name=bob.name).click()
    visitor.sees(f"{bob.name} won")
    [rating] = bob.get(f"/v1/players/{ann.name}/ratings").ok()["ratings"]
    # Between newcomers, the winner gains what the loser gives up.
    expect(visitor.page.locator("tbody")).to_contain_text(f"{round(3000 - rating['rating'])} ±")

    visitor.press("Block")
    visitor.press("Block")
    expect(visitor.page.locator("summary")).to_have_count(0)
    assert [each["name"] for each in ann.get("/v1/me/blocks").ok()["players"]] == [bob.name]
    visitor.press("Unblock")
    visitor.unfold(f"Challenge {bob.name}")
    visitor.press("Play a friend")
    visitor.sees(f"{bob.name} (invited)")


@CHROMIUM_ONLY
@pytest.mark.slow
def test_on_a_phone_the_header_is_one_short_row_and_a_menu(arrive, player):
    ann, bob = player("a-very-long-name-for-a-phone-to-show"), player()
    start_match("chess", ann, bob)
    visitor = arrive(ann, **PHONE)
    visitor.open("matches", "My matches")
    header = visitor.page.get_by_role("banner")
    expect(header_link(visitor, "Next")).to_be_visible()
    assert header.bounding_box()["height"] < 50
    visitor.button("Menu").tap()
    expect(visitor.button("Sign out")).to_be_visible()
    expect(header_link(visitor, "Admin")).to_have_count(0)
    header_link(visitor, "Lobby").tap()
    visitor.sees("Open challenges")
    assert header.bounding_box()["height"] < 50


@pytest.mark.slow
def test_at_its_fullest_the_wide_header_is_still_one_row(arrive, player, site_folder):
    ann, bob = appointed(site_folder, player("W" * 36)), player()
    start_match("chess", ann, bob)
    visitor = arrive(ann)
    visitor.open("matches", "My matches")
    expect(header_link(visitor, "Next")).to_be_visible()
    tops = {header_link(visitor, name).bounding_box()["y"] for name in ("Games", "Admin")}
    assert len(tops) == 1


@pytest.mark.slow
@pytest.mark.parametrize("device", [{}, PHONE, {"color_scheme": "dark"}])
def test_no_screen_has_a_barrier(arrive, player, device):
    ann, bob = player("W" * 36), player("M" * 36)
    play(start_match("chess", ann, bob, rated=True), [ann, bob], FOOLS_MATE)
    start_match("chess", ann, bob)
    terms = {"game": "bughouse", "seat": 0, "note": "x" * 280}
    posted = bob.post("/v1/challenges", terms).ok()["id"]
    visitor = arrive(ann, **device)
    for address, heading in {
        "lobby": "Lobby",
        f"challenges/{posted}": "Bughouse",
        "matches": "My matches",
        "inbox": "Inbox",
        f"players/{bob.name}": bob.name,
        "leaderboards/chess": "Leaderboards",
    }.items():
        visitor.open(address, heading)
        assert visitor.barriers() == [], address
    bob.delete(f"/v1/challenges/{posted}").ok()


@pytest.mark.slow
def test_only_an_admin_is_shown_the_way_to_the_admins_tools(arrive, player, site_folder):
    visitor = arrive(appointed(site_folder, player()))
    visitor.open("lobby", "Lobby")
    expect(header_link(visitor, "Admin")).to_have_attribute("href", "#/admin")
    visitor.press("Sign out")
    expect(header_link(visitor, "Admin")).to_have_count(0)


@pytest.mark.slow
def test_on_a_site_for_members_a_stranger_is_asked_to_sign_in(browser, tmp_path):
    members = {"HETERODOX_ACCESS": "members", "HETERODOX_REGISTRATION": "open"}
    with serving(tmp_path, members) as address, browser.new_context() as context:
        ann, bob = (Client(over_http(address)).sign_up(name) for name in ("Ann", "Bob"))
        match = start_match("chess", ann, bob).removeprefix("/v1/")
        visitor = Visitor(context.new_page(), address)
        screens = ["games/chess", "editor", "tournaments", "leaderboards", "players/Ann", "lobby"]
        for screen in (match, *screens):
            visitor.open("inbox", "Inbox")
            visitor.open(screen, "This page is for members")
            expect(visitor.page.locator("#alert")).to_be_empty()
        visitor.press("Sign in to see this")
        visitor.sign_up("Cyd")
        visitor.sees("Open challenges")
        assert visitor.faults == []


@pytest.mark.slow
def test_moves_in_the_match_on_screen_cost_the_header_no_request(arrive, player):
    ann, bob = player(), player()
    match = start_match("chess", bob, ann)
    visitor = arrive(ann)
    visitor.open(match.removeprefix("/v1/"), "Chess")
    # To hear of a challenge shows that the socket is open, and that all before it has been sent.
    bob.post("/v1/challenges", {"game": "hex", "opponents": [ann.name]}).ok()
    visitor.sees("challenges you to Hex")
    visitor.settle()
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url))
    play(match, [bob, ann], ["e4", "e5", "d4"])
    visitor.sees_moves("e4", "e5", "d4")
    visitor.settle()
    assert asked
    assert [each for each in asked if "/v1/me" in each] == []
