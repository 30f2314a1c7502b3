"""Live updates, through real sockets under `heterodox serve` and through API Gateway's calls."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from heterodox import aws
from heterodox.serving.sweeper import sweep
from heterodox.site import Settings
from tests.support.clients import start_match
from tests.support.servers import served
from tests.support.sites import FEATURES
from tests.support.stores import on_sqlite


def test_under_serve_a_move_reaches_the_opponent_and_a_spectator(sqlite_address, tmp_path):
    with served(sqlite_address, tmp_path / "log") as visitor:
        ann, bob = visitor.sign_up("Ann"), visitor.sign_up("Bob")
        match = start_match("chess", ann, bob)
        match_id = match.rpartition("/")[2]
        own, watching = (
            each.get(f"/v1/live?match={match_id}").ok()["url"] for each in (bob, visitor)
        )
        with connect(own, proxy=None) as player, connect(watching, proxy=None) as spectator:
            ann.move(match, "e4").ok()
            changed = {"changed": "match", "match": match_id}
            assert json.loads(spectator.recv(20)) == changed
            heard = []
            while heard[-2:] != [changed, changed | {"changed": "inbox"}]:
                heard.append(json.loads(player.recv(20)))
            assert bob.get("/v1/me/notices").ok()["notices"]
        for spent in own, own + "x":
            with pytest.raises(InvalidStatus, match="401"):
                connect(spent, proxy=None)


class Gateway(BaseHTTPRequestHandler):
    """API Gateway's management API, which knows no connection called `gone`."""

    def do_POST(self):
        connection = self.path.rpartition("/")[2]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posted.append((connection, json.loads(body)))
        self.send_response(410 if connection == "gone" else 200)
        if connection == "gone":
            self.send_header("x-amzn-ErrorType", "GoneException")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def gateway():
    with HTTPServer(("127.0.0.1", 0), Gateway) as server:
        server.posted = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def settings(gateway):
    return Settings(live_url=f"ws://127.0.0.1:{gateway.server_port}/stage")


@pytest.fixture
def plugin_names():
    return FEATURES


@pytest.fixture
def listen(site, monkeypatch):
    monkeypatch.setattr(aws, "_site", lambda _: site)

    def connect_as(name, client, match=None):
        sweep(site)
        url = client.get(f"/v1/live?match={match.rpartition('/')[2]}" if match else "/v1/live")
        event = {
            "requestContext": {"eventType": "CONNECT", "connectionId": name},
            "queryStringParameters": dict(parse_qsl(urlsplit(url.ok()["url"]).query)),
        }
        assert [aws.live(event, None)["statusCode"] for _ in range(2)] == [200, 401]

    return connect_as


@pytest.fixture
def told(site, gateway):
    def since_last_asked():
        sweep(site)
        found = {(name, message["changed"]) for name, message in gateway.posted}
        assert all(message.keys() <= {"changed", "match"} for _, message in gateway.posted)
        gateway.posted.clear()
        return found

    return since_last_asked


def test_on_aws_those_who_listen_are_told_and_the_gone_are_forgotten(
    listen, told, visitor, ann, bob
):
    match = start_match("count", ann, bob)
    for name, client in ("bob", bob), ("watcher", visitor), ("gone", visitor):
        listen(name, client, match)
    ann.move(match, "1").ok()
    assert told() == {("bob", "match"), ("bob", "inbox"), ("watcher", "match"), ("gone", "match")}
    ann.post(f"{match}/offers", {"kind": "draw"}).ok()
    told()
    bob.delete(f"{match}/offers/draw").ok()
    assert told() == {("bob", "match"), ("watcher", "match")}


@on_sqlite
def test_nothing_is_sent_that_a_poll_would_not_show(listen, told, visitor, ann, bob, cat, dan):
    hidden, open_ = start_match("kriegspiel", ann, bob), start_match("chess", ann, bob)
    teams = start_match("bughouse", ann, bob, cat, dan)
    listen("ann", ann)
    listen("bob", bob)
    for match in hidden, open_, teams:
        listen("watcher", visitor, match)
    assert ann.move(hidden, "e2d3").status == 422
    tree = [{"if": "e4", "then": "e5"}]
    bob.put(f"{open_}/premoves", {"premoves": tree, "turn": bob.get(open_).ok()["turn"]}).ok()
    assert told() == set()
    ann.post(f"{teams}/chat", {"text": "Sit", "channel": "team"}).ok()
    assert told() == {("ann", "chat")}


@on_sqlite
def test_a_private_match_cannot_be_listened_to(visitor, ann, bob, cat):
    match_id = start_match("count", ann, bob, private=True).rpartition("/")[2]
    for stranger in visitor, cat:
        real, made_up = (stranger.get(f"/v1/live?match={each}") for each in (match_id, "0" * 24))
        assert real.body.replace(match_id.encode(), b"0" * 24) == made_up.body
        assert real.status == 404
