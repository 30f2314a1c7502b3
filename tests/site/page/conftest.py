import json
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import IN_FIREFOX, Visitor
from tests.support.clients import Client, over_http, start_match
from tests.support.mail import mail_environment, mail_server
from tests.support.match_screen import watch
from tests.support.outside import program
from tests.support.server import serving

expect.set_options(timeout=20_000)
NUMBERS = count()


@pytest.fixture(scope="session")
def site_mail():
    with mail_server() as box:
        yield box


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("page")


@pytest.fixture(scope="session")
def url(site_folder, site_mail):
    with serving(site_folder, mail_environment(site_mail)) as address:
        # The first catalogue imports every game, for which no screen's time limit should pay.
        Client(over_http(address)).get("/v1/games").ok()
        yield address


@pytest.fixture(scope="module")
def browser():
    path = program("firefox-esr" if IN_FIREFOX else "chromium-headless-shell")
    with sync_playwright() as playwright:
        if IN_FIREFOX:
            yield playwright.firefox.launch(executable_path=path, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def latency():
    """In milliseconds. A test marked `ALSO_SLOWLY` is given others."""
    return 0


@pytest.fixture
def player(url):
    """Makes accounts, each with a client of the API."""
    return lambda name="player": Client(over_http(url)).sign_up(f"{name}{next(NUMBERS)}")


@pytest.fixture
def arrive(browser, url, latency):
    """Makes visitors, each with a browser profile of their own, signed in as any `player` given."""
    visitors = []

    def arrive(player=None, **settings):
        context = browser.new_context(storage_state=player and _signed_in(url, player), **settings)
        visitors.append(Visitor(context.new_page(), url, latency))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.page.context.close()
    assert [fault for each in visitors for fault in each.faults] == []


@pytest.fixture
def match_of(arrive, player):
    """Starts a match; returns its path, the first seat's browser, and every seat's client."""

    def match_of(game, seats=2, **terms):
        players = [player() for _ in range(seats)]
        path = start_match(game, *players, **terms)
        return path, watch(arrive(players[0]), path), *players

    return match_of


def _signed_in(url, player):
    session = {"token": player.token, "player": player.get("/v1/me").ok()}
    entry = {"name": "heterodox.session", "value": json.dumps(session)}
    return {"origins": [{"origin": url, "localStorage": [entry]}]}
