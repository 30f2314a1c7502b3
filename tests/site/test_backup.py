import json

import pytest
import typer
from typer.testing import CliRunner

from heterodox import HeterodoxError, outbox
from heterodox.matches.outages import beat
from heterodox.matches.watch import HEARTBEATS
from heterodox.refusals import Unavailable
from heterodox.serving.sweeper import sweep
from heterodox.site import Site
from heterodox.store import Item, Key, Put, open_store
from heterodox.web.app import create_app
from heterodox_site.backup import archive, heterodox_commands, restore
from tests.support.clients import Client, over_wsgi, play, start_match
from tests.support.stores import before_write, on_sqlite


def run(*arguments):
    app = typer.Typer()
    heterodox_commands(app)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def contents(store):
    return {
        item.key: item._replace(version=0) for item in store.scan() if item.key not in HEARTBEATS
    }


@pytest.fixture
def empty(tmp_path):
    return f"sqlite:{tmp_path / 'new.db'}"


@pytest.fixture
def reopened(site, manager, time):
    """The site on another store, and a player's client of it."""

    def reopened(address, player):
        other = Site(site.settings, store=open_store(address), now=time, manager=manager)
        return other, Client(over_wsgi(create_app(other.settings, other)), player.token)

    return reopened


@on_sqlite
def test_a_site_moves_to_dynamodb_and_back_and_play_goes_on(
    site, ann, bob, time, store_address, dynamodb_address, empty, tmp_path, reopened
):
    beat(site, 170)
    match = start_match("count", ann, bob, clock={"start": 60})
    play(match, [ann, bob], "12")
    sweep(site)
    for source, name, target in (
        (store_address, "site.jsonl", dynamodb_address),
        (dynamodb_address, "site.jsonl.gz", empty),
    ):
        exported = run("export", tmp_path / name, "--store", source, "--json")
        imported = run("import", tmp_path / name, "--store", target, "--json")
        count = len(list(open_store(source).scan()))
        assert json.loads(exported.stdout) == json.loads(imported.stdout) == {"items": count}
        assert "Exporting" in exported.stderr and "Importing" in imported.stderr
        assert contents(open_store(target)) == contents(site.store)
        assert (tmp_path / name).stat().st_mode & 0o077 == 0
    time.advance(100)
    moved, client = reopened(empty, ann)
    beat(moved, 170), sweep(moved)
    assert client.move(match, "3").ok()["clock"]["remaining"] == [60, 60]


@on_sqlite
def test_events_that_were_waiting_are_still_waiting(site, ann, bob, store_address, empty, tmp_path):
    def waiting(store):
        return [outbox.unloaded(item)[0].data for item in store.scan() if item.due]

    match = start_match("count", ann, bob)
    sweep(site)
    ann.move(match, "1").ok()
    run("export", tmp_path / "site.jsonl", "--store", store_address)
    run("import", tmp_path / "site.jsonl", "--store", empty)
    (entry,) = waiting(open_store(empty))
    assert [entry] == waiting(site.store)
    assert [event["kind"] for event in entry["events"]] == ["turn"]


@on_sqlite
def test_a_move_during_a_scan_leaves_a_match_that_can_be_played(
    site, ann, bob, empty, tmp_path, reopened
):
    match = start_match("count", ann, bob)
    heads = {item.key: item for item in site.store.scan() if item.key.sort == "head"}
    ann.move(match, "1").ok()
    archive.write(tmp_path / "torn", (heads.get(item.key, item) for item in site.store.scan()))
    run("import", tmp_path / "torn", "--store", empty)
    _, client = reopened(empty, ann)
    assert [row["to_move"] for row in client.get("/v1/me/matches").ok()["matches"]] == [[0]]
    assert client.move(match, "1").ok()["position"] == "1"
    assert client.moves(match) == ["1"]


def test_an_interrupted_import_goes_on_and_a_site_is_never_overwritten(
    store, store_address, tmp_path, monkeypatch
):
    def fail():
        raise Unavailable("the store went away")

    monkeypatch.setattr(restore, "_BATCH_ITEMS", 2)
    items = [Item(Key("note", str(n)), {"n": n}) for n in range(5)]
    archive.write(tmp_path / "one", items), archive.write(tmp_path / "two", items[:1])
    steps = restore.Restore(tmp_path / "one").run(store)
    assert next(steps) == 2
    with pytest.raises(Unavailable), before_write(store, fail):
        next(steps)
    with pytest.raises(HeterodoxError, match="part of another backup"):
        run("import", tmp_path / "two", "--store", store_address)
    run("import", tmp_path / "one", "--store", store_address)
    with pytest.raises(HeterodoxError, match="already holds a site"):
        run("import", tmp_path / "one", "--store", store_address)
    assert list(contents(store).values()) == items


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("b", lambda data: data[: data.rindex(b"{")], "cut short"),
        ("b", lambda data: data[:40], "damaged at line 2"),
        ("b", lambda data: data.replace(b"text", b"test"), "checksum"),
        ("b", lambda data: data + data, "checksum"),
        ("b", lambda data: data.replace(b":1}", b":2}", 1), "has format 2"),
        ("b", lambda data: b"\xff1. e4", "not written by"),
        ("b.gz", lambda data: data[:-12], "damaged"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_written(tmp_path, empty, name, damage, cause):
    path = tmp_path / name
    archive.write(path, [Item(Key("note", "1"), {"some": "text"})])
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(archive.BadBackup, match=cause):
        run("import", path, "--store", empty)
    assert list(tmp_path.iterdir()) == [path]


@on_sqlite
def test_an_export_spoils_no_file(store, store_address, tmp_path):
    def failing():
        yield Item(Key("note", "2"), {})
        raise Unavailable("the store went away")

    store.write(Put(Item(Key("note", "1"), {})))
    with pytest.raises(HeterodoxError, match="is not a backup"):
        run("export", tmp_path / "site.db", "--store", store_address)
    for _ in range(2):
        run("export", tmp_path / "nightly", "--store", store_address)
    with pytest.raises(Unavailable):
        archive.write(tmp_path / "nightly", failing())
    assert [item.key.sort for item in archive.read(tmp_path / "nightly")] == ["1"]
    assert not list(tmp_path.glob(".*"))


def test_a_backup_with_windows_line_ends_is_the_same_backup(tmp_path):
    path, items = tmp_path / "b", [Item(Key("note", "1"), {"some": "two\r\nlines"})]
    archive.write(path, items)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert list(archive.read(path)) == items
