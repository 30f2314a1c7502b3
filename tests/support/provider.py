"""An OpenID Connect provider on loopback, which knows whoever comes as its `claims` say."""

import json
import threading
import time
from base64 import b64encode, urlsafe_b64encode
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_hex
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec

CLIENT_ID = "web"


class Provider(ThreadingHTTPServer):
    def __init__(self, now):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.now, self.key, self.grants = now, ec.generate_private_key(ec.SECP256R1()), {}
        self.issuer = f"http://127.0.0.1:{self.server_port}"
        self.claims = {"sub": "1", "preferred_username": "Zoë"}
        self.secret, self.denies = None, False
        self.environment = {
            "HETERODOX_OIDC_ISSUER": self.issuer,
            "HETERODOX_OIDC_AUDIENCE": f"{CLIENT_ID}, app",
        }

    def authorize(self, url):
        """The parameters with which someone who opens this address is sent back."""
        asked = dict(parse_qsl(urlsplit(url).query))
        wanted = {"response_type": "code", "client_id": CLIENT_ID, "code_challenge_method": "S256"}
        if self.denies or not wanted.items() <= asked.items() or "openid" not in asked["scope"]:
            return {"error": "access_denied", "state": asked["state"]}
        self.grants[code := token_hex()] = asked
        return {"code": code, "state": asked["state"]}

    def id_token(self, form, authorization):
        """None unless all is as RFC 6749 and RFC 7636 want it."""
        asked = self.grants.pop(form["code"], {})
        digest = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest())
        basic = self.secret and f"Basic {b64encode(f'{CLIENT_ID}:{self.secret}'.encode()).decode()}"
        if (
            asked.get("code_challenge") != digest.decode().rstrip("=")
            or asked["redirect_uri"] != form["redirect_uri"]
            or (form["grant_type"], authorization) != ("authorization_code", basic)
        ):
            return None
        claims = {"iss": self.issuer, "aud": CLIENT_ID, "nonce": asked["nonce"]}
        times = {"iat": self.now(), "auth_time": 1, "exp": self.now() + 300}
        return jwt.encode(claims | times | self.claims, self.key, "ES256")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer, (path, _, query) = self.server.issuer, self.path.partition("?")
        if path == "/authorize":
            back = dict(parse_qsl(query))["redirect_uri"]
            self._answer(302, {}, Location=f"{back}?{urlencode(self.server.authorize(self.path))}")
        elif path == "/keys":
            key = jwt.algorithms.ECAlgorithm.to_jwk(self.server.key.public_key(), as_dict=True)
            self._answer(200, {"keys": [key]})
        else:
            paths = {
                "authorization_endpoint": "authorize",
                "token_endpoint": "token",
                "jwks_uri": "keys",
            }
            self._answer(200, {name: f"{issuer}/{path}" for name, path in paths.items()})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if token := self.server.id_token(form, self.headers["Authorization"]):
            self._answer(200, {"id_token": token})
        else:
            self._answer(400, {"error": "invalid_grant"})

    def _answer(self, status, content, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass


@contextmanager
def providing(now=time.time):
    with Provider(now) as provider:
        threading.Thread(target=provider.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield provider
        finally:
            provider.shutdown()
