"""The API's own description, as tools and people use it."""

import json
import subprocess
import sys
from importlib import import_module

import httpx
import pytest
from openapi_spec_validator import validate

from heterodox.web import Route
from heterodox.web.app import create_app
from tests.support.clients import PASSWORD, start_match
from tests.support.openapi import operations
from tests.support.sites import plugin

CONFIG = {"post_hooks": [], "content_type_overrides": {"image/svg+xml": "text/plain"}}
pytestmark = pytest.mark.parametrize("store_address", ["sqlite"], indirect=True)


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "page", "reference"]


def cheer(call, name):
    """Cheer <b>a player</b> on."""
    return {"cheered": name}


@pytest.fixture(autouse=True)
def third_party(manager):
    manager.register(plugin(heterodox_routes=lambda: [Route("POST", "/v1/cheers/{name}", cheer)]))


def test_the_document_is_whole_and_has_every_plugins_routes(visitor):
    answer = visitor.get("/v1/openapi.json")
    validate(answer.ok())
    served = {(verb.upper(), path) for path, item in answer.json["paths"].items() for verb in item}
    assert served == {*operations(), ("POST", "/v1/cheers/{name}")}
    assert answer.body.count(b'"$ref"') == answer.body.count(b'"$ref":"#/components/')


def test_the_page_needs_no_network_and_keeps_text_as_text(visitor):
    page = visitor.get("/v1/reference").body.decode()
    assert "/v1/matches/{id}/moves" in page
    assert "Cheer &lt;b&gt;a player&lt;/b&gt; on." in page
    assert not any(load in page for load in ("<script", "<link", "src=", "url("))


def test_a_generated_client_plays_a_match(site, visitor, tmp_path, monkeypatch):
    (tmp_path / "api.json").write_bytes(visitor.get("/v1/openapi.json").body)
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    flags = "--path api.json --config config.json --meta none --output-path made --fail-on-warning"
    command = [sys.executable, "-m", "openapi_python_client", "generate", *flags.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(list(tmp_path.glob("made/api/*/[!_]*.py"))) == len(operations()) + 1
    monkeypatch.syspath_prepend(tmp_path)
    made, models = import_module("made"), import_module("made.models")
    wsgi = {"transport": httpx.WSGITransport(create_app(site.settings, site))}

    def call(name, client, *path, **body):
        return import_module(f"made.api.{name}").sync(*path, client=client, **body)

    def sign_up(name):
        body = models.AccountsSignUp(name=name, password=PASSWORD)
        token = call(
            "accounts.sign_up", made.Client("http://site", httpx_args=wsgi), body=body
        ).token
        return made.AuthenticatedClient("http://site", token=token, httpx_args=wsgi)

    players = sign_up("Ann"), sign_up("Bob")
    terms = models.LobbyTerms(game="chess", opponents=["Bob"], seat=0)
    challenge = call("lobby.challenge", players[0], body=terms)
    match_id = call("lobby.accept_challenge", players[1], challenge.id).match
    for ply, text in enumerate(["f3", "e5", "g4", "Qh4#"]):
        turn = call("matches.get_match", players[ply % 2], match_id).turn
        body = models.MatchesMove(move=text, turn=turn)
        match = call("matches.move", players[ply % 2], match_id, body=body)
    assert match.status.outcome.result == "0-1"


def test_a_misspelt_query_parameter_is_named_and_the_request_still_works(ann, bob):
    match = start_match("chess", ann, bob)
    answer = ann.get(f"{match}/moves?limt=1&x%0d%0a%22=1")
    assert answer.status == 200
    assert "'limt' was not used; did you mean 'limit'?" in answer.headers["warning"]
    assert "x%0D%0A%22" in answer.headers["warning"]
    assert "warning" not in ann.get(f"{match}/moves?limit=1&after=0").headers
    assert "warning" not in ann.get(f"{match}?ply=0").headers
