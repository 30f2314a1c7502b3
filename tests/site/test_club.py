"""An organiser's tools, and a player's own data."""

import gzip
import json

import pytest

from heterodox import players
from heterodox.cli import main
from heterodox.serving.sweeper import sweep
from heterodox.store import Delete
from tests.support.clients import PASSWORD, start_match
from tests.support.sites import FEATURES
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return FEATURES


def names(answer):
    return [each["name"] for each in answer.ok()["players"]]


def test_members_are_listed_by_name_in_pages_and_found_by_a_part_of_it(admin, ann, bob, cat, dan):
    first = admin.get("/v1/admin/players?limit=3")
    rest = admin.get(f"/v1/admin/players?after={first.json['next']}")
    assert (names(first), names(rest)) == (["Admin", "Ann", "Bob"], ["Cat", "Dan"])
    assert names(admin.get("/v1/admin/players?search=AN")) == ["Ann", "Dan"]
    dan.delete("/v1/me", {"password": PASSWORD}).ok()
    assert names(admin.get("/v1/admin/players?search=an")) == ["Ann"]


@on_sqlite
def test_those_who_joined_before_the_list_are_on_it(site, admin, ann):
    site.store.write(Delete(players.member_key("Ann")))
    assert names(admin.get("/v1/admin/players")) == ["Admin", "Ann"]


def beat(site, time, winner, loser, game="count", **terms):
    time.advance(1)
    match = start_match(game, winner, loser, rated=True, **terms)
    loser.post(f"{match}/resign").ok()
    sweep(site)
    return match


def board(client, game):
    rows = client.get(f"/v1/games/{game}/leaderboard").ok()["ratings"]
    return [
        (row["player"]["name"], row["rating"], row["deviation"], row["matches"]) for row in rows
    ]


def test_a_voided_result_leaves_ratings_as_if_it_had_not_been(
    site, time, admin, ann, bob, cat, dan
):
    """The same results are played in a second game, less the one that is voided."""
    for game in "count", "chess":
        beat(site, time, bob, cat, game)
        if game == "count":
            voided = beat(site, time, dan, bob)
        beat(site, time, ann, bob, game, private=True)
        last = beat(site, time, cat, ann, game)
    assert board(ann, "count") != board(ann, "chess")
    ended = admin.post(f"{voided.replace('v1', 'v1/admin')}/adjudicate", {"void": True}).ok()
    assert (ended["status"]["outcome"]["result"], ended["rated"]) == ("*", False)
    sweep(site)
    assert board(ann, "count") == board(ann, "chess")
    assert ann.get(f"{voided}/ratings").ok() == {"changes": []}
    assert dan.get("/v1/players/Dan/ratings").ok()["ratings"] == []
    assert ann.get(f"{last}/ratings").ok()["changes"]
    again = admin.post(f"{voided.replace('v1', 'v1/admin')}/adjudicate", {"void": True})
    assert again.problem == (409, "game_over")


@on_sqlite
def test_a_result_that_is_voided_before_it_is_rated_never_counts(site, admin, ann, bob):
    match = start_match("count", ann, bob, rated=True)
    bob.post(f"{match}/resign").ok()
    admin.post(f"{match.replace('v1', 'v1/admin')}/adjudicate", {"void": True}).ok()
    sweep(site)
    assert board(ann, "count") == []


def test_a_players_data_is_all_theirs_and_holds_no_secret(site, time, ann, bob):
    beat(site, time, ann, bob)
    hidden = start_match("kriegspiel", ann, bob, private=True)
    ann.move(hidden, "e2e4").ok()
    bob.move(hidden, "c7c5").ok()
    ann.post(f"{hidden}/chat", {"text": "Mine"}).ok()
    bob.post(f"{hidden}/chat", {"text": "Theirs"}).ok()
    answer = ann.get("/v1/me/data")
    data = answer.ok()
    [running] = [each for each in data["matches"] if each["game"] == "kriegspiel"]
    assert [turn["move"] for turn in running["moves"]] == ["e2e4", None]
    assert [each["text"] for each in running["chat"]] == ["Mine"]
    assert (data["player"]["name"], len(data["matches"]), len(data["ratings"])) == ("Ann", 2, 1)
    assert not any(word in answer.body for word in (b"c7c5", b"salt", b"seed", b"stamp"))
    headers = {"Authorization": f"Bearer {ann.token}", "Accept-Encoding": "gzip"}
    assert json.loads(gzip.decompress(ann.send("GET", "/v1/me/data", headers, b"")[2])) == data


OLD_GAMES = """
[Date "1999.05.01"] [White "Ann  Smith"] [Black "Bob"] [Result "0-1"]
1. f3 e5 2. g4 Qh4# 0-1

[Date "1999.05.08"] [White "Jones, B."] [Black "ann smith"] [Result "1/2-1/2"]
{moves} 1/2-1/2

[White "Ann Smith"] [Black "Bob"] [Result "*"]
1. e4 *
""".format(moves="Nf3 Nf6 Ng1 Ng8 " * 40)


def test_old_games_are_imported_once(site, store_address, tmp_path, capsys, ann, bob, events):
    (file := tmp_path / "old.pgn").write_text(OLD_GAMES)

    def run(*flags):
        names = "--name", "Ann Smith=Ann", "--name", "Jones, B.=bob"
        with pytest.raises(SystemExit):
            main(["import-games", str(file), *names, "--store", store_address, "--json", *flags])
        return [json.loads(line)["status"] for line in capsys.readouterr().out.splitlines()]

    def finished(client):
        return client.get("/v1/me/matches?status=finished").ok()["matches"]

    assert (run("--dry-run"), finished(ann)) == (["new", "new", "refused"], [])
    assert run() == ["imported", "imported", "refused"]
    assert run() == ["duplicate", "duplicate", "refused"]
    drawn, mate = finished(ann)
    # The name Bob was not mapped, so that game is not the member's.
    assert [each["id"] for each in finished(bob)] == [drawn["id"]]
    assert [each["name"] for each in mate["players"]] == ["Ann", "Bob (guest)"]
    assert (mate["outcome"]["reason"], drawn["outcome"]["result"]) == ("checkmate", "1/2-1/2")
    assert len(ann.moves(f"/v1/matches/{drawn['id']}")) == 160
    sweep(site)
    assert not events
