"""A backup is never lost to a worse one, and what is restored is whole before anyone sees it."""

import random
from collections import Counter

import pytest

from heterodox import HeterodoxError, players
from heterodox.refusals import Unavailable
from heterodox.serving.sweeper import sweep
from heterodox.site import Settings, Site
from heterodox.store import Misconfigured, open_store
from heterodox.web.app import create_app
from heterodox_site.backup import archive, mending, restore
from tests.site.test_backup import run
from tests.support.clients import PASSWORD, Client, over_wsgi, play, start_match
from tests.support.faults import AFTER, BEFORE, inject, refusal, timeout
from tests.support.sites import FEATURES
from tests.support.stores import before_write, on_dynamodb, on_sqlite


@pytest.fixture
def plugin_names():
    return FEATURES


@pytest.fixture
def elsewhere(settings, time, manager, tmp_path, cheap_passwords):
    """Makes a site on a SQLite store of this name, and a visitor of it."""

    def elsewhere(name):
        site = Site(
            settings, store=open_store(f"sqlite:{tmp_path / name}"), now=time, manager=manager
        )
        return site, Client(over_wsgi(create_app(settings, site)))

    return elsewhere


@pytest.fixture
def backup(elsewhere, tmp_path):
    site, visitor = elsewhere("source.db")
    visitor.sign_up("Ann")
    archive.write(tmp_path / "backup", site.store.scan())
    return tmp_path / "backup"


def rated_win(winner, loser):
    match = start_match("count", winner, loser, rated=True)
    play(match, [winner, loser], "11")
    loser.post(f"{match}/resign").ok()


def test_a_backup_is_replaced_only_by_a_later_one_of_its_site(
    site, store_address, ann, bob, cat, elsewhere, tmp_path
):
    nightly, match = tmp_path / "nightly.gz", start_match("count", ann, bob)
    run("export", nightly, "--store", store_address)
    run("import", nightly, "--store", f"sqlite:{tmp_path / 'stale.db'}")
    ann.move(match, "1").ok()
    cat.delete("/v1/me", {"password": PASSWORD}).ok()
    run("export", nightly, "--store", store_address)
    good = nightly.read_bytes()
    elsewhere("empty.db")
    elsewhere("other.db")[1].sign_up("Ann")
    next(restore.Restore(nightly).run(open_store(f"sqlite:{tmp_path / 'half.db'}")))
    for name in ("empty", "other", "stale", "half"):
        with pytest.raises(HeterodoxError, match=r"left alone|being restored"):
            run("export", nightly, "--store", f"sqlite:{tmp_path / name}.db")
    assert nightly.read_bytes() == good


def test_a_running_site_answers_503_until_its_import_is_over(site, store, visitor, backup):
    assert visitor.get("/v1/players/Ann").status == 404
    sweep(site)
    steps, ann = restore.Restore(backup).run(store), {"name": "Ann", "password": PASSWORD}
    next(steps)
    for answer in (visitor.post("/v1/players", ann), visitor.get("/v1/players/Ann")):
        assert answer.problem == (503, "unavailable")
    assert visitor.get("/v1/health").status == 503
    assert visitor.post("/v1/games/chess/play").ok()
    list(steps)
    assert visitor.post("/v1/players", ann).problem == (409, "name_taken")
    assert visitor.post("/v1/tokens", ann).ok()


def test_a_sign_up_that_races_an_import_loses(store, visitor, backup):
    with before_write(store, lambda: next(restore.Restore(backup).run(store))):
        assert visitor.post("/v1/players", {"name": "Bob", "password": PASSWORD}).status == 503


def test_an_import_that_races_a_sign_up_loses(store, visitor, backup):
    racing = before_write(store, lambda: visitor.sign_up("Bob"))
    with racing, pytest.raises(HeterodoxError, match="already holds a site"):
        next(restore.Restore(backup).run(store))
    assert visitor.get("/v1/players/Bob").ok()


@on_sqlite
@pytest.mark.parametrize("settings", [Settings(bot_milliseconds=1)])
def test_a_scan_torn_anywhere_is_restored_consistent(
    site, visitor, ann, bob, cat, time, elsewhere, tmp_path
):
    """DynamoDB scans partitions in no order, so each is taken from a moment of its own."""
    moments = []
    for step in (
        lambda: rated_win(ann, bob),
        lambda: sweep(site),
        lambda: rated_win(cat, ann),
        lambda: sweep(site),
        lambda: cat.delete("/v1/me", {"password": PASSWORD}).ok(),
        lambda: [(sweep(site), time.advance(2)) for _ in range(3)],
        lambda: rated_win(visitor.sign_up("Cat"), bob),
        lambda: start_match("count", bob, ann),
        lambda: ann.post("/v1/challenges", {"game": "chess", "opponents": ["bot"], "seat": 1}),
        lambda: sweep(site),
    ):
        step(), time.advance(1)
        moments.append(list(site.store.scan()))
    for seed in range(12):
        torn = [
            item
            for moment, items in enumerate(moments)
            for item in items
            if random.Random(f"{seed}{item.key.partition}").randrange(len(moments)) == moment
        ]
        archive.write(tmp_path / "torn", torn)
        restored, _ = elsewhere(f"{seed}.db")
        run("import", tmp_path / "torn", "--store", f"sqlite:{tmp_path / str(seed)}.db")
        for _ in range(3):
            sweep(restored), time.advance(2)
        check_consistent(restored)


