import pytest
from playwright.sync_api import expect

from tests.support.browser import ALSO_SLOWLY, CHROMIUM_ONLY, PHONE
from tests.support.clients import PASSWORD


def hold(organiser, entrants, form, start=True, **terms):
    """Entrants with no rating are seeded in this order."""
    terms = {"name": "Cup", "game": "chess", "format": form, **terms}
    path = f"tournaments/{organiser.post('/v1/tournaments', terms).ok()['id']}"
    for each in entrants:
        each.post(f"/v1/{path}/join").ok()
    if start:
        organiser.post(f"/v1/{path}/start").ok()
    return path


def score(organiser, path, scores):
    """Settle the undecided game of these players, who are given with their scores."""
    by_name = {each.name: points for each, points in scores.items()}
    games = [each for round in organiser.get(f"/v1/{path}").ok()["rounds"] for each in round]
    (game,) = (each for each in games if {*each["players"]} == {*by_name} and not each["scores"])
    ruling = {"match": game["match"], "scores": [by_name[name] for name in game["players"]]}
    organiser.post(f"/v1/{path}/overrule", ruling).ok()
    return game["match"]


def rows(visitor):
    found = visitor.page.locator("tbody tr").all()
    return [[cell.strip() for cell in row.locator("td").all_inner_texts()] for row in found]


def confirm(visitor, label):
    visitor.press(label)
    visitor.press(label)


@ALSO_SLOWLY
def test_a_tournament_is_made_joined_and_played(arrive, player):
    ann, bob, cat = player("Ann"), player("Bob"), player("Cat")
    organiser, guest = arrive(ann), arrive(bob, **PHONE)
    organiser.open("tournaments", "Tournaments")
    organiser.unfold("Organise a tournament")
    entered = organiser.page.get_by_label
    entered("Name of the tournament").fill("Winter <b>Cup</b>")
    entered("Game").select_option("chess")
    entered("Format").select_option("swiss")
    organiser.retype("Rounds", "1")
    entered("Open another like it").check()
    entered("By invitation").check()
    entered("Players to invite").fill(f"{cat.name}, ")
    organiser.press("Create the tournament")
    organiser.sees(f"Invited: {cat.name}.")
    expect(organiser.button("Start the tournament")).to_have_count(0)
    path = organiser.page.url.partition("#/")[2]

    guest.open(path, "Winter <b>Cup</b>")
    guest.sees("This tournament is by invitation.")
    entered("Players to invite").fill(bob.name)
    organiser.press("Invite")
    guest.press("Join")
    organiser.press("Join")
    confirm(organiser, "Start the tournament")
    guest.sees(f"Your match against {ann.name}")
    expect(guest.page.get_by_text("Organiser's controls")).to_have_count(0)
    confirm(guest, "Withdraw")
    organiser.sees(f"Won by {ann.name}")
    organiser.page.get_by_role("link", name="The next in the series").click()
    organiser.sees("Nobody has joined yet.")


@CHROMIUM_ONLY
def test_a_round_robin_has_its_tie_breaks_and_cross_table(arrive, player):
    ann, bob, cat = entrants = [player(name) for name in ("Ann", "Bob", "Cat")]
    path = hold(ann, entrants, "round-robin")
    won = score(ann, path, {cat: 1, ann: 0})
    score(ann, path, {cat: 0.5, bob: 0.5})
    score(ann, path, {ann: 1, bob: 0})
    visitor = arrive(**PHONE)
    visitor.open(path, "Cup")
    assert rows(visitor) == [
        ["1", cat.name, "1½", "2", "1.25", "1"],
        ["2", ann.name, "1", "2", "0.5", "1"],
        ["3", bob.name, "½", "2", "0.75", "0"],
    ]
    visitor.press("Cross-table")
    assert [row[3:] for row in rows(visitor)] == [["", "1", "½"], ["0", "", "1"], ["½", "0", ""]]
    expect(visitor.page.locator("a.score").first).to_have_attribute("href", f"#/matches/{won}")
    with visitor.page.expect_download() as download:
        visitor.press("Download the games (PGN)")
    assert download.value.path().read_text().count('[Event "Cup"]') == 3


