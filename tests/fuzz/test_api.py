"""schemathesis finds no server error, as a signed-in admin who uses the site's real ids."""

import json
from functools import cache
from urllib.parse import quote, urlencode

import pytest
import schemathesis
from attrs import evolve
from hypothesis import strategies as st
from schemathesis import GenerationMode

from heterodox import players
from heterodox.serving.sweeper import sweep
from heterodox.store import Delete, Put
from heterodox.system.settings import Settings
from tests.support.clients import PASSWORD, start_match
from tests.support.fuzzing import effort, fuzz
from tests.support.openapi import DOCUMENT, operations
from tests.support.sites import FEATURES
from tests.support.stores import on_sqlite

GAMES = ["chess", "kriegspiel", "bughouse", "progressive", "shogi"]
mostly = st.sampled_from([True, True, True, False])


@pytest.fixture
def plugin_names():
    return [*FEATURES, "variants"]


@pytest.fixture
def settings():
    return Settings(password_rate=0, work_seconds=0, bot_milliseconds=1)


@cache
def schema():
    return schemathesis.openapi.from_path(DOCUMENT)


@pytest.fixture
def real(site, ann, bob):
    """Values that get past the first checks, by the name of their parameter or field."""
    players.update(site, ann.id, lambda player: evolve(player, admin=True))
    match = start_match("chess", ann, bob, clock={"start": 600})
    bob.post(f"{match}/offers", {"kind": "draw"}).ok()
    terms = {"game": "chess", "opponents": ["Ann"]}
    return {
        "games": GAMES,
        "game": GAMES,
        "matches": [match.split("/")[-1]],
        "challenges": [bob.post("/v1/challenges", terms).ok()["id"]],
        "message": [bob.post(f"{match}/chat", {"text": "hello"}).ok()["id"]],
        "name": ["Bob", "Ann", "bot"],
        "opponents": [["Bob"], ["bot"]],
        "kind": ["draw", "takeback"],
        "turn": [ann.get(match).ok()["turn"]],
        "move": ["e4"],
        "password": [PASSWORD],
    }


def made_real(draw, values, real):
    if not isinstance(values, dict):
        return values
    return {
        name: draw(st.sampled_from(real[name])) if name in real and draw(mostly) else value
        for name, value in values.items()
    }


def restore(store, items):
    """Put the site back, so that the next request finds its match and its account alive."""
    store.write(*(Delete(item.key) for item in store.scan()))
    store.write(*(Put(item, force=True) for item in items))


@effort(3, 50)
@on_sqlite
def test_no_request_is_a_server_error(site, ann, real, examples, caplog):
    """The client also holds each answer to the document."""
    token, succeeded = ann.token, set()
    sweep(site)
    stored = list(site.store.scan())
    for method, path in operations():
        operation = schema()[path][method]
        cases = st.one_of([operation.as_strategy(mode) for mode in GenerationMode])
        kind = path.partition("/{id}")[0].split("/")[-1]
        known = real | {"id": real.get(kind, ["none"])}

        def attempt(draw, method=method, path=path, cases=cases, known=known):
            case = draw(cases)
            fields = made_real(draw, case.path_parameters, known)
            target = path.format_map({name: quote(str(fields[name]), "%") for name in fields})
            query = urlencode(made_real(draw, case.query or {}, known), doseq=True)
            body = made_real(draw, case.body, known)
            if not isinstance(body, bytes):
                body = json.dumps(body, default=lambda _: None).encode()
            headers = {name: str(value) for name, value in case.headers.items()}
            headers["Authorization"] = f"Bearer {token}"
            answer = ann.request(method, f"{target}?{query}", body, headers)
            assert answer.status < 500, caplog.text
            if answer.status < 300:
                succeeded.add((method, path))
            if answer.status < 300 and method != "GET":
                sweep(site)
                restore(site.store, stored)

        fuzz(examples, attempt)
    assert len(succeeded) > len(operations()) / 2, "most operations were not reached"
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
