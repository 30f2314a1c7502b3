"""`heterodox engine` against a site on the loopback address."""

import os
import shutil
import sys
import threading

import pytest
from waitress.server import create_server

from heterodox.cli import main
from heterodox.web.app import create_app
from tests.support.clients import start_match
from tests.support.outside import missing
from tests.support.stores import on_sqlite

pytestmark = on_sqlite

#: An engine of one dialect, which answers every search with its second argument.
_STUB = """
import sys
dialect, answer = sys.argv[1:]
for line in sys.stdin:
    word = line.split()[0]
    if word == "quit" or word == "go" and answer == "crash":
        break
    said = {dialect: dialect + "ok", "isready": "readyok", "go": "bestmove " + answer}
    print(said.get(word, ""), flush=True)
"""


def stub(dialect, answer):
    return [sys.executable, "-S", "-c", _STUB, dialect, answer]


@pytest.fixture
def fairy():
    found = shutil.which("fairy-stockfish", path=f"{os.environ['PATH']}:/usr/games")
    return [found or missing("needs fairy-stockfish")]


@pytest.fixture
def url(site):
    server = create_server(create_app(site.settings, site), host="127.0.0.1", port=0, threads=1)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{server.effective_port}"
    server.trigger.pull_trigger(lambda: [each.close() for each in list(server._map.values())])
    thread.join()
    server.task_dispatcher.shutdown()


@pytest.fixture
def run(url, bob):
    """Has the engine look at the site once as Bob, and gives its exit code."""

    def run(command, *more, token=bob.token):
        arguments = ["--site", url, "--token", token, "--once", "--seconds", "0.02", *more]
        with pytest.raises(SystemExit) as stop:
            main(["engine", *arguments, "--", *command])
        return stop.value.code

    return run


def test_it_plays_each_game_in_that_games_dialect(run, fairy, ann, bob):
    openings = {"chess": "e4", "crazyhouse": "e4", "xiangqi": "b3b10", "shogi": "7g7f"}
    openings |= {"three-check": "e4", "king-of-the-hill": "e4", "chess960": "e4"}
    openings |= {"seirawan": "b1a3c", "janus": "e2e4"}
    matches = [start_match(game, ann, bob) for game in openings]
    for match, move in zip(matches, openings.values(), strict=True):
        ann.move(match, move).ok()
    mate = start_match("chess", bob, ann, position="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    assert run(fairy, "--option", "Hash=1") == 0
    assert [len(ann.moves(match)) for match in matches] == [2] * len(matches)
    assert ann.moves(mate) == ["a1a8"]


def test_it_goes_on_after_a_move_that_the_engines_own_rules_forbid(run, fairy, ann, bob):
    # Here a lion may step into attack, which Fairy-Stockfish 11 does not allow.
    match = start_match("dobutsu", ann, bob, position="2l/g2/3/L1E[] w - - 0 1")
    ann.move(match, "a1a2").ok()
    assert run(fairy) == 0
    assert len(ann.moves(match)) == 2


def test_it_accepts_only_what_the_engine_can_play(run, ann, caplog):
    made = {
        game: ann.post("/v1/challenges", {"game": game, "opponents": ["Bob"], "seat": 1}).ok()["id"]
        for game in ("chess", "shogi", "atomic", "kriegspiel")
    }

    def started():
        return {game for game, id in made.items() if ann.get(f"/v1/challenges/{id}").ok()["match"]}

    assert (run(stub("uci", "e2e4"), "--no-accept"), started()) == (0, set())
    assert (run(stub("uci", "e2e4")), started()) == (0, {"chess"})
    assert "does not play 'atomic'" in caplog.text
    assert (run(stub("usi", "7g7f")), started()) == (0, {"chess", "shogi"})


def test_an_illegal_answer_in_one_match_holds_up_no_other(run, ann, bob, caplog):
    blocked = start_match("chess", bob, ann, position="4k3/8/8/8/8/8/P7/4K3 w - - 0 1")
    usual = start_match("chess", bob, ann)
    assert run(stub("uci", "e2e4")) == 1
    assert (ann.moves(blocked), ann.moves(usual)) == ([], ["e2e4"])
    assert blocked.split("/")[-1] in caplog.text


def test_a_crash_loses_nothing_and_a_resignation_is_passed_on(run, ann, bob, caplog):
    match = start_match("shogi", bob, ann)
    assert run(stub("usi", "crash")) == 1
    assert "the engine has stopped" in caplog.text
    assert run(stub("usi", "resign")) == 0
    assert ann.get(match).ok()["status"]["outcome"]["result"] == "0-1"


def test_mistakes_are_named(run, capsys):
    def complaint(*arguments, **more):
        assert run(*arguments, **more) == 1
        return capsys.readouterr().err

    assert "token" in complaint(stub("uci", "e2e4"), token="wrong")
    assert "neither UCI nor USI" in complaint([sys.executable, "-S", "-c", "pass"])
    assert "no-such-engine: No such file" in complaint(["no-such-engine"])
    assert "no option 'Hush'" in complaint(stub("uci", "e2e4"), "--option", "Hush=1")
    assert "such as https://" in complaint(stub("uci", "e2e4"), "--site", "example.org")
