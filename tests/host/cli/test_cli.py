import json
import runpy
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import chess
import pytest

from heterodox import hookimpl, registry
from heterodox.cli import main, terminal
from heterodox.serving import server
from heterodox.site import installed_plugins
from tests.support.outside import ROOT
from tests.support.toy_games import Race

FOOLS_MATE = ("f3", "e5", "g4", "Qh4#")
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_loaded", dict(registry._loaded))

    def run(*arguments):
        with pytest.raises(SystemExit) as exited:
            main(arguments)
        out, err = capsys.readouterr()
        data = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else None
        return SimpleNamespace(code=exited.value.code, out=out, err=err, data=data)

    return run


class RaceFiles:
    @hookimpl(tryfirst=True)
    def heterodox_resolve_game(self, path):
        return Race if path.stem == "race" else None

    @hookimpl
    def heterodox_commands(self, app):
        app.command("greet")(lambda: print("hello"))


@pytest.fixture
def race_files():
    name = installed_plugins().register(RaceFiles())
    yield
    installed_plugins().unregister(name=name)


def test_games(run):
    assert "Cylinder Chess" in run("games").out
    [listing] = run("games", "--json").data
    assert {"chess", "glinski"} <= {info["id"] for info in listing["games"]}


def test_play_shows_the_board_and_the_result(run):
    lines = [line.rstrip() for line in run("play", "chess", *FOOLS_MATE).out.splitlines()]
    assert "4 . . . . . . P q" in lines
    assert "Result: 0-1 by checkmate" in lines


@pytest.mark.parametrize("game", registry.ids())
def test_every_game_can_be_shown(game):
    render = registry.start(game, seed=1).render(0)
    assert any(line.plain.strip() for line in terminal.draw(render))


def test_play_as_json(run):
    [answer] = run("play", "chess", "O-O", "--position", KIWIPETE, "--json").data
    board = chess.Board(KIWIPETE)
    board.push_san("O-O")
    assert (answer["position"], answer["status"]["to_move"]) == (board.fen(), [1])
    assert registry.load(answer["state"]).position() == board.fen()


def test_a_viewer_sees_no_secret(run):
    assert "e4" not in run("play", "kriegspiel", "e4", "--viewer", "1").out
    assert "state" not in run("play", "kriegspiel", "e4", "--viewer", "1", "--json").data[0]


def test_a_seed_gives_the_set_up_that_it_gives_in_python(run):
    [answer] = run("play", "chess960", "--seed", "7", "--json").data
    assert answer["position"] == registry.start("chess960", seed=7).position()


def test_play_saves_a_picture(run):
    assert run("play", "chess", "--svg", "board.svg").code == 0
    assert ElementTree.parse("board.svg").getroot().tag.endswith("svg")


def test_perft(run):
    assert run("perft", "chess", "3").out == "8902\n"
    assert run("perft", "chess", "0").out == "1\n"
    [answer] = run("perft", "chess", "2", "--position", KIWIPETE, "--divide", "--json").data
    assert (answer["nodes"], len(answer["divide"])) == (2039, 48)


def test_perft_plays_on_where_a_draw_would_be_automatic(run):
    bare_kings = ("perft", "chess", "1", "--position", "k7/8/8/8/8/8/8/K7 w - - 0 1")
    assert run(*bare_kings).out == "3\n"
    assert run(*bare_kings, "--option", "auto_draw=True").out == "0\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play chss", "did you mean 'chess'"),
        ("play chess e4 e4", "ply 2 (e4)"),
        ("play chess --position 8/8", "8 rows"),
        ("play chess --option auto_draw", "NAME=VALUE"),
        ("play chess --option auto_draw=7", "boolean"),
        ("play chess --option autodraw=true", "did you mean 'auto_draw'"),
        ("play chess --viewer 2", "seats 0 to 1"),
        ("play chess --display none", "no display"),
        ("play chess --svg nowhere/board.svg", "nowhere/board.svg: No such file"),
        ("perft missing.toml 1", "there is no file missing.toml"),
        ("replay missing.pgn", "missing.pgn: No such file"),
        ("serve --variants nowhere", "nowhere: No such file"),
        ("serve --store redis", "sqlite:PATH"),
        ("new chess", "already a game"),
        ("new ../up", "cannot be an id"),
    ],
)
def test_a_refusal_is_one_line(run, arguments, message):
    done = run(*arguments.split())
    assert (done.code, done.out, done.err.count("\n")) == (1, "", 1)
    assert message in done.err


