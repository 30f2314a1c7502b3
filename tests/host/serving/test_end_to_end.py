"""Recorded games through the real entry points, with every installed plugin."""

import json
import os
import re
import subprocess
import sys
import time

import chess.pgn
import pytest

from heterodox import aws
from tests.support.clients import Client, gateway_event, over_lambda, start_match
from tests.support.outside import shared
from tests.support.servers import served
from tests.support.stores import before_write, on_dynamodb, on_sqlite


def play_a_recorded_mate(visitor):
    """Two new accounts play the shortest of Morphy's mates, checked by python-chess at each ply."""
    with shared("games/chess-morphy.pgn").open(encoding="latin-1") as file:
        games = iter(lambda: chess.pgn.read_game(file), None)
        record = next(
            game
            for game in games
            if game.end().ply() < 40
            and game.end().board().is_checkmate()
            and "FEN" not in game.headers
        )
    players = visitor.sign_up("White"), visitor.sign_up("Black")
    match = start_match("chess", *players)
    for node in record.mainline():
        answer = players[(node.ply() - 1) % 2].move(match, node.san()).ok()
        assert answer["position"].split()[:3] == node.board().fen().split()[:3]
        assert answer["render"]["pieces"]
    assert answer["status"]["outcome"]["result"] == record.headers["Result"]
    assert visitor.moves(match) == [move.uci() for move in record.mainline_moves()]
    return match, players


@pytest.fixture
def on_lambda(store_address, monkeypatch, cheap_passwords):
    monkeypatch.setenv("HETERODOX_STORE", store_address)
    monkeypatch.setattr("heterodox.system.logs.configure", lambda: None)
    return Client(over_lambda(aws.api))


@on_dynamodb
def test_a_recorded_game_through_lambda_on_dynamodb(on_lambda):
    match, _ = play_a_recorded_mate(on_lambda)
    assert on_lambda.get(match).headers["x-request-id"] == "gateway-id"


@on_sqlite
def test_bughouse_at_free_pace_passes_a_capture_to_the_partner(site, ann, bob, cat, dan):
    terms = {"game": "bughouse", "options": {"pace": "free"}}
    assert ann.post("/v1/challenges", terms).problem == (422, "clock_needed")
    match = start_match(
        "bughouse", ann, bob, cat, dan, options={"pace": "free"}, clock={"start": 60}
    )
    with before_write(site.store, lambda: bob.move(match, "d4").ok()):
        assert ann.move(match, "e4").ok()["status"]["to_move"] == [2, 3]
    assert cat.move(match, "P@e6").status == 422
    for player, text in ((dan, "d5"), (ann, "exd5"), (cat, "P@e6")):
        player.move(match, text).ok()
    assert bob.post(f"{match}/resign").ok()["status"]["outcome"]["ranks"] == [1, 2, 1, 2]


@on_dynamodb
def test_the_stream_and_the_schedule_each_empty_the_outbox(on_lambda, store):
    start_match("chess", on_lambda.sign_up("Ann"), on_lambda.sign_up("Bob"))
    first, second, *_ = store.due(time.time() + 1, 9)
    keys = {"pk": {"S": first.partition}, "sk": {"S": first.sort}}
    twice = {"Records": [{"eventName": "INSERT", "dynamodb": {"Keys": keys}}] * 2}
    assert aws.worker(twice, None) == {"items": 1}
    assert [item and item.key for item in store.get_many(first, second)] == [None, second]
    assert aws.sweeper({}, None)["items"] >= 1
    assert store.get(second) is None
    assert on_lambda.get("/v1/health").ok()["sweeper"] == "running"


def test_a_recorded_game_through_serve_on_sqlite(sqlite_address, tmp_path):
    log = tmp_path / "log"
    with served(sqlite_address, log) as visitor:
        match, players = play_a_recorded_mate(visitor)
        ended = visitor.get(match).ok()
        huge = visitor.post("/v1/games/chess/play", b" " * 3_000_000)
        assert huge.problem == (413, "body_too_large")
        start_match("chess", *players, clock={"start": 1})
        # A list lets no flag fall, so only the server's own sweeper can end this one.
        give_up = time.monotonic() + 30
        while players[0].get("/v1/me/matches").ok()["matches"]:
            assert time.monotonic() < give_up
            time.sleep(0.2)
    with served(sqlite_address, log) as visitor:
        assert visitor.get(match).ok() == ended
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert any(line.get("route") == "/v1/matches/{id}/moves" for line in lines)


def imported_by(store, target, body, headers):
    """The modules that a cold Lambda holds after answering one request."""
    script = (
        "import json, sys; from heterodox.aws import api\n"
        "print(api(json.load(sys.stdin), None)['statusCode'], *sys.modules)"
    )
    event = json.dumps(gateway_event("POST", target, headers, json.dumps(body).encode()))
    environment = os.environ | {"HETERODOX_STORE": store}
    output = subprocess.check_output(
        [sys.executable, "-c", script], input=event, env=environment, text=True
    )
    status, *modules = output.split()
    assert status == "200"
    return set(modules)


def games_among(modules):
    return {name.split(".")[2] for name in modules if re.match(r"heterodox_games\.\w+\.", name)}


HEAVY = {"boto3", "botocore", "jwt", "typer", "rich", "waitress", "openskill"}


def test_the_stateless_route_imports_only_its_game():
    modules = imported_by("dynamodb:none", "/v1/games/atomic/play", {"moves": ["e4"]}, {})
    assert games_among(modules) == {"atomic", "chess"}
    assert not modules & {*HEAVY, "cattrs", "sqlite3", "heterodox_site", "heterodox.store"}
    assert "importlib.metadata" not in modules


@on_sqlite
def test_a_stored_move_imports_only_its_game(store_address, ann, bob):
    match = start_match("atomic", ann, bob)
    body = {"move": "e4", "turn": ann.get(match).ok()["turn"]}
    headers = {"Authorization": f"Bearer {ann.token}"}
    modules = imported_by(store_address, f"{match}/moves", body, headers)
    assert games_among(modules) == {"atomic", "chess"}
    assert not modules & {*HEAVY, "heterodox.records", "heterodox_site.pictures.drawing"}
