"""A tournament meets aborts, a missing game, and a restore."""

import random
from collections import defaultdict

import pytest

from heterodox import matches
from heterodox.serving.sweeper import sweep
from heterodox.store import open_store
from heterodox_site.backup import archive, restore
from tests.site.test_restoring import elsewhere, rated_win  # noqa: F401
from tests.site.test_tournaments import four, hold, organiser, play_out, running  # noqa: F401
from tests.support.clients import PASSWORD, Client
from tests.support.installing import machine  # noqa: F401
from tests.support.sites import FEATURES
from tests.support.stores import on_sqlite

# ruff: noqa: F811


@pytest.fixture
def plugin_names():
    return FEATURES


def test_the_higher_seed_cannot_go_on_by_aborting(site, organiser, ann, bob):
    path = hold(organiser, {"Ann": ann, "Bob": bob}, "knockout")
    ann.post(f"/v1/matches/{running(ann, path)[0]['match']}/abort").ok()
    sweep(site)
    shown = ann.get(path).ok()
    assert [(each["player"], each["points"]) for each in shown["standings"]] == [
        ("Bob", 1),
        ("Ann", 0),
    ]


@on_sqlite
def test_an_organiser_cannot_resign_a_rated_match_for_an_opponent(site, ann, bob):
    path = hold(ann, {"Ann": ann, "Bob": bob}, "round-robin", rated=True)
    match = f"/v1/matches/{running(ann, path)[0]['match']}"
    shown = ann.post(f"{path}/withdraw", {"player": "Bob"}).ok()
    assert (shown["state"], shown["standings"][0]["player"]) == ("finished", "Ann")
    assert bob.get(match).ok()["status"]["outcome"] is None


@on_sqlite
def test_a_tournament_waits_for_its_game(machine, organiser, four, time):
    machine.install("1")
    terms = {"name": "Cup", "game": "tally", "format": "swiss", "rounds": 2}
    path = f"/v1/tournaments/{organiser.post('/v1/tournaments', terms).ok()['id']}"
    for each in four.values():
        each.post(f"{path}/join").ok()
    machine.remove()
    assert organiser.post(f"{path}/start").ok()["rounds"] == [[]]
    assert four.pop("Dan").post(f"{path}/withdraw").ok()["state"] == "running"
    machine.install("1")
    time.advance(61)
    sweep(machine.site)
    assert play_out(machine.site, path, four)["state"] == "finished"


def torn(moments, seed):
    """DynamoDB scans partitions in no order, so each is taken from a moment of its own."""
    chance = random.Random(seed)
    taken = defaultdict(lambda: chance.randrange(len(moments)))
    for number, items in enumerate(moments):
        yield from (item for item in items if taken[item.key.partition] == number)


def restored(elsewhere, tmp_path, items, name):
    archive.write(tmp_path / f"{name}.gz", items)
    list(restore.Restore(tmp_path / f"{name}.gz").run(open_store(f"sqlite:{tmp_path}/{name}.db")))
    site, visitor = elsewhere(f"{name}.db")
    sweep(site)
    return site, visitor


@on_sqlite
@pytest.mark.parametrize("form", ["swiss", "knockout", "round-robin"])
def test_a_torn_backup_is_played_to_the_end_with_each_game_once(
    site, organiser, four, elsewhere, tmp_path, form
):
    terms = {"rounds": 2} if form == "swiss" else {}
    path = hold(organiser, four, form, game="count", rated=True, recurs=True, **terms)
    moments = [list(site.store.scan())]
    while pairings := running(organiser, path):
        first = pairings[0]
        four[max(first["players"])].post(f"/v1/matches/{first['match']}/resign").ok()
        sweep(site)
        moments.append(list(site.store.scan()))
    whole = organiser.get(path).ok()
    for seed in range(3):
        copy, visitor = restored(elsewhere, tmp_path, torn(moments, seed), seed)
        people = {name: Client(visitor.send, each.token) for name, each in four.items()}
        shown = play_out(copy, path, people)
        assert shown["state"] == "finished"
        assert [(each["player"], each["points"]) for each in shown["standings"]] == [
            (each["player"], each["points"]) for each in whole["standings"]
        ]
        stored = {item.data["id"] for item in copy.store.scan() if matches.is_head(item)}
        assert stored == {each["match"] for round in shown["rounds"] for each in round}
        [following] = visitor.get("/v1/tournaments").ok()["tournaments"]
        assert following["id"] == shown["next"]


@on_sqlite
def test_a_restored_tournament_lets_go_of_a_deleted_account(
    site, organiser, four, elsewhere, tmp_path, time
):
    path = hold(organiser, four, "round-robin", game="count")
    early = [item for item in site.store.scan() if item.key.kind == "tournament"]
    four["Ann"].delete("/v1/me", {"password": PASSWORD}).ok()
    for _ in range(3):
        sweep(site), time.advance(2)
    late = [item for item in site.store.scan() if item.key.kind != "tournament"]
    shown = restored(elsewhere, tmp_path, early + late, "copy")[1].get(path).ok()
    assert [each["player"] for each in shown["standings"] if each["withdrawn"]] == ["(anonymous)"]


@on_sqlite
def test_a_void_that_a_backup_caught_half_way_is_put_right(
    site, admin, ann, bob, cat, elsewhere, tmp_path, time
):
    for pair in ((ann, bob), (bob, cat)):
        rated_win(*pair), sweep(site), time.advance(1)
    [voided] = ann.get("/v1/me/matches?status=finished").ok()["matches"]
    admin.post(f"/v1/admin/matches/{voided['id']}/adjudicate", {"void": True}).ok()
    visitor = restored(elsewhere, tmp_path, site.store.scan(), "copy")[1]
    sweep(site)
    board = "/v1/games/count/leaderboard"
    assert visitor.get(board).ok() == ann.get(board).ok()
