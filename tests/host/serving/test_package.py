"""What `make package` writes runs, and what would not run is not written."""

import json
import re
import subprocess
import sys
import time

import pytest

from tests.support.clients import Client, over_http, play, start_match
from tests.support.outside import ROOT
from tests.support.packages import NATIVE, build_zip

pytestmark = pytest.mark.slow
PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "extra"
version = "1"
[project.entry-points."heterodox.{group}"]
extra = "{target}"
"""
HOOK = "from heterodox import hookimpl\n@hookimpl\ndef heterodox_event():\n"
OPTIONAL = "    try:\n        import numpy\n    except ImportError:\n        pass\n"


@pytest.mark.parametrize(
    ("arch", "group", "target", "source"),
    [
        ("arm64", "games", "extra:game", "import yaml"),
        ("x86_64", "plugins", "extra", "import yaml"),
        (NATIVE, "plugins", "extra", f"{HOOK}{OPTIONAL}    import yaml"),
    ],
    ids=["a game", "a site plugin", "inside a hook"],
)
def test_a_missing_import_stops_the_build(tmp_path, arch, group, target, source):
    """PyYAML is installed here, and the plugin does not ask for it."""
    (tmp_path / "pyproject.toml").write_text(PROJECT.format(group=group, target=target))
    (tmp_path / "extra.py").write_text(source)
    with pytest.raises(AssertionError, match=r"package: .*extra.*yaml") as stopped:
        build_zip(tmp_path / "dist", arch, tmp_path)
    assert "numpy" not in str(stopped.value)
    assert not list(tmp_path.glob("dist/*"))


def test_a_whole_match_through_the_served_zip_on_dynamodb(tmp_path, dynamodb_address):
    (tmp_path / "fr.toml").write_text('[site]\nsorry = "Pardon"')
    bundle = build_zip(tmp_path, "arm64", "--wording", tmp_path)
    command = [sys.executable, "-m", "scripts.serve_package", bundle]
    with (tmp_path / "log").open("w") as log:
        server = subprocess.Popen(
            [*command, "--port", "0", "--store", dynamodb_address],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )
    try:
        visitor = Client(over_http(re.search(r"http://\S+", server.stdout.readline())[0]))
        words = visitor.get("/static/wording.json", {"Accept-Language": "fr"}).ok()
        assert words["site"]["sorry"] == "Pardon"
        ann, zoe = visitor.sign_up("Ann"), visitor.sign_up("Zoë")
        match = start_match("chess", ann, zoe, rated=True, clock={"start": 600})
        ended = play(match, [ann, zoe], ["f3", "e5", "g4", "Qh4#"])
        assert ended["status"]["outcome"]["result"] == "0-1"
        assert b"Qh4#" in visitor.get(f"{match}/record").body
        end = time.monotonic() + 30
        while not (ratings := visitor.get("/v1/players/Zo%C3%AB/ratings").ok()["ratings"]):
            assert time.monotonic() < end, "the worker did not rate the match"
            time.sleep(0.2)
        assert ratings[0]["rating"] > 1500
        assert visitor.get("/v1/health").ok()["sweeper"] == "running"
    finally:
        server.terminate()
        server.communicate(timeout=20)
    lines = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert {line["level"] for line in lines} == {"INFO"}
    assert sum(line.get("Moves", 0) for line in lines) == 4
