"""An address pays for the processor time that it takes."""

from types import SimpleNamespace

import falcon.testing
import pytest

from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from heterodox.web.throttle import source

PLAY, INFO = ("POST", "/v1/games/chess/play"), ("GET", "/v1/games/chess")


@pytest.fixture
def statuses(monkeypatch):
    """Sends requests that each seem to take this many seconds of a processor, and none of a day."""
    monkeypatch.setattr("heterodox.web.throttle.time", SimpleNamespace(monotonic=lambda: 0))

    def statuses(app, route, seconds, count, address="192.0.2.1"):
        readings = iter([0, seconds] * count)
        clock = SimpleNamespace(thread_time=lambda: next(readings))
        monkeypatch.setattr("heterodox.web.call.time", clock)
        send = falcon.testing.simulate_request
        return [send(app, *route, remote_addr=address).status_code for _ in range(count)]

    return statuses


@pytest.mark.parametrize("route", [PLAY, INFO])
def test_costly_requests_soon_use_up_one_addresss_share(statuses, route):
    app = create_app(Settings())
    assert statuses(app, route, 2, 9) == [200] * 8 + [429]
    assert statuses(app, route, 2, 1, "192.0.2.2") == [200]


def test_analysis_and_ordinary_requests_leave_the_site_usable(statuses):
    app = create_app(Settings(work_seconds=1))
    assert statuses(app, PLAY, 2, 2) == [200, 429]
    assert statuses(app, INFO, 0.04, 30) == [200] * 30


@pytest.mark.parametrize("settings", [Settings(play_rate=0), Settings(work_seconds=0)])
def test_the_limit_can_be_lifted(statuses, settings):
    assert statuses(create_app(settings), PLAY, 99, 2) == [200, 200]


def test_an_address_is_one_however_it_is_written():
    assert source("::ffff:192.0.2.1") == source("192.0.2.1") != source("::ffff:192.0.2.2")
    assert source("2001:db8::1") == source("2001:DB8:0:0:5::2") != source("2001:db8:0:1::1")
