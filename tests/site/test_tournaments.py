import random
from collections import Counter
from itertools import count
from types import SimpleNamespace

import pytest

from heterodox import matches, players
from heterodox.refusals import Unavailable
from heterodox.serving.sweeper import sweep
from heterodox.store import each_item
from heterodox_site import tournaments
from heterodox_site.tournaments.book import amend
from heterodox_site.tournaments.entering import join
from tests.support.clients import PASSWORD
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "dashboard", "records", "admin", "tournaments"]


@pytest.fixture
def organiser(visitor):
    return visitor.sign_up("Organiser")


@pytest.fixture
def four(ann, bob, cat, dan):
    return {each.name: each for each in (ann, bob, cat, dan)}


def hold(organiser, entrants, form, **terms):
    made = organiser.post(
        "/v1/tournaments", {"name": "Cup", "game": "chess", "format": form, **terms}
    )
    path = f"/v1/tournaments/{made.ok()['id']}"
    for each in entrants.values():
        each.post(f"{path}/join").ok()
    organiser.post(f"{path}/start").ok()
    return path


def running(client, path):
    rounds = client.get(path).ok()["rounds"]
    return [each for round in rounds for each in round if each["scores"] is None]


def play_out(site, path, entrants, loser=max):
    """By default the name that comes first wins."""
    watcher = next(iter(entrants.values()))
    while pairings := running(watcher, path):
        for each in pairings:
            entrants[loser(each["players"])].post(f"/v1/matches/{each['match']}/resign").ok()
        sweep(site)
    return watcher.get(path).ok()


def table(shown, *figures):
    return [(row["player"], *(row[each] for each in figures)) for row in shown["standings"]]


def test_a_round_robin_is_played_all_at_once(site, organiser, four):
    path = hold(organiser, four, "round-robin")
    assert len(running(organiser, path)) == 6
    first = running(organiser, path)[0]
    seated = organiser.get(f"/v1/matches/{first['match']}").ok()["players"]
    assert [each["name"] for each in seated] == first["players"]
    shown = play_out(site, path, four)
    assert shown["state"] == "finished"
    assert table(shown, "points", "sonneborn_berger") == [
        ("Ann", 3, 3),
        ("Bob", 2, 1),
        ("Cat", 1, 0),
        ("Dan", 0, 0),
    ]


@on_sqlite
def test_a_double_round_robin_by_rounds_recurs_and_exports(site, organiser, four):
    del four["Dan"]
    path = hold(organiser, four, "round-robin", double=True, all_at_once=False, recurs=True)
    assert len(running(organiser, path)) == 1
    shown = play_out(site, path, four)
    assert (len(shown["rounds"]), table(shown, "points")) == (
        6,
        [("Ann", 4), ("Bob", 2), ("Cat", 0)],
    )
    [following] = organiser.get("/v1/tournaments").ok()["tournaments"]
    assert following["id"] == shown["next"]
    text = organiser.get(f"{path}/record").body.decode()
    assert text.count('[Event "Cup"]') == 6
    assert all(f'[Round "{number}"]' in text for number in range(1, 7))


def draw(pairing, entrants):
    match = f"/v1/matches/{pairing['match']}"
    one, other = (entrants[name] for name in pairing["players"])
    one.post(f"{match}/offers", {"kind": "draw"}).ok()
    other.post(f"{match}/offers/draw/accept").ok()


def test_a_knockout_has_byes_and_plays_a_draw_again(site, organiser, four):
    del four["Dan"]
    path = hold(organiser, four, "knockout")
    [drawn] = running(organiser, path)
    draw(drawn, four)
    sweep(site)
    [again] = running(organiser, path)
    assert again["players"] == drawn["players"][::-1]
    shown = play_out(site, path, four, loser=min)
    assert (shown["state"], table(shown, "rank")) == (
        "finished",
        [("Cat", 1), ("Ann", 2), ("Bob", 3)],
    )
    late = organiser.post(f"{path}/overrule", {"match": again["match"], "scores": [1, 0]})
    assert late.problem == (409, "too_late_to_overrule")


@on_sqlite
@pytest.mark.parametrize("form", ["swiss", "knockout", "round-robin"])
def test_withdrawals_voids_and_deleted_accounts_stall_nothing(site, organiser, four, form):
    terms = {"swiss": {"rounds": 3}, "round-robin": {"all_at_once": False}}.get(form, {})
    path = hold(organiser, four, form, **terms)
    aborted, other = running(organiser, path)
    four[aborted["players"][0]].post(f"/v1/matches/{aborted['match']}/abort").ok()
    leaver, deleted = other["players"]
    four.pop(leaver).post(f"{path}/withdraw").ok()
    four.pop(deleted).delete("/v1/me", {"password": PASSWORD}).ok()
    sweep(site)
    shown = play_out(site, path, four)
    assert shown["state"] == "finished"
    assert deleted not in str(shown)
    assert sum(row["withdrawn"] for row in shown["standings"]) == 2


@on_sqlite
def test_a_player_who_never_shows_up_forfeits(site, time, organiser, ann, bob):
    path = hold(organiser, {"Ann": ann, "Bob": bob}, "round-robin", clock={"start": 60})
    [pairing] = running(organiser, path)
    time.advance(61)
    sweep(site)
    assert table(organiser.get(path).ok(), "points")[0] == (pairing["players"][1], 1)


