"""A tiny run of `make load`, and the damage that each of its checks must notice."""

import sqlite3
from contextlib import closing

import pytest

from heterodox.store import Delete, Item, Key, Put, open_store
from tests.load.audit import faults
from tests.load.run import Plan, run


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    plan = Plan(players=12, group=4, plies=4, kills=1, seconds=240)
    return run(plan, tmp_path_factory.mktemp("load"))


def lose_a_move(find):
    return [Delete(find("match", "log#000002").key)]


def double_a_move(find):
    first = find("match", "log#000001")
    return [Put(Item(first.key._replace(sort="log#000002"), first.data), force=True)]


def lose_a_rating(find):
    return [Delete(find("rated").key)]


def rate_twice(find):
    rating = find("ratings")
    return [Put(rating.changed(matches=rating.data["matches"] + 1))]


def lose_an_update(find):
    note = find("rated")
    changes = [each | {"after": each["after"] + 10} for each in note.data["changes"]]
    return [Put(note.changed(changes=changes))]


def miscount_a_game(find):
    round = find("tournament", "round#")
    first, *rest = round.data["pairings"]
    return [Put(round.changed(pairings=[first | {"scores": [1, 1]}, *rest]))]


def lose_a_row(find):
    return [Delete(find("matches#player").key)]


def lose_a_notice(find):
    return [Delete(find("player", "notice#").key)]


def park_an_event(find):
    return [Put(Item(Key("parked", "1"), {}))]


DAMAGE = {
    lose_a_move: "moves",
    double_a_move: "moves",
    lose_a_rating: "ratings",
    rate_twice: "ratings",
    lose_an_update: "ratings",
    miscount_a_game: "tournaments",
    lose_a_row: "lists",
    lose_a_notice: "events",
    park_an_event: "events",
}


def damaged(done, damage, path):
    """The run, as if its store had come to this harm."""
    original = sqlite3.connect(done.store.removeprefix("sqlite:"))
    with closing(original), closing(sqlite3.connect(path)) as copy:
        original.backup(copy)
    store = open_store(f"sqlite:{path}")

    def find(kind, sort=""):
        found = (item for item in store.scan() if item.key.partition.startswith(f"{kind}#"))
        return next(item for item in found if item.key.sort.startswith(sort))

    store.write(*damage(find))
    return done._replace(store=f"sqlite:{path}")


def test_all_adds_up_after_a_kill_and_store_faults_and_any_damage_is_noticed(done, tmp_path):
    assert (done.kills, set(done.witness.setbacks)) == (1, {"503", "no answer"})
    assert len(done.witness.results) >= 13
    assert faults(done) == []
    for damage, kind in DAMAGE.items():
        found = faults(damaged(done, damage, tmp_path / damage.__name__))
        assert {fault.partition(":")[0] for fault in found} == {kind}, damage.__name__
