"""`heterodox serve` goes on answering, whatever its clients and its store do."""

import json
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from heterodox.serving.listener import MAX_CONNECTIONS
from tests.support.clients import Client, over_http, start_match
from tests.support.servers import start_server

PLAY = "/v1/games/chess/play"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def url(folder):
    server, url = start_server("sqlite:site.db", folder / "log")
    yield url
    server.terminate()
    assert server.wait(20) == 0


@pytest.fixture
def visitor(url):
    return Client(over_http(url))


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=10)


@pytest.mark.parametrize("sent", [b"", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"])
def test_idle_and_stalled_connections_make_way(url, visitor, sent):
    with ExitStack() as stack:
        held = [stack.enter_context(connect(url)) for _ in range(MAX_CONNECTIONS // 2)]
        for _ in range(MAX_CONNECTIONS // 2 + 150):
            stack.enter_context(connect(url)).sendall(sent)
        assert visitor.get("/v1/health").status == 200
        assert held[0].recv(1) == b""


@pytest.mark.parametrize("expect", [b"", b"Expect: 100-continue\r\n"])
def test_a_large_body_is_refused_before_it_is_sent(url, expect):
    with connect(url) as connection:
        connection.sendall(b"POST / HTTP/1.1\r\nContent-Length: 100000000\r\n%s\r\n" % expect)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 413") and b"access-control-allow-origin" in head.lower()
    assert json.loads(body)["code"] == "body_too_large"


@pytest.mark.parametrize(
    ("body", "status"),
    [(b" " * 20_000_000, 413), ([b" " * 50_000] * 400, 413), ([b" " * 1000] * 262 + [b"{}"], 200)],
    ids=["large", "large in chunks", "just fits in chunks"],
)
def test_a_client_that_sends_it_all_still_reads_its_answer(url, body, status):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=10)) as connection:
        connection.request("POST", PLAY, body)
        assert connection.getresponse().status == status


@pytest.mark.parametrize("path", ["/v1/health", "/v1/games/chess", "/v1/challenges", "/"])
def test_head_is_get_without_the_body(visitor, path):
    head, get = visitor.request("HEAD", path), visitor.get(path)
    assert (head.status, head.body) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]


def test_a_locked_store_refuses_writes_quickly_and_spares_the_rest(visitor, folder):
    ann = visitor.sign_up("Ann")
    match = start_match("chess", ann, visitor.sign_up("Bob"))
    body = {"move": "e4", "turn": ann.get(match).ok()["turn"]}
    with closing(sqlite3.connect(folder / "site.db")) as other, ThreadPoolExecutor(24) as pool:
        other.execute("BEGIN IMMEDIATE")
        began = time.monotonic()
        moves = [pool.submit(ann.post, f"{match}/moves", body) for _ in range(24)]
        assert visitor.post(PLAY, {"moves": ["e4"]}).ok()
        assert {move.result().problem for move in moves} == {(503, "unavailable")}
        assert time.monotonic() - began < 5
    assert ann.post(f"{match}/moves", body).ok()["ply"] == 1


def test_the_store_and_its_journals_are_private(url, folder):
    assert {file.stat().st_mode & 0o777 for file in folder.glob("site.db*")} == {0o600}
