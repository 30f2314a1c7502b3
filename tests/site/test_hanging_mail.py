"""Under `heterodox serve`, a mail server that never answers costs a bot nothing."""

import socket
import time as real_time

import pytest

from heterodox.serving import server
from heterodox.system.settings import Settings
from tests.support.clients import PASSWORD
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "notices", "bots"]


@pytest.fixture
def silent():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(10)
        yield listener


@pytest.fixture
def settings(silent):
    url = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
    return Settings(bot_milliseconds=20, others=(("mail_from", "a@example.org"), ("smtp_url", url)))


@on_sqlite
def test_a_bot_moves_while_mail_hangs(site, ann, silent):
    with server._sweeping(site):
        ann.put("/v1/me/email", {"email": "ann@example.org", "password": PASSWORD}).ok()
        with silent.accept()[0]:
            stop = real_time.monotonic() + 5  # Half of the time for which the mail waits.
            made = ann.post("/v1/challenges", {"game": "chess", "opponents": ["bot"], "seat": 1})
            while True:
                match = ann.get(f"/v1/challenges/{made.ok()['id']}").ok()["match"]
                if match and ann.moves(f"/v1/matches/{match}"):
                    break
                assert real_time.monotonic() < stop
                real_time.sleep(0.02)
