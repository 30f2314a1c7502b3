"""A match stays with the game that it began under, and says when that game's version changes."""

import pytest

import heterodox
from heterodox import matches, records
from heterodox.cli.hosting import register_folder
from heterodox.errors import BrokenPlugin
from heterodox.matches.model import head_key
from heterodox.store import Put
from heterodox_site.records.formats import FORMATS
from tests.support.clients import play, start_match
from tests.support.stores import on_sqlite

pytestmark = pytest.mark.usefixtures("machine")

NO_NINES = """
    def move(self, text, seat=None):
        if text.endswith("9"):
            raise IllegalMove("illegal_move", "no nines")
        return super().move(text, seat)
"""
#: In atomic chess the last turn blows up the pawn that makes it.
CAPTURE, BLOWN_UP, TAKEN = ["e4", "d5", "exd5"], "/8/8/8/8/", "/8/3P4/8/8/"


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "records", "variants"]


def test_a_change_of_version_is_logged_shown_and_recorded(machine, ann, bob):
    machine.install("1.0")
    match = start_match("tally", ann, bob)
    ann.move(match, "9").ok()
    ann.post(f"{match}/offers", {"kind": "draw"}).ok()
    seen = bob.get(match)
    old = {"distribution": "tally-ho", "version": "1.0", "rules": 1}
    assert (seen.ok()["edition"], seen.ok()["version_changes"]) == (old, [])

    machine.install("2.0", body=NO_NINES)
    answer = bob.get(match, {"If-None-Match": seen.headers["etag"]}).ok()
    [change] = answer["version_changes"]
    assert (change["ply"], change["from"], change["to"]) == (1, old, old | {"version": "2.0"})
    assert "tally-ho 2.0" in answer["status"]["lines"][0]["text"]
    assert (answer["turn"], answer["offers"]) == (seen.json["turn"], seen.json["offers"])
    bob.move(match, "1").ok()
    assert ann.get(f"{match}/moves").ok()["version_changes"] == [change]
    assert (ann.moves(match), ann.get(f"{match}?ply=1").ok()["position"]) == (["9", "1"], "9")
    log = matches.entries(machine.site, matches.read(machine.site, answer["id"]))
    assert [entry.kind for entry in log] == ["start", "move", "version", "move"]

    ann.post(f"{match}/resign").ok()
    for name in ("pgn", "json"):
        [record] = records.read(ann.get(f"{match}/record?format={name}").body, FORMATS)
        with pytest.raises(records.BadRecord, match=r"no nines.*tally-ho 1\.0.*is tally-ho 2\.0"):
            records.replay(record)


@on_sqlite
@pytest.mark.parametrize("name", ["kif", "csa"])
def test_shogi_records_carry_the_version(ann, bob, name):
    match = start_match("shogi", ann, bob)
    edition = ann.move(match, "7g7f").ok()["edition"]
    [record] = records.read(ann.get(f"{match}/record?format={name}").body, FORMATS)
    assert record.version == f"heterodox {edition['version']}"


def test_a_plugin_wins_the_id_but_not_the_running_matches(machine, ann, bob):
    ours = start_match("atomic", ann, bob)
    machine.install("1", game="atomic")
    assert heterodox.start("atomic").position() == "0"
    theirs = start_match("atomic", ann, bob)
    assert ann.move(theirs, "5").ok()["position"] == "5"
    assert BLOWN_UP in play(ours, [ann, bob], CAPTURE)["position"]
    assert b"2. exd5" in ann.get(f"{ours}/record").body
    machine.remove()
    assert ann.get(theirs).ok()["paused"]["code"] == "game_missing"


@on_sqlite
def test_a_broken_plugin_does_not_hand_its_id_back(machine):
    machine.install("1", game="atomic", body="    import nowhere")
    with pytest.raises(BrokenPlugin, match="nowhere"):
        heterodox.start("atomic")


@on_sqlite
def test_a_match_that_stored_no_edition_stays_with_the_game_that_won_then(machine, ann, bob, store):
    match = start_match("atomic", ann, bob)
    head = store.get(head_key(match.split("/")[-1]))
    store.write(Put(head.changed(edition=None, hidden=None)))
    machine.install("1", game="atomic")
    answer = play(match, [ann, bob], CAPTURE)
    assert BLOWN_UP in answer["position"]
    assert (answer["edition"]["distribution"], answer["version_changes"]) == ("heterodox", [])


@pytest.fixture
def host(machine, tmp_path):
    def host(**files):
        (folder := tmp_path / "variants").mkdir(exist_ok=True)
        for path in folder.iterdir():
            path.unlink()
        for name, text in files.items():
            (folder / f"{name}.toml").write_text(text, "utf-16")
        machine.restart()
        register_folder(folder)

    return host


def test_a_match_keeps_the_file_that_it_began_with(host, ann, bob):
    host(a='base = "atomic"', mine='base = "a"')
    first, second = (start_match("mine", ann, bob) for _ in range(2))
    host(a='base = "chess"', mine='base = "a"')
    third = start_match("mine", ann, bob)
    assert BLOWN_UP in play(first, [ann, bob], CAPTURE)["position"]
    host()
    answer = play(second, [ann, bob], CAPTURE)
    assert (BLOWN_UP in answer["position"], answer["version_changes"]) == (True, [])
    assert TAKEN in play(third, [ann, bob], CAPTURE)["position"]
    assert b"2. exd5" in ann.get(f"{third}/record").body


@on_sqlite
def test_a_file_wins_the_id_of_the_game_that_it_is_built_on(host, ann, bob):
    ours = start_match("atomic", ann, bob)
    host(atomic='base = "atomic"\nboard = "8x10"')
    tall = start_match("atomic", ann, bob)
    host(atomic='base = "chess"')
    ranks = [ann.get(each).ok()["position"].count("/") + 1 for each in (ours, tall)]
    assert ranks == [8, 10]
    assert TAKEN in play(start_match("atomic", ann, bob), [ann, bob], CAPTURE)["position"]
