"""Making and answering challenges."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import ALSO_SLOWLY, PHONE

DAY = 86400


def challenge(player, game="chess", **terms):
    return player.post("/v1/challenges", {"game": game, **terms}).ok()["id"]


def in_lobby(visitor, game=None):
    visitor.open("lobby", "Lobby")
    if game:
        choose(visitor, "Game", game)
    return visitor


def control(visitor, label):
    """A menu's label has the text of its options too."""
    named = re.compile(f"^{re.escape(label)}")
    return visitor.page.locator("label", has_text=named).locator("input, select")


def choose(visitor, label, choice):
    control(visitor, label).select_option(label=choice)


def retype(visitor, label, text):
    """In Firefox, `fill` adds to a number instead of replacing it."""
    control(visitor, label).press("ControlOrMeta+a")
    visitor.page.keyboard.type(text)


def made(visitor, player):
    visitor.sees("Your challenge")
    [only] = player.get("/v1/me/challenges").ok()["challenges"]
    return only


def names(found):
    return [each and each["name"] for each in found["seats"]]


@ALSO_SLOWLY
def test_every_term_reaches_the_challenge_and_is_kept_for_back(arrive, player):
    ann, bob = player(), player()
    visitor = in_lobby(arrive(ann), "Hex")
    visitor.unfold("Options")
    retype(visitor, "Size", "7")
    choose(visitor, "Your side", "Blue")
    choose(visitor, "Clock", "Custom")
    retype(visitor, "Time at the start", "1.5")
    visitor.page.get_by_label("Unit: Time at the start").select_option(label="days")
    for tick in ("Soft limit", "Rated", "Private"):
        control(visitor, tick).check()
    control(visitor, "Friend's name").fill(bob.name)
    visitor.press("Play a friend")
    found = made(visitor, ann)
    assert (found["game"], found["options"]["size"]) == ("hex", 7)
    assert found["clock"] == {"start": 1.5 * DAY, "increment": 5, "cap": None, "hard": False}
    assert (names(found), found["rated"], found["private"]) == ([bob.name, ann.name], True, True)
    visitor.sees("1.5 days + 5 seconds a move, soft · Rated · Private")

    visitor.page.go_back()
    expect(control(visitor, "Friend's name")).to_have_value(bob.name)
    expect(control(visitor, "Size")).to_have_value("7")
    expect(control(visitor, "Size")).to_be_visible()


@ALSO_SLOWLY
@pytest.mark.slow
def test_a_partner_is_kept_when_the_other_seats_go_to_the_lobby(arrive, player):
    ann, bob, cyd = player(), player(), player()
    visitor = in_lobby(arrive(ann))
    control(visitor, "Friend's name").fill(bob.name)
    expect(visitor.button("Post in the lobby")).to_be_disabled()
    expect(visitor.button("Play the bot")).to_be_disabled()
    control(visitor, "Game").select_option("four-handed")
    choose(visitor, "Your side", "West")
    expect(control(visitor, "Your partner (East)")).to_have_value(bob.name)
    visitor.press("Post in the lobby")
    assert names(made(visitor, ann)) == [None, ann.name, None, bob.name]

    joiner = in_lobby(arrive(cyd, **PHONE))
    joiner.page.get_by_role("link", name=f"from {ann.name}").click()
    joiner.press("Play as North")
    joiner.sees("Give up my seat")
    assert names(made(visitor, ann)) == [None, ann.name, cyd.name, bob.name]


@pytest.mark.slow
def test_partners_stay_together_on_any_side_and_bots_take_the_seats_left(arrive, player):
    ann, bob = player(), player()
    visitor = in_lobby(arrive(ann))
    control(visitor, "Game").select_option("four-handed")
    control(visitor, "Your partner").fill(bob.name)
    choose(visitor, "Bot's level", "Easy")
    visitor.press("Play the bot")
    found = made(visitor, ann)
    teams = {frozenset(names(found)[first::2]) for first in (0, 1)}
    assert teams == {frozenset({ann.name, bob.name}), frozenset({"bot easy", "bot easy 2"})}
    assert not found["random_seats"]


