import json
import time
from contextlib import suppress

import pytest

from heterodox.cli import main
from heterodox.site import Settings

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
on_sqlite = pytest.mark.parametrize("store_address", ["sqlite"], indirect=True)


@pytest.fixture
def plugin_names():
    return ["problems"]


@pytest.fixture
def settings():
    return Settings(work_budget=20_000)


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["solve", *arguments])
    return stop.value.code, *capsys.readouterr()


def test_the_command_prints_the_solution(capsys):
    code, out, _ = run(capsys, "chess", "#2", "--position", MORPHY)
    assert (code, out.splitlines()[0], out.splitlines()[-1]) == (
        0,
        "1.Ra6!",
        "There is one solution.",
    )
    _, out, _ = run(capsys, "chess", "#2", "--position", MORPHY, "--json")
    assert json.loads(out)["keys"] == ["a1a6"]
    assert ["a1a6", "b7a6", "b6b7"] in json.loads(out)["solutions"][0]["variations"]


def test_the_command_stops_at_its_limit_and_says_so(capsys):
    code, out, err = run(capsys, "chess", "h#9", "--seconds", "0.2", "--json")
    assert (code, json.loads(out)["stopped"]) == (1, "stopped after 0.2 seconds")
    assert "0 of 20 first moves tried" in err


def test_the_limit_holds_even_if_python_drops_the_first_interrupt(capsys, monkeypatch):
    def deaf_at_first(*_):
        with suppress(KeyboardInterrupt):
            wait()
        wait()

    def wait():
        for _ in range(1000):
            time.sleep(0.01)

    monkeypatch.setattr("fairykit.problems.Problem.solve", deaf_at_first)
    assert "stopped after 0.2 seconds" in run(capsys, "chess", "h#9", "--seconds", "0.2")[2]


@on_sqlite
def test_the_route_solves_within_the_budget(visitor):
    solved = visitor.post("/v1/games/chess/solve", {"stipulation": "#2", "position": MORPHY}).ok()
    assert (solved["keys"], solved["written"][0]) == (["a1a6"], "1.Ra6!")
    assert visitor.post("/v1/games/chess/solve", {"stipulation": "h#9"}).problem == (
        422,
        "too_costly",
    )
    assert visitor.post("/v1/games/chess/solve", {"stipulation": "?"}).problem == (
        422,
        "invalid_problem",
    )
