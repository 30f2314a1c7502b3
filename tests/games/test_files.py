"""The built-in games that are variant files. They load unproved, so they are proved here."""

import json
import subprocess
import sys
import tomllib
from statistics import median

import pytest
from jsonschema import Draft202012Validator

import heterodox
from fairykit.files import build
from tests.support.outside import ROOT

FILES = sorted((ROOT / "plugins/heterodox_games").glob("*/*.toml"))
SCHEMA = Draft202012Validator(json.loads((ROOT / "schemas/variant.json").read_text("utf-8")))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_it_is_the_game_that_any_author_would_get(path):
    text = path.read_text("utf-8")
    SCHEMA.validate(keys := tomllib.loads(text))
    assert keys["about"] and keys["credit"]
    shipped, proved = heterodox.start(path.stem), build(text, path.stem).start()
    assert shipped.info == proved.info
    assert (shipped.position(), list(shipped.moves())) == (proved.position(), list(proved.moves()))


def test_the_files_are_short():
    texts = (path.read_text("utf-8").split('"""') for path in FILES)
    assert median(len((head + tail).splitlines()) for head, _, tail in texts) < 25


def test_one_loads_without_the_other_games_or_the_decoder():
    program = "import sys, heterodox; heterodox.start('shako'); print(*sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert "fairykit.files" in (modules := ran.stdout.split())
    assert not {"bs4", "fairykit.library", "heterodox_games.classic"} & set(modules)
