"""The authorization code flow, against a provider on loopback."""

import pytest

from heterodox.site import Settings
from tests.support.clients import Client
from tests.support.provider import providing
from tests.support.stores import on_sqlite

pytestmark = on_sqlite
BACK = {"redirect_uri": "https://play.example.org/"}


@pytest.fixture
def plugin_names():
    return ["accounts", "admin", "club", "oidc"]


@pytest.fixture
def provider(time):
    with providing(time) as provider:
        provider.secret = "s3cret"
        yield provider


@pytest.fixture
def settings(provider):
    return Settings.from_environment(provider.environment | {"HETERODOX_OIDC_SECRET": "s3cret"})


@pytest.fixture
def granted(visitor, provider):
    def granted():
        begun = visitor.post("/v1/oidc/authorizations", BACK).ok()
        sent_back = provider.authorize(begun["url"])
        assert sent_back["state"] == begun["state"] and begun["verifier"] not in begun["url"]
        return BACK | {"code": sent_back["code"], "verifier": begun["verifier"]}

    return granted


def signed_in(visitor, grant):
    return Client(visitor.send, **visitor.post("/v1/oidc/tokens", grant).ok())


def test_a_sign_in_outlasts_the_id_token_and_can_be_ended(visitor, granted, time):
    assert visitor.get("/v1/site").ok()["provider"] == "127.0.0.1"
    zoe, again = signed_in(visitor, granted()), signed_in(visitor, granted())
    assert (zoe.name, zoe.id) == ("Zoë", again.id)
    time.advance(86400)
    assert zoe.get("/v1/me/password").ok() == {"set": False}
    zoe.delete("/v1/tokens").ok()
    assert (zoe.get("/v1/me").status, again.get("/v1/me").status) == (401, 200)
    again.delete("/v1/me").ok()
    assert again.get("/v1/me").status == 401
    time.advance(1)
    assert signed_in(visitor, granted()).id != zoe.id


def test_a_code_works_once_and_only_for_whoever_asked(visitor, granted, provider):
    signed_in(visitor, used := granted())
    refused = 401, "provider_refused"
    for grant in (used, granted() | {"verifier": granted()["verifier"]}):
        assert visitor.post("/v1/oidc/tokens", grant).problem == refused
    for wrong in ({"nonce": "another"}, {"aud": "another"}, {"iss": "another"}, {"exp": 1}):
        provider.claims = {"sub": "1"} | wrong
        assert visitor.post("/v1/oidc/tokens", granted()).problem == refused


def test_the_sites_own_refusals_hold(site, visitor, granted, provider, admin):
    admin.put(f"/v1/admin/players/{signed_in(visitor, granted()).name}/suspension").ok()
    assert [each["password"] for each in admin.get("/v1/admin/players").ok()["players"]] == [
        True,
        False,
    ]
    assert visitor.post("/v1/oidc/tokens", granted()).problem == (403, "suspended")
    site.settings, provider.claims = site.settings._replace(registration="closed"), {"sub": "2"}
    assert visitor.post("/v1/oidc/tokens", granted()).problem == (403, "registration_closed")


def test_a_provider_that_is_down_is_named_as_the_cause(visitor, granted, provider):
    grant = granted()
    provider.shutdown()
    provider.server_close()
    assert visitor.post("/v1/oidc/tokens", grant).problem == (503, "provider_unavailable")


@pytest.mark.parametrize("settings", [Settings()])
def test_a_site_without_one_says_so(visitor):
    assert visitor.get("/v1/site").ok() == {"registration": "open", "mail": False, "provider": None}
    assert visitor.post("/v1/oidc/authorizations", BACK).problem == (422, "no_provider")
