"""The contract that both stores keep."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from heterodox.errors import HeterodoxError
from heterodox.refusals import TooLarge
from heterodox.store import Check, Conflict, Delete, Item, Key, Put, open_store

A, B = Key("p", "a"), Key("p", "b")


def fill(store, *sorts, data=None):
    store.write(*(Put(Item(Key("p", sort), data or {})) for sort in sorts))


def pages(store, *arguments, **options):
    found, after = [], None
    while True:
        page = store.query(*arguments, after=after, **options)
        found.append([item.key.sort for item in page.items])
        if (after := page.next) is None:
            return found


def test_an_item_comes_back_as_it_was_put_with_its_next_version(store):
    item = Item(A, {"text": "é\0♞", "more": [1.5, None, {"": 2**63}]}, 0, 12.345, 5_000_000_000)
    store.write(Put(item))
    assert store.get(A) == item._replace(version=1)
    assert store.get(B) is None
    assert store.get_many(B, A, A) == [None, store.get(A), store.get(A)]


def test_more_keys_than_one_batch_holds_are_read(store):
    fill(store, "0", "149")
    found = store.get_many(*(Key("p", str(number)) for number in range(150)))
    assert [number for number, item in enumerate(found) if item] == [0, 149]


@pytest.mark.parametrize(
    "stale", [Put(Item(A, {})), Put(Item(A, {}, 2)), Delete(A, 2), Check(A, 0), Check(A, 2)]
)
def test_one_stale_change_stops_the_whole_write(store, stale):
    fill(store, "a", data={"n": 1})
    for changes in ([stale], [Put(Item(B, {})), stale]):
        with pytest.raises(Conflict):
            store.write(*changes)
    assert list(store.scan()) == [Item(A, {"n": 1}, 1)]


def test_current_and_unconditional_changes_are_made(store):
    fill(store, "a", "b", "c", "d")
    store.write(
        Put(Item(A, {"n": 2}, 1)),
        Put(Item(B, {"n": 3}), force=True),
        Delete(Key("p", "c"), 1),
        Check(Key("p", "d"), 1),
        Delete(Key("p", "absent")),
    )
    kept = {item.key.sort: item.data for item in store.scan()}
    assert kept == {"a": {"n": 2}, "b": {"n": 3}, "d": {}}


def test_of_racing_writers_one_wins(store):
    def race(number):
        try:
            store.write(Put(Item(A, {"n": number})), Put(Item(Key("p", str(number)), {})))
        except Conflict:
            return False
        return True

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(race, range(8))) == 1
    assert len(list(store.scan())) == 2


def test_a_query_pages_through_a_prefix_in_either_direction(store):
    fill(store, "w", "x#1", "x#2", "x#é", "x#3", "y")
    store.write(Put(Item(Key("q", "x#0"), {})))
    assert pages(store, "p", "x#", limit=2) == [["x#1", "x#2"], ["x#3", "x#é"]]
    assert pages(store, "p", "x#", limit=3, reverse=True) == [["x#é", "x#3", "x#2"], ["x#1"]]
    assert pages(store, "p", limit=5) == [["w", "x#1", "x#2", "x#3", "x#é"], ["y"]]
    assert pages(store, "none") == pages(store, "n" * 3000) == [[]]


def test_a_page_is_filled_beyond_a_megabyte(store):
    fill(store, *"abcde", data={"text": "x" * 390_000})
    assert pages(store, "p", limit=4) == [list("abcd"), ["e"]]
    assert len(list(store.scan())) == 5


def test_due_items_come_earliest_first_until_they_are_rewritten(store):
    keys = [Key(f"p{number}", "s") for number in range(9)]
    store.write(*(Put(Item(key, {}, due=10 - n)) for n, key in enumerate(keys)), Put(Item(A, {})))
    assert store.due(1.9, 10) == []
    assert store.due(6, 10) == keys[:3:-1]
    assert store.due(100, 2) == [keys[8], keys[7]]
    store.write(Put(Item(keys[8], {}, 1)))
    assert store.due(3, 10) == [keys[7]]


def test_the_limits_of_dynamodb_hold_on_both(store):
    for too_much in (
        lambda: fill(store, "a", data={"text": "é" * 205_000}),
        lambda: fill(store, *map(str, range(101))),
        lambda: fill(store, *map(str, range(11)), data={"text": "x" * 390_000}),
        lambda: fill(store, "s" * 1025),
    ):
        with pytest.raises(TooLarge):
            too_much()
    with pytest.raises(ValueError, match="twice"):
        store.write(Put(Item(A, {})), Delete(A))
    assert list(store.scan()) == []
    fill(store, *map(str, range(100)))


def test_sqlite_purges_only_what_has_expired(sqlite_address):
    store = open_store(sqlite_address)
    store.write(
        Put(Item(A, {}, expires=10)), Put(Item(B, {}, expires=20)), Put(Item(Key("p", "c"), {}))
    )
    store.purge(15)
    assert [item.key.sort for item in store.scan()] == ["b", "c"]


@pytest.mark.parametrize("address", ["", "site.db", "postgres:site", "sqlite:", "sqlite::memory:"])
def test_a_bad_address_is_explained(address):
    with pytest.raises(HeterodoxError, match=r"sqlite:PATH|must be a file"):
        open_store(address)


def test_a_file_that_is_not_a_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database\n" * 100)
    with pytest.raises(HeterodoxError, match=r"notes\.txt.*not a database"):
        open_store(f"sqlite:{path}")
    assert path.read_text() == "not a database\n" * 100
