import json
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer, SimpleHTTPRequestHandler

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from heterodox.system.settings import Settings
from tests.support.clients import Client, start_match
from tests.support.stores import before_write, on_sqlite

ISSUER = "https://id.example.org/pool"
OURS, OTHER = (rsa.generate_private_key(65537, 2048) for _ in range(2))


def publish(folder, **keys):
    export = partial(jwt.algorithms.RSAAlgorithm.to_jwk, as_dict=True)
    listed = [export(key.public_key()) | {"kid": kid, "alg": "RS256"} for kid, key in keys.items()]
    (folder / "keys.json").write_text(json.dumps({"keys": listed}))


def oidc(**more):
    given = {"oidc_issuer": ISSUER, "oidc_audience": "web, app"} | more
    return Settings.from_environment({f"HETERODOX_{n.upper()}": given[n] for n in given})


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "oidc"]


@pytest.fixture
def settings(tmp_path):
    publish(tmp_path, one=OURS)
    return oidc(oidc_keys=str(tmp_path / "keys.json"))


@pytest.fixture
def bearer(visitor, time):
    def bearer(key=OURS, kid="one", algorithm="RS256", **changed):
        claims = {"iss": ISSUER, "aud": "web", "sub": "1", "iat": time(), "exp": time() + 60}
        claims |= {"cognito:username": "Zoë"} | changed
        given = {name: value for name, value in claims.items() if value is not None}
        return Client(visitor.send, jwt.encode(given, key, algorithm, {"kid": kid}))

    return bearer


def test_a_subject_is_one_player_and_plays_a_built_in_account(site, bearer, ann):
    seen = []
    with before_write(site.store, lambda: seen.append(bearer().get("/v1/me").ok())):
        zoe = bearer().get("/v1/me").ok()
    access_token = bearer(aud=None, token_use="access", client_id="app")
    assert [zoe, zoe["name"]] == [*seen, "Zoë"]
    assert access_token.get("/v1/me").ok() == zoe
    access_token.move(start_match("count", access_token, ann), "1").ok()


@on_sqlite
def test_every_check_refuses(site, bearer, time):
    for forged in (
        bearer(OTHER),
        bearer(OTHER, kid="two"),
        bearer(None, algorithm="none"),
        bearer("a shared secret of a respectable length", algorithm="HS256"),
        bearer(iss=ISSUER + "2"),
        bearer(aud="another"),
        bearer(aud=None),
        bearer(aud=None, token_use="access", client_id="another"),
        bearer(exp=time()),
        bearer(exp=None),
        bearer(exp="never"),
        bearer(nbf=time() + 600),
        bearer(sub=None),
        Client(bearer().send, "a.b.c"),
    ):
        assert forged.get("/v1/me").problem == (401, "invalid_token")
    assert list(site.store.scan()) == []


@on_sqlite
def test_a_name_from_the_provider_takes_over_no_account(bearer, ann):
    twin = bearer(preferred_username="ann@example.org").get("/v1/me").ok()
    assert twin["id"] != ann.id and twin["name"].startswith("ann-")
    assert bearer(sub="2", nickname="<>").get("/v1/me").ok()["name"] == "player"


@on_sqlite
def test_a_closed_site_admits_no_new_subject_unless_told_to(site, settings, bearer):
    site.settings = settings._replace(registration="closed")
    assert bearer().get("/v1/me").problem == (403, "registration_closed")
    site.settings = site.settings._replace(others=(*settings.others, ("oidc_registration", "open")))
    assert bearer().get("/v1/me").status == 200


@on_sqlite
def test_a_deleted_account_stays_so_until_a_fresh_sign_in(bearer, time):
    old = bearer()
    first = old.get("/v1/me").ok()
    old.delete("/v1/me").ok()
    time.advance(1)
    assert old.get("/v1/me").problem == (401, "invalid_token")
    assert bearer().get("/v1/me").ok()["id"] != first["id"]


@on_sqlite
def test_keys_are_discovered_rotated_and_kept_through_an_outage(site, bearer, tmp_path, time):
    def status(*signing):
        return bearer(*signing, iss=issuer).get("/v1/me").status

    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), files) as provider:
        threading.Thread(target=provider.serve_forever, args=(0.01,), daemon=True).start()
        issuer = f"http://127.0.0.1:{provider.server_port}"
        site.settings = oidc(oidc_issuer=issuer)
        assert status() == 503
        (tmp_path / ".well-known").mkdir()
        discovery = json.dumps({"jwks_uri": f"{issuer}/keys.json"})
        (tmp_path / ".well-known/openid-configuration").write_text(discovery)
        time.advance(31)
        assert status() == 200
        publish(tmp_path, two=OTHER)
        time.advance(31)
        assert (status(OTHER, "two"), status()) == (200, 401)
        (tmp_path / "keys.json").unlink()
        time.advance(7200)
        assert status(OTHER, "two") == 200
        provider.shutdown()


class Provider(BaseHTTPRequestHandler):
    """Serves its discovery document and its server's `keys`, spoilt by the server's `fault`."""

    def do_GET(self):
        discovery = json.dumps({"jwks_uri": f"http://{self.headers['Host']}/keys"}).encode()
        body, fault = discovery, None
        if self.path == "/keys":
            body, fault = self.server.keys.read_bytes(), self.server.fault
        head = b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n" % len(body)
        self.wfile.write(fault(head + body) if fault else head + body)


@pytest.mark.parametrize(
    "fault",
    [lambda reply: reply[:-9], lambda reply: reply[:5], lambda reply: b"HTTP/1.0 200 OK\r\n\r\n7"],
    ids=["in the body", "in the head", "no key set"],
)
def test_a_cut_off_reply_from_the_provider_signs_nobody_out(site, bearer, tmp_path, time, fault):
    def status_later(*signing):
        time.advance(31)
        return bearer(*signing, iss=issuer).get("/v1/me").status

    with HTTPServer(("127.0.0.1", 0), Provider) as provider:
        threading.Thread(target=provider.serve_forever, args=(0.01,), daemon=True).start()
        issuer = f"http://127.0.0.1:{provider.server_port}"
        site.settings = oidc(oidc_issuer=issuer)
        provider.keys, provider.fault = tmp_path / "keys.json", fault
        assert status_later() == 503
        provider.fault = None
        assert status_later() == 200
        publish(tmp_path, one=OURS, two=OTHER)
        provider.fault = fault
        assert (status_later(OTHER, "two"), status_later()) == (503, 200)
        provider.fault = None
        assert status_later(OTHER, "two") == 200
        provider.shutdown()