@pytest.mark.slow
def test_a_side_that_fewer_seats_do_not_have_is_not_sent(arrive, player):
    ann = player()
    visitor = in_lobby(arrive(ann))
    control(visitor, "Game").select_option("chinese-checkers")
    choose(visitor, "Seats", "6")
    choose(visitor, "Your side", "Orange")
    choose(visitor, "Seats", "3")
    expect(control(visitor, "Your side").locator(":checked")).to_have_text("Any")
    visitor.press("Play a friend")
    assert names(made(visitor, ann)) == [ann.name, None, None]
    expect(visitor.page.get_by_label("Invitation link")).to_have_value(visitor.page.url)


@pytest.mark.slow
def test_a_refusal_is_in_a_players_words_and_loses_nothing(arrive, player):
    ann = player()
    visitor = in_lobby(arrive(ann))
    refusal = visitor.page.locator("form .bad")
    for name, words in (("Nobody Here", "Nobody Here"), (ann.name, "you already have yours")):
        control(visitor, "Friend's name").fill(name)
        visitor.page.keyboard.press("Enter")
        expect(refusal).to_contain_text(words)
        expect(control(visitor, "Friend's name")).to_have_value(name)
    control(visitor, "Friend's name").fill("")
    control(visitor, "Private").check()
    expect(visitor.button("Post in the lobby")).to_be_disabled()


@ALSO_SLOWLY
def test_whoever_posted_is_told_on_any_screen_that_the_match_began(arrive, player):
    ann, bob = player(), player()
    posted = challenge(ann, seat=1)
    visitor = arrive(ann)
    visitor.open("leaderboards", "Leaderboards")
    match = bob.post(f"/v1/challenges/{posted}/accept").ok()["match"]
    visitor.page.get_by_role("link", name=f"Your match of Chess with {bob.name} has begun").click()
    expect(visitor.page).to_have_url(re.compile(f"#/matches/{match}$"))
    expect(visitor.page.locator(".news")).to_be_empty()
    visitor.settle()
    assert [each["read"] for each in ann.get("/v1/me/notices").ok()["notices"]] == [True]


@pytest.mark.slow
def test_a_challenge_offers_each_visitor_only_what_they_can_do(arrive, player):
    ann, bob, cyd = player(), player(), player()
    path = f"challenges/{challenge(ann, opponents=[bob.name], note='<b>Board 2</b>')}"
    visitors = {}
    for who, buttons in (
        (None, ["Sign in to answer"]),
        (cyd, []),
        (ann, ["Withdraw"]),
        (bob, ["Accept", "Decline"]),
    ):
        visitors[who] = arrive(who)
        visitors[who].open(path, "Chess")
        visitors[who].sees("<b>Board 2</b>")
        expect(visitors[who].page.locator("main div.panel button")).to_have_text(buttons)
    visitors[bob].press("Decline")
    visitors[ann].sees("This challenge was declined.")
    expect(visitors[ann].button("Withdraw")).to_have_count(0)


@pytest.mark.slow
def test_a_start_that_is_drawn_by_lot_is_not_shown_as_settled(arrive, player):
    ann = player()
    visitor = arrive(ann)
    for options, captions in (({}, 1), ({"array": 7}, 0)):
        visitor.open("inbox", "Inbox")
        posted = challenge(ann, "chess960", options=options, unlisted=True)
        visitor.open(f"challenges/{posted}", "Chess960")
        expect(visitor.page.get_by_text("one possible start")).to_have_count(captions)


@pytest.mark.slow
def test_a_long_lobby_stays_open_as_challenges_come(arrive, player):
    makers = [player() for _ in range(3)]
    posted = [(maker, challenge(maker)) for maker in makers[:2] for _ in range(26)]
    visitor = in_lobby(arrive())
    rows = visitor.page.locator(".entry")
    expect(rows).to_have_count(50)
    visitor.press("Show more")
    shown = rows.count()
    assert shown >= 52
    posted.append((makers[2], challenge(makers[2])))
    expect(rows).to_have_count(shown + 1)
    for maker, each in posted:
        maker.delete(f"/v1/challenges/{each}").ok()
