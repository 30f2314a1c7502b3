"""A club's old records, as they are really written."""

from datetime import UTC, datetime

import pytest

from heterodox.cli import main
from tests.support.clients import start_match
from tests.support.sites import FEATURES
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return FEATURES


@pytest.fixture
def run(site, store_address, tmp_path, capsys, ann):
    def run(text, *flags):
        (file := tmp_path / "old.pgn").write_text(text)
        try:
            main(["import-games", str(file), "--name", "A=Ann", "--store", store_address, *flags])
        except SystemExit as stop:
            assert stop.code in (0, 1)
        return capsys.readouterr().out

    return run


def game(date="????.??.??", moves="e4 e5"):
    return f'[Date "{date}"] [White "A"] [Black "B"] [Result "1-0"]\n{moves} 1-0\n\n'


def test_dates_may_be_partly_known_or_long_ago(run, ann):
    dates = "1965.03.04", "1999.??.??", "1851.06.21", "2001.07.??"
    assert "4 imported" in run("".join(map(game, dates)))
    rows = ann.get("/v1/me/matches?status=finished").ok()["matches"]
    days = [f"{datetime.fromtimestamp(row['created'], UTC):%F}" for row in rows]
    assert days == ["2001-07-01", "1999-01-01", "1965-03-04", "1851-06-21"]
    assert b'[Date "1851.06.21"]' in ann.get(f"/v1/matches/{rows[-1]['id']}/record").body


@on_sqlite
def test_mistakes_are_named(run):
    told = run(game(moves="f3 e5 g4 Qh4#"), "--name", "Typo=Ann")
    assert "it says 1-0, but ends 0-1 by checkmate" in told
    assert "In no record: --name Typo=Ann\n" in told


@on_sqlite
def test_a_match_of_this_site_is_not_imported_again(run, ann, bob):
    match = start_match("chess", ann, bob)
    bob.post(f"{match}/resign").ok()
    assert "1 duplicate" in run(ann.get(f"{match}/record").body.decode())