def test_a_refusal_as_json(run):
    done = run("play", "chess", "e5", "--json")
    assert (done.code, done.data[0]["code"]) == (1, "illegal_move")


def test_replay_reports_a_bad_game_and_carries_on(run):
    Path("games.txt").write_text("1. e4 e5 2. Ke3 *\n\n1. f3 e5 2. g4 Qh4# *\n")
    board = chess.Board()
    for move in FOOLS_MATE:
        board.push_san(move)
    done = run("replay", "games.txt", "--json")
    assert done.code == 1
    assert done.data[0]["error"].startswith("game 1: ply 3 (Ke3): ")
    end = {"game": "chess", "plies": 4, "position": board.fen(), "result": "0-1", "number": 2}
    assert done.data[1] == end
    assert run("replay", "games.txt").out == f"game 2: chess, 4 plies, 0-1, {board.fen()}\n"


def test_replay_passes_no_control_codes_to_the_terminal(run):
    Path("game.pgn").write_text("1. e4 \x1b[2J *")
    assert run("replay", "game.pgn").err.startswith(r"heterodox: game 1: ply 2 (\x1b[2J): ")


@pytest.mark.usefixtures("race_files")
def test_plugins_add_commands_and_read_game_files(run):
    Path("race.toy").touch()
    Path("other.toy").touch()
    assert run("greet").out == "hello\n"
    assert run("perft", "race.toy", "2").out == "16\n"
    assert run("check", "race.toy", "--json").data[0]["passed"]
    assert run("play", "other.toy").code == 1


@pytest.mark.usefixtures("race_files")
def test_serve_registers_a_folder(run, monkeypatch):
    served = []
    monkeypatch.setattr(server, "serve", lambda *where: served.append((where, registry.ids())))
    Path("race.toml").touch()
    Path("notes.txt").touch()
    assert run("serve", "--variants", ".", "--port", "0", "--store", "sqlite:x").code == 0
    assert served[0][0] == ("127.0.0.1", 0, "sqlite:x")
    assert "race" in served[0][1]
    assert "race.toml: game id 'race' is already taken" in run("serve", "--variants", ".").err


def test_check_prints_the_seed_and_the_moves(run):
    def draw(self, viewer, display):
        return Race.draw(self, viewer, display) if not self.made else 1 / 0

    registry.register(type("Broken", (Race,), {"draw": draw}))
    done = run("check", "race", "--seed", "3")
    assert done.code == 1
    assert "ZeroDivisionError" in done.out
    assert "\nseed: 3\nmoves: " in done.out


@pytest.mark.parametrize(
    ("name", "module"), [("my-chess", "my_chess"), ("random", "game_random"), ("3d", "game_3d")]
)
def test_new_writes_a_working_game(run, name, module):
    assert run("new", name).code == 0
    registry.register(runpy.run_path(f"{name}/{module}.py")["game"])
    assert f'{name} = "{module}:game"' in Path(name, "pyproject.toml").read_text()
    runpy.run_path(f"{name}/tests/test_{module}.py")["test_the_queen_also_leaps_like_a_knight"]()
    assert run("check", name, "--games", "1", "--plies", "4").code == 0


def test_new_overwrites_nothing(run):
    run("new", "mine")
    Path("mine/mine.py").write_text("my work")
    assert run("new", "mine").code == 1
    assert Path("mine/mine.py").read_text() == "my work"


def test_the_examples_in_the_manual_run(run):
    lines = (ROOT / "docs/cli.md").read_text().splitlines()
    shown = [line.split()[2:] for line in lines if line.startswith("$ heterodox ")]
    assert shown
    for arguments in shown:
        done = run(*arguments)
        assert done.code == 0
        assert {line.rstrip() for line in done.out.splitlines()} <= set(lines)
