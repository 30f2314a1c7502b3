"""A game is missing, broken or rolled back while its matches run."""

import json

import pytest

from heterodox import matches
from heterodox.cli.app import main
from heterodox.matches.outages import beat
from heterodox.matches.survey import survey
from heterodox.serving.sweeper import sweep
from tests.support.clients import PASSWORD, play, start_match
from tests.support.stores import on_sqlite

pytestmark = pytest.mark.usefixtures("machine")

FAULTS = {
    "missing": ("game_missing", lambda machine: machine.remove()),
    "broken": ("game_broken", lambda machine: machine.install("2", body="    import nowhere")),
    "rolled back": ("state_unreadable", lambda machine: machine.install("1")),
    "cannot draw": (
        "state_unreadable",
        lambda machine: machine.install("2", body="    render = None", format=2),
    ),
}


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "dashboard", "admin", "ratings", "records"]


@pytest.fixture
def match(machine, ann, bob):
    machine.install("2", format=2)
    match = start_match("tally", ann, bob, clock={"start": 60}, rated=True)
    play(match, [ann, bob], "34")
    return match


@pytest.fixture(params=FAULTS)
def fault(request):
    return FAULTS[request.param]


def test_a_match_waits_for_its_game(machine, match, ann, bob, time, fault):
    code, cause = fault
    token = ann.get(match).ok()["turn"]
    cause(machine)
    time.advance(500)
    seen = bob.get(match)
    answer = seen.ok()
    assert (answer["paused"]["code"], answer["status"]["outcome"]) == (code, None)
    assert (answer["position"], answer["last"]["move"], bob.moves(match)) == ("7", "4", ["3", "4"])
    assert answer["clock"]["deadlines"] == [None, None]
    assert ann.post(f"{match}/moves", {"move": "1", "turn": token}).problem == (409, "match_paused")
    assert ann.post(f"{match}/resign").problem == (409, "match_paused")
    health = ann.get("/v1/health").ok()
    assert (health["status"], health["paused_games"]) == ("degraded", ["tally"])

    machine.install("2", format=2)
    time.advance(500)
    sweep(machine.site)
    assert ann.get("/v1/health").ok()["status"] == "ok"
    time.advance(5)
    answer = bob.get(match, {"If-None-Match": seen.headers["etag"]}).ok()
    assert (answer["paused"], answer["clock"]["remaining"]) == (None, [55, 60])
    assert ann.post(f"{match}/moves", {"move": "1", "turn": token}).ok()["position"] == "8"


@on_sqlite
def test_an_admin_can_void_a_paused_match(machine, match, ann, admin, fault):
    fault[1](machine)
    ann.get(match).ok()
    answer = admin.post(f"/v1/admin{match[3:]}/adjudicate", {"void": True}).ok()
    assert (answer["status"]["outcome"]["result"], answer["rated"]) == ("*", False)
    assert ann.get(match).ok()["paused"]["code"] == fault[0]
    assert ann.get("/v1/health").ok()["paused_games"] == []


@on_sqlite
def test_a_start_up_stops_the_clocks_with_nobody_asking(machine, match, ann, time, caplog):
    def start_up():
        beat(machine.site, 170, restarted=True)
        survey(machine.site, 30)

    start_up()
    time.advance(10)
    beat(machine.site, 170)
    machine.remove()
    start_up()
    assert "game 'tally' cannot be used" in caplog.text
    time.advance(30)
    beat(machine.site, 170)
    machine.install("2", format=2)
    start_up()
    assert ann.get("/v1/health").ok()["status"] == "ok"
    assert ann.get(match).ok()["clock"]["remaining"] == [50, 60]


@on_sqlite
def test_a_game_that_is_put_back_needs_no_restart(machine, match, ann):
    about = machine.folder / "tally_ho-2.dist-info"
    aside = about.rename(machine.folder.parent / "aside")
    machine.restart()
    assert ann.get(match).ok()["paused"]
    aside.rename(about)
    assert ann.move(match, "1").ok()["paused"] is None


@on_sqlite
def test_a_paused_hidden_match_tells_no_secret(machine, ann, bob, visitor, admin):
    machine.install("1", hidden=True)
    match = start_match("tally", ann, bob)
    ann.move(match, "7").ok()
    machine.remove()
    for _ in ("running", "void"):
        for viewer in (bob, visitor):
            for answer in (viewer.get(match).ok(), viewer.get(f"{match}?ply=0").ok()):
                assert (answer["position"], answer.keys() & {"state", "seed"}) == ("", set())
            assert viewer.get(match).ok()["last"]["move"] is None
            assert viewer.moves(match) == [None]
        assert ann.moves(match) == ["7"]
        admin.post(f"/v1/admin{match[3:]}/adjudicate", {"void": True})


@on_sqlite
def test_a_finished_match_is_shown_and_rated_without_its_game(machine, match, ann, bob):
    bob.post(f"{match}/resign").ok()
    machine.remove()
    sweep(machine.site)
    answer = ann.get(match).ok()
    assert (answer["status"]["outcome"]["result"], answer["state"]["total"]) == ("1-0", 7)
    assert ann.get(f"{match}?ply=1").ok()["position"] == "3"
    assert ann.get("/v1/players/ann/ratings").ok()["ratings"][0]["rating"] > 1500
    assert len(ann.get("/v1/games/tally/matches?status=finished").ok()["matches"]) == 1


def test_an_account_that_is_deleted_meanwhile_resigns_on_resuming(machine, match, ann, bob, time):
    machine.remove()
    bob.delete("/v1/me", {"password": PASSWORD}).ok()
    sweep(machine.site)
    assert ann.get(match).ok()["status"]["outcome"] is None
    machine.install("2", format=2)
    time.advance(60)
    sweep(machine.site)
    outcome = matches.read(machine.site, match.split("/")[-1]).outcome
    assert (outcome.result, outcome.reason) == ("1-0", "resignation")


def test_the_doctor_lists_what_would_pause_and_changes_nothing(
    machine,
    match,
    ann,
    bob,
    store,
    store_address,
    capsys,
):
    def doctor():
        with pytest.raises(SystemExit) as exit_:
            main(["doctor", "--store", store_address, "--json"])
        return exit_.value.code, json.loads(capsys.readouterr().out)

    start_match("chess", ann, bob)
    bob.post(f"{start_match('tally', ann, bob)}/resign").ok()
    before = list(store.scan())
    machine.install("3", format=2)
    assert doctor() == (0, {"running": 2, "would_pause": [], "would_change_version": 1})
    machine.install("1")
    code, report = doctor()
    [paused] = report["would_pause"]
    assert (code, f"/v1/matches/{paused['match']}", paused["game"]) == (1, match, "tally")
    assert "has format 2" in paused["detail"]
    assert list(store.scan()) == before