@pytest.mark.slow
def test_a_bracket_has_byes_replays_and_only_rulings_that_can_be_made(arrive, player):
    one, two, three, four, five = entrants = [player(f"Seed{each}") for each in "ABCDE"]
    path = hold(one, entrants, "knockout")
    score(one, path, {four: 0.5, five: 0.5})
    visitor = arrive(one, **PHONE)
    visitor.open(path, "Cup")
    ties = visitor.page.locator(".bracket section").first.locator("li")
    shown = [text.split() for text in ties.all_inner_texts()]
    assert shown == [
        ["1", one.name, "bye"],
        ["5", five.name, "½", "…", "4", four.name, "½", "…"],
        ["2", two.name, "bye"],
        ["3", three.name, "bye"],
    ]
    assert visitor.barriers() == []

    visitor.press("Rounds")
    visitor.press("Overrule")  # The drawn game has none, or this would find two.
    visitor.page.get_by_label(f"Score of {five.name}").fill("1")
    visitor.page.get_by_label(f"Score of {four.name}").fill("0")
    visitor.page.get_by_label("Reason").fill("Came late")
    visitor.press("Set the score")
    visitor.sees(f"Your match against {five.name}")
    visitor.page.get_by_role("combobox", name="Show").select_option(label="Round 1")
    expect(visitor.button("Overrule")).to_have_count(0)
    visitor.press("Log")
    visitor.sees(f"The organiser scored {four.name} – {five.name} as 0–1")
    visitor.sees("Came late")


@pytest.mark.slow
def test_a_game_for_three_is_paired_by_hand(arrive, player):
    ann, bob, cat, dan, eve = entrants = [player(name) for name in "Ann Bob Cat Dan Eve".split()]
    path = hold(ann, entrants, "manual", game="three-player")
    visitor = arrive(ann, **PHONE)
    visitor.open(path, "Cup")
    visitor.page.get_by_label("Remove a player").select_option(eve.name)
    confirm(visitor, "Remove")
    visitor.page.locator(".fields select").first.select_option(dan.name)
    visitor.press("Add this pairing")
    visitor.page.reload()
    visitor.press(f"Give {cat.name} a bye")
    assert visitor.barriers() == []
    visitor.press("Start round 1")
    shown = ann.get(f"/v1/{path}").ok()
    assert shown["rounds"][0][0]["players"] == [dan.name, ann.name, bob.name]
    expect(visitor.button("Finish the tournament")).to_have_count(0)
    score(ann, path, {dan: 0, ann: 1, bob: 0})
    confirm(visitor, "Finish the tournament")
    visitor.sees(f"Won by {ann.name}")
    visitor.press("Log")
    visitor.sees(f"The organiser removed {eve.name}.")


@pytest.mark.slow
def test_players_who_have_left_keep_their_own_lines(arrive, player):
    ann, bob, cat = entrants = [player(name) for name in ("Ann", "Bob", "Cat")]
    path = hold(ann, entrants, "round-robin")
    for scores in ({ann: 1, bob: 0}, {ann: 0.5, cat: 0.5}, {bob: 0.5, cat: 0.5}):
        score(ann, path, scores)
    for each in (bob, cat):
        each.delete("/v1/me", {"password": PASSWORD}).ok()
    visitor = arrive()
    visitor.open(path, "Cup")
    visitor.press("Cross-table")
    expect(visitor.page.get_by_text("A former player")).to_have_count(2)
    assert [row[3:] for row in rows(visitor)] == [["", "½", "1"], ["½", "", "½"], ["0", "½", ""]]
    assert visitor.barriers() == []


@pytest.mark.slow
def test_a_visitor_signs_up_to_join_and_the_organiser_calls_it_off(arrive, player):
    ann = player("Ann")
    path = hold(ann, [], "knockout", start=False, name="A cup that is called off")
    visitor, organiser = arrive(), arrive(ann)
    visitor.open("tournaments", "Tournaments")
    visitor.page.get_by_role("link", name="A cup that is called off").click()
    visitor.press("Join")
    visitor.sign_up("Walk-in")
    visitor.sees("You are in this tournament.")
    organiser.open(path, "A cup")
    confirm(organiser, "Call off the tournament")
    visitor.sees("Cancelled")
    expect(visitor.button("Withdraw")).to_have_count(0)
    visitor.open("tournaments?state=cancelled", "Tournaments")
    visitor.sees("A cup that is called off")
    visitor.unfold("Organise a tournament")
    assert visitor.barriers() == []
