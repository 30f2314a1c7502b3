"""What we ship works outside the checkout: the wheel, an install from git, and the zip."""

import json
import os
import re
import sys
import time
import tomllib
import zipfile

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from scripts.package import lambda_python
from tests.support.clients import Client, over_lambda, play, start_match
from tests.support.outside import ROOT, missing, program
from tests.support.packages import NATIVE, build_zip, run, runtime
from tests.support.servers import served

pytestmark = pytest.mark.slow
ISSUER = "https://id.example.org"


def install(folder, *requirements):
    """The programs of a new environment that holds nothing else."""
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--quiet", *requirements)
    return folder / "venv/bin"


def wheel(folder):
    run(sys.executable, "-m", "uv", "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def repository(folder):
    program("git")
    return f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else missing("needs a git checkout")


def fools_mate(white, black, **terms):
    match = start_match("chess", white, black, **terms)
    ended = play(match, [white, black], ["f3", "e5", "g4", "Qh4#"])
    assert ended["status"]["outcome"]["result"] == "0-1"
    return match


def check_page_and_games(visitor):
    assert b"<!doctype html>" in visitor.get("/").body.lower()
    assert {visitor.get(f"/static/{name}").status for name in ("main.js", "base.css")} == {200}
    listed = {info["id"] for info in visitor.get("/v1/games").ok()["games"]}
    declared = (ROOT / "pyproject.toml").read_text()
    assert listed >= set(re.findall(r'^"?([\w-]+)"? = "heterodox_games\.', declared, re.MULTILINE))
    assert visitor.get("/v1/games/shogi/board.svg").body.startswith(b"<svg")
    assert visitor.post("/v1/games/custom/play", {"moves": ["e4"]}).ok()
    assert b"<!doctype html>" in visitor.get("/v1/reference").body.lower()
    assert "/v1/games/{id}/play" in visitor.get("/v1/openapi.json").ok()["paths"]


def test_the_wheel_holds_every_file_of_its_packages_and_no_other(tmp_path):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    folders = [ROOT / name for name in settings["targets"]["wheel"]["only-include"]]
    expected = {
        path.relative_to(folder.parent).as_posix()
        for folder in folders
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    with zipfile.ZipFile(wheel(tmp_path)) as built:
        assert {name for name in built.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_install_runs_a_match_and_the_page(source, tmp_path, sqlite_address):
    programs = install(tmp_path, source(tmp_path))
    with served(sqlite_address, tmp_path / "log", programs / "heterodox") as visitor:
        fools_mate(visitor.sign_up("Ann"), visitor.sign_up("Bob"))
        check_page_and_games(visitor)
    assert "ERROR" not in (tmp_path / "log").read_text()
    (tmp_path / "greedy.ini").write_text("[greedy:chess]\nmustCapture = true")
    assert run(programs / "heterodox", "perft", "greedy.ini", "2", cwd=tmp_path).split() == ["400"]


def test_a_new_game_in_a_clean_environment(tmp_path, sqlite_address):
    programs = install(tmp_path, wheel(tmp_path), "pytest")
    heterodox, log = programs / "heterodox", tmp_path / "log"
    run(heterodox, "new", "my-chess", cwd=tmp_path)
    run(programs / "pip", "install", "--quiet", tmp_path / "my-chess", ROOT / "plugins/example")
    for game in ("my-chess", "tic-tac-toe"):
        assert "passed" in run(heterodox, "check", game, cwd=tmp_path)
    assert "2 passed" in run(programs / "pytest", "-q", cwd=tmp_path / "my-chess")
    with served(sqlite_address, log, heterodox) as visitor:
        ann = visitor.sign_up("Ann")
        match = start_match("my-chess", ann, visitor.sign_up("Bob"))
        ann.move(match, "Qc3").ok()

    # While the plugin cannot be imported, other games go on and its match is kept.
    [module] = tmp_path.glob("venv/lib/*/site-packages/my_chess.py")
    source = module.read_text()
    module.write_text("raise RuntimeError('a bad release')")
    with served(sqlite_address, log, heterodox) as visitor:
        listed = {info["id"] for info in visitor.get("/v1/games").ok()["games"]}
        assert listed & {"my-chess", "chess", "tic-tac-toe"} == {"chess", "tic-tac-toe"}
    assert re.search("my-chess.*a bad release", log.read_text())
    module.write_text(source)
    with served(sqlite_address, log, heterodox) as visitor:
        assert visitor.moves(match) == ["d1c3"]
        assert visitor.get(match).ok()["position"].split()[0].endswith("2Q5/PPPPPPPP/RNB1KBNR")


def oidc_token(keys):
    """A token, whose public key is written to the file `keys`."""
    key = rsa.generate_private_key(65537, 2048)
    public = jwt.algorithms.RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)
    keys.write_text(json.dumps({"keys": [public]}))
    claims = {"iss": ISSUER, "aud": "web", "sub": "1", "exp": time.time() + 600, "nickname": "Zoë"}
    return jwt.encode(claims, key, "RS256")


def test_the_zip_runs_a_site_under_the_lambda_runtime(tmp_path, dynamodb_address):
    python = lambda_python() or missing("needs Python 3.13")
    task, client, log = tmp_path / "task", tmp_path / "runtime", tmp_path / "log"
    path = build_zip(tmp_path, NATIVE, ROOT / "plugins/example")
    with zipfile.ZipFile(path) as bundle:
        bundle.extractall(task)
    assert path.stat().st_size < 15e6
    assert (task / "heterodox/__pycache__/aws.cpython-313.pyc").exists()
    assert not [name for name in ("rich", "typer", "pygments") if (task / name).exists()]
    where = ("--python", python, "--target", client)
    run(sys.executable, "-m", "uv", "pip", "install", *where, "awslambdaric")
    token = oidc_token(tmp_path / "keys.json")
    environment = os.environ | {
        "LAMBDA_TASK_ROOT": str(task),
        "PYTHONPATH": f"{task}{os.pathsep}{client}",
        "PYTHONUNBUFFERED": "1",
        "HETERODOX_STORE": dynamodb_address,
        "HETERODOX_OIDC_ISSUER": ISSUER,
        "HETERODOX_OIDC_AUDIENCE": "web",
        "HETERODOX_OIDC_KEYS": str(tmp_path / "keys.json"),
    }
    run(python, "-S", "-c", "import boto3; boto3.client('sesv2')", env=environment, cwd=task)

    with runtime(python, "heterodox.aws.api", environment, log) as api:
        visitor = Client(over_lambda(api))
        played = visitor.post("/v1/games/tic-tac-toe/play", {"moves": ["b2"]}).ok()
        assert played["position"] == "----X----"
        check_page_and_games(visitor)
        zoe = Client(visitor.send, token, Client(visitor.send, token).get("/v1/me").ok())
        match = fools_mate(visitor.sign_up("Ann"), zoe, rated=True)
        assert b"Qh4#" in visitor.get(f"{match}/record").body
        with runtime(python, "heterodox.aws.sweeper", environment, log) as sweeper:
            assert sweeper({})["items"] > 0
        [rating] = visitor.get("/v1/players/Zo%C3%AB/ratings").ok()["ratings"]
        assert rating["rating"] > 1500
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert {line["level"] for line in lines} == {"INFO"}
