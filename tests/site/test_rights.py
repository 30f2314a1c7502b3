"""Who may call what. A route that is missing from the table fails the first test."""

import pytest

from tests.support.clients import Client, start_match
from tests.support.openapi import operations
from tests.support.sites import FEATURES

MATCH, CHALLENGE, ADMIN = "/v1/matches/{id}", "/v1/challenges/{id}", "/v1/admin"
NOT_THEIRS = "not_a_player not_invited not_the_challenger not_the_organiser"
TOURNAMENT = "/v1/tournaments/{id}"
ANYONE = f"""
    GET /v1/health, GET /v1/games, GET /v1/games/{{id}}, POST /v1/games/{{id}}/play,
    GET /v1/games/{{id}}/board.svg, GET /v1/games/{{id}}/matches, GET /v1/games/{{id}}/leaderboard,
    POST /v1/pictures, POST /v1/players, POST /v1/tokens, POST /v1/password-resets,
    GET /v1/players/{{name}}, GET /v1/players/{{name}}/matches, GET /v1/players/{{name}}/ratings,
    GET /v1/challenges, GET {CHALLENGE}, GET {MATCH}, GET {MATCH}/moves, GET {MATCH}/board.svg,
    GET {MATCH}/chat, GET {MATCH}/record, GET {MATCH}/ratings, POST /v1/diagrams, POST /v1/records,
    POST /v1/games/{{id}}/solve, GET /v1/openapi.json, GET /v1/reference,
    GET /v1/tournaments, GET {TOURNAMENT}, GET {TOURNAMENT}/log, GET {TOURNAMENT}/record,
    GET /v1/live, GET /v1/variant-parts, POST /v1/games/{{id}}/guide, GET /v1/site,
    POST /v1/oidc/authorizations, POST /v1/oidc/tokens
"""
#: These reach only what is the caller's own.
SIGNED_IN = """
    GET /v1/me, DELETE /v1/tokens, POST /v1/challenges, GET /v1/me/challenges, GET /v1/me/matches,
    GET /v1/me/vacation, PUT /v1/me/vacation, DELETE /v1/me/vacation, GET /v1/me/email,
    DELETE /v1/me/email, GET /v1/me/blocks, PUT /v1/me/blocks/{name}, DELETE /v1/me/blocks/{name},
    GET /v1/me/notices, POST /v1/me/notices/read, GET /v1/me/notices/mailed,
    PUT /v1/me/notices/mailed, GET /v1/me/data, POST /v1/tournaments,
    POST /v1/tournaments/{id}/join, POST /v1/tournaments/{id}/withdraw,
    GET /v1/me/password, GET /v1/me/language, PUT /v1/me/language,
    GET /v1/tournaments/{id}/invited
"""
#: Each route that takes more than being signed in, with a body that is otherwise good.
BY_CODE = {
    "POST /v1/password-resets/redeem": {"code": "guess", "password": "long enough"},
    "POST /v1/email-confirmations": {"code": "guess"},
}
BY_PASSWORD = {
    "DELETE /v1/me": {"password": "a guess"},
    "PUT /v1/me/password": {"password": "a guess", "new_password": "long enough"},
    "PUT /v1/me/email": {"password": "a guess", "email": "thief@example.org"},
}
BY_SEAT = {
    f"POST {MATCH}/moves": {"move": "1"},
    f"POST {MATCH}/draft": {},
    f"PUT {MATCH}/premoves": {"premoves": []},
    f"PUT {MATCH}/automatic": {"play": "forced"},
    f"POST {MATCH}/resign": None,
    f"POST {MATCH}/abort": None,
    f"POST {MATCH}/claim": None,
    f"POST {MATCH}/offers": {"kind": "draw"},
    f"POST {MATCH}/offers/{{kind}}/accept": None,
    f"DELETE {MATCH}/offers/{{kind}}": None,
    f"GET {MATCH}/rematch": None,
    f"POST {MATCH}/rematch": None,
    f"POST {MATCH}/chat": {"text": "hello"},
    f"POST {CHALLENGE}/accept": None,
    f"POST {CHALLENGE}/decline": None,
    f"DELETE {CHALLENGE}": None,
    f"POST {TOURNAMENT}/start": None,
    f"POST {TOURNAMENT}/invite": {"players": []},
    f"POST {TOURNAMENT}/pair": {"pairings": []},
    f"POST {TOURNAMENT}/overrule": {"match": "any", "scores": [1, 0]},
    f"POST {TOURNAMENT}/finish": None,
    f"POST {TOURNAMENT}/cancel": None,
}
BY_OFFICE = {f"{verb} {path}": None for verb, path in operations() if path.startswith(ADMIN)}


def listed(routes):
    return dict.fromkeys(route.strip() for route in routes.split(","))


@pytest.fixture
def plugin_names():
    return FEATURES


def test_every_route_has_its_callers_named():
    table = listed(ANYONE) | listed(SIGNED_IN) | BY_CODE | BY_PASSWORD | BY_SEAT | BY_OFFICE
    assert set(table) == {f"{verb} {path}" for verb, path in operations() if path.startswith("/v1")}


def test_every_route_refuses_a_caller_with_no_right_to_it(site, visitor, admin, ann, bob, cat, dan):
    match = start_match("count", ann, bob, clock={"start": 60})
    ann.post(f"{match}/offers", {"kind": "draw"}).ok()
    message = ann.post(f"{match}/chat", {"text": "hello"}).ok()["id"]
    challenge = ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"]}).ok()["id"]
    terms = {"name": "Cup", "game": "count", "format": "manual"}
    tournament = ann.post("/v1/tournaments", terms).ok()["id"]
    admin.put(f"{ADMIN}/players/Dan/suspension").ok()
    forged = Client(visitor.send, cat.token.replace(cat.id, admin.id))
    protected = listed(SIGNED_IN) | BY_PASSWORD | BY_SEAT | BY_OFFICE

    def stored():
        kept = (item for item in site.store.scan() if not item.key.sort.startswith("guesses#"))
        return {item.key: item for item in kept}

    before = stored()
    for caller, routes, status, codes in (
        (visitor, protected, 401, "not_signed_in"),
        (forged, protected, 401, "invalid_token"),
        (dan, protected, 403, "suspended"),
        (visitor, BY_CODE, 403, "invalid_code"),
        (cat, BY_PASSWORD, 403, "wrong_password"),
        (cat, BY_SEAT, 403, NOT_THEIRS),
        (admin, {k: v for k, v in BY_SEAT.items() if TOURNAMENT not in k}, 403, NOT_THEIRS),
        (ann, BY_OFFICE, 403, "not_an_admin"),
    ):
        for route, body in routes.items():
            verb, path = route.split()
            subject = challenge if path.startswith(CHALLENGE) else match.split("/")[-1]
            subject = tournament if path.startswith(TOURNAMENT) else subject
            target = path.format(id=subject, name="Bob", kind="draw", message=message)
            problem = caller.request(verb, target, body).problem
            assert problem in [(status, code) for code in codes.split()], route
    assert stored() == before
