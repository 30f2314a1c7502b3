"""Opens what a release stored."""

import json
import sqlite3
from contextlib import closing

import heterodox
from heterodox.store import open_store
from heterodox_site.backup.restore import Restore

FORMS = ["database", "backup on sqlite", "backup on dynamodb"]


def cases(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def game_of(case):
    return case["state"]["game"]


def check_plays_on(case):
    game = heterodox.load(case["state"])
    assert game.position() == case["position"]
    assert game.move(case["next"], case["seat"]).position() == case["then"]


def stored_site(folder, request, tmp_path):
    """The store of the site in a folder, in the form that the fixture's parameter names."""
    if request.param == "database":
        with closing(sqlite3.connect(tmp_path / "old.db")) as database:
            database.executescript((folder / "site.sql").read_text("utf-8"))
        return open_store(f"sqlite:{tmp_path / 'old.db'}")
    store = open_store(request.getfixturevalue(f"{request.param.split()[-1]}_address"))
    list(Restore(folder / "backup.jsonl").run(store))
    return store