def check_consistent(site):
    def kept(kind, sort=""):
        found = site.store.scan()
        return [each for each in found if each.key.kind == kind and each.key.sort.startswith(sort)]

    profiles = {item.data["id"]: item.data["name"] for item in kept("player", "profile")}
    names = {item.key: item.data["id"] for item in kept("name")}
    assert names == {players.name_key(name): id for id, name in profiles.items()}
    heads = {item.data["id"]: item.data for item in kept("match", "head")}
    rated = {id: head for id, head in heads.items() if head["rated"] and head.get("outcome")}
    assert {item.key.partition for item in kept("rated")} == {f"rated#{id}" for id in rated}
    played = Counter(player["id"] for head in rated.values() for player in head["players"])
    ratings = {item.data["player"]["id"]: item.data for item in kept("ratings")}
    assert {id: ratings[id]["matches"] for id in ratings.keys() & profiles} == {
        id: played[id] for id in played.keys() & profiles
    }
    board = [row.data for row in kept("leaderboard")]
    assert len(board) == len(ratings) and all(row in ratings.values() for row in board)
    assert {item.data["match"] for item in kept("challenge")} <= {None, *heads}
    gone = {item.key.partition.removeprefix("deleted#") for item in kept("deleted")}
    for head in heads.values():
        assert {each["name"] for each in head["players"] if each["id"] in gone} <= {"(anonymous)"}
        assert "bot" not in [head["players"][seat]["id"] for seat in head.get("to_move", ())]
    assert kept("outbox") == []


def test_an_export_goes_back_for_a_player_whom_its_scan_missed(site, ann, bob, monkeypatch):
    start_match("count", ann, bob)
    whole = list(site.store.scan())
    missed = [item for item in whole if item.key.partition != f"player#{bob.id}"]
    monkeypatch.setattr(site.store, "scan", lambda: iter(missed))
    assert sorted(item.key for item in mending.scan(site.store)) == sorted(i.key for i in whole)


@on_dynamodb
def test_an_import_names_a_table_that_is_missing(store_address, backup):
    with pytest.raises(HeterodoxError, match="the table elsewhere does not exist") as refused:
        run("import", backup, "--store", "dynamodb:elsewhere")
    assert "again" not in refused.value.message


@on_dynamodb
def test_an_import_names_an_index_that_is_missing(moto, store_address, backup):
    dropped = [{"Delete": {"IndexName": "due"}}]
    moto.update_table(TableName=store_address.split(":")[1], GlobalSecondaryIndexUpdates=dropped)
    with pytest.raises(HeterodoxError, match="has no index `due`"):
        run("import", backup, "--store", store_address)


@on_dynamodb
def test_an_import_outlasts_throttling_and_slow_replies(
    store_address, backup, visitor, monkeypatch
):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    store = open_store(store_address, patient=True)
    faults = [
        inject(store, BEFORE, refusal("ThrottlingException"), times=10),
        inject(store, "before-send.dynamodb.Scan", timeout, times=10),
    ]
    for _ in restore.Restore(backup).run(store):
        faults.append(inject(store, AFTER, timeout, times=5))
    assert faults == [[], [], []]
    assert visitor.get("/v1/players/Ann").ok()


@on_dynamodb
def test_a_transaction_that_timed_out_is_resent_under_its_token(store, ann, bob):
    match, tokens = start_match("count", ann, bob), []
    store.client.meta.events.register(
        "provide-client-params.dynamodb.TransactWriteItems",
        lambda params, **_: tokens.append(params["ClientRequestToken"]),
    )
    inject(store, BEFORE, timeout, times=1)
    play(match, [ann, bob], "11")
    assert tokens[0] == tokens[1] != tokens[2]


@on_dynamodb
def test_a_refusal_that_will_last_is_not_retried(store):
    left = inject(store, "before-send.dynamodb.Query", refusal("AccessDeniedException"), times=2)
    with pytest.raises(Misconfigured, match="no access") as refused:
        store.query("any")
    assert isinstance(refused.value, Unavailable) and len(left) == 1