def test_the_organiser_pairs_overrules_and_finishes(site, organiser, admin, four):
    path = hold(organiser, four, "manual")
    twice = {"pairings": [["Ann", "Bob"], ["Ann", "Cat"]]}
    assert organiser.post(f"{path}/pair", twice).problem == (422, "invalid_pairings")
    [[game]] = organiser.post(f"{path}/pair", {"pairings": [["bob", "Ann"], ["Cat"]]}).ok()[
        "rounds"
    ]
    assert organiser.post(f"{path}/finish").problem == (409, "matches_running")
    ruling = {"match": game["match"], "scores": [1, 0], "note": "A telephone rang"}
    assert four["Bob"].post(f"{path}/overrule", ruling).problem == (403, "not_the_organiser")
    organiser.post(f"{path}/overrule", ruling).ok()
    four["Bob"].post(f"/v1/matches/{game['match']}/resign").ok()
    sweep(site)
    shown = organiser.post(f"{path}/finish").ok()
    assert table(shown, "points") == [("Bob", 1), ("Cat", 1), ("Ann", 0), ("Dan", 0)]
    assert four["Ann"].get(f"{path}/log").ok()["entries"][0]["note"] == "A telephone rang"
    assert admin.get("/v1/admin/log").ok()["entries"][0]["action"] == "overrule"


@on_sqlite
def test_entry_by_invitation_and_what_is_refused(organiser, ann, bob):
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "rounds": 2}
    for wrong, code in [
        ({"rounds": None}, "invalid_rounds"),
        ({"game": "three-player"}, "wrong_seats"),
        ({"name": "\x1b"}, "invalid_name"),
    ]:
        assert organiser.post("/v1/tournaments", terms | wrong).problem == (422, code)
    made = organiser.post("/v1/tournaments", terms | {"invited": ["Ann"]}).ok()
    path = f"/v1/tournaments/{made['id']}"
    ann.post(f"{path}/join").ok()
    assert bob.post(f"{path}/join").problem == (403, "not_invited")
    assert organiser.post(f"{path}/start").problem == (409, "too_few_players")
    organiser.post(f"{path}/invite", {"players": ["Bob"]}).ok()
    seen = [each.get(f"{path}/invited").ok()["players"] for each in (organiser, bob)]
    assert seen == [["Ann", "Bob"], ["Bob"]]
    bob.post(f"{path}/join").ok()
    assert ann.post(f"{path}/start").problem == (403, "not_the_organiser")
    assert organiser.post(f"{path}/cancel").ok()["state"] == "cancelled"


def all_matches(site):
    return [each.data["id"] for each in each_item(site.store, matches.listing.of_game("chess"))]


@on_sqlite
def test_rounds_advance_once_whatever_fails_or_repeats(
    site, time, organiser, four, events, monkeypatch
):
    path, dice, write = hold(organiser, four, "swiss", rounds=3), random.Random(1), site.store.write

    def flaky(*changes):
        """A third of the writes are lost, and another third land without an answer."""
        luck = dice.random()
        if luck > 0.33:
            write(*changes)
        if luck < 0.66:
            raise Unavailable("killed")

    while organiser.get(path).ok()["state"] == "running":
        for each in running(organiser, path):
            four[max(each["players"])].post(f"/v1/matches/{each['match']}/resign")
        with monkeypatch.context() as patch:
            patch.setattr(site.store, "write", flaky)
            sweep(site, 0.3)
        for event in events:
            tournaments.heterodox_event(site, event)
        time.advance(200)
    listed = [each["match"] for round in organiser.get(path).ok()["rounds"] for each in round]
    assert (len(listed), sorted(listed)) == (6, sorted(all_matches(site)))


# moto copies its whole table for each transaction, so it gets only the small field.
@pytest.mark.parametrize(
    ("count", "store_address"),
    [
        (24, "sqlite"),
        pytest.param(24, "dynamodb", marks=pytest.mark.slow),
        pytest.param(256, "sqlite", marks=pytest.mark.slow),
    ],
    indirect=["store_address"],
)
def test_a_large_swiss_runs_to_its_end(site, organiser, count):
    """Both stores refuse a write that DynamoDB would."""
    rounds, dice = 8 if count == 256 else 2, random.Random(0)
    terms = {"name": "Open", "game": "chess", "format": "swiss", "rounds": rounds}
    tournament_id = organiser.post("/v1/tournaments", terms).ok()["id"]
    path = f"/v1/tournaments/{tournament_id}"
    for number in range(count):
        player = players.Player(f"id{number}", f"player{number}")
        amend(site, tournament_id, lambda book, player=player: join(book, player))
    organiser.post(f"{path}/start").ok()
    while sweep(site, 600) or running(organiser, path):
        for each in running(organiser, path):
            site.commit(each["match"], lambda it: it.forfeit(dice.randrange(2), "resignation"))
    shown = organiser.get(path).ok()
    pairs = [each["players"] for round in shown["rounds"] for each in round]
    assert (shown["state"], len(set(map(frozenset, pairs)))) == ("finished", count * rounds // 2)
    assert sum(row["points"] for row in shown["standings"]) == len(pairs) == len(all_matches(site))
    assert {abs(rounds - 2 * n) for n in Counter(first for first, _ in pairs).values()} <= {0, 2}


@on_sqlite
def test_slow_steps_go_on_each_second(site, time, organiser, four, monkeypatch):
    """The allowance of three seconds has room for one step at a time."""
    slow = SimpleNamespace(monotonic=count(step=2).__next__)
    monkeypatch.setattr("heterodox_site.tournaments.running.time", slow)
    path = hold(organiser, four, "round-robin")
    for _ in range(6):
        sweep(site)
        time.advance(1)
    assert len(running(organiser, path)) == 6
