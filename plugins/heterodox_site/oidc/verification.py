"""Checks a token's signature, issuer, audience and times."""

import logging
from functools import lru_cache

import jwt
import orjson

from heterodox.protocol import Json
from heterodox.refusals import Unauthorized, Unavailable
from heterodox.site import Site
from heterodox_site.oidc import provider

#: Never a shared-secret one, for which a public key would do to sign.
_ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "EdDSA")
_LEEWAY_SECONDS = 30
_KEYS_KEPT_SECONDS = 3600
#: Made-up key ids can cause no more than one fetch in this time.
_REFETCH_SECONDS = 30

logger = logging.getLogger(__name__)


def claims(site: Site, token: str) -> Json | None:
    """What a good token says; None for another issuer's, which another plugin may know."""
    issuer = site.settings.get("oidc_issuer")
    try:
        if jwt.decode(token, options={"verify_signature": False}).get("iss") != issuer:
            return None
        key = _key(site, issuer, jwt.get_unverified_header(token).get("kid"))
        signed: Json = orjson.loads(jwt.api_jws.decode(token, key, _ALGORITHMS))
    except (jwt.PyJWTError, orjson.JSONDecodeError) as error:
        raise _refused(f"cannot be verified: {error!s:.100}") from None
    _check(site, signed)
    return signed


def _check(site: Site, signed: Json) -> None:
    """Times are held to the site's clock, which PyJWT's own checks cannot be given."""
    # A Cognito access token names its app client here, and has no audience.
    by_client = "aud" not in signed and signed.get("token_use") == "access"
    named = signed.get("client_id" if by_client else "aud")
    ours = provider.client_ids(site.settings)
    if not any(each in ours for each in (named if isinstance(named, list) else [named])):
        raise _refused("is not meant for this site")
    times = signed.get("exp"), signed.get("nbf", 0), signed.get("iat", 0)
    if not all(isinstance(time, int | float) for time in times) or not signed.get("sub"):
        raise _refused("needs a subject and an expiry")
    if signed["exp"] <= site.now():
        raise _refused("has expired; sign in again")
    if signed.get("nbf", 0) > site.now() + _LEEWAY_SECONDS:
        raise _refused("is not valid yet")


def _refused(why: str) -> Unauthorized:
    return Unauthorized("invalid_token", f"this token {why}")


def _key(site: Site, issuer: str, key_id: object) -> jwt.PyJWK:
    keys = _key_set(issuer, site.settings.get("oidc_keys"))
    age = site.now() - keys.asked
    if age > (_KEYS_KEPT_SECONDS if keys.find(key_id) else _REFETCH_SECONDS):
        keys.refresh(site.now())
    if key := keys.find(key_id):
        return key
    if keys.stale:  # The token may be good, and signed with a key that we have not yet seen.
        raise Unavailable("the sign-in provider's keys cannot be read; try again")
    raise _refused("is not signed with one of the provider's keys")


class _KeySet:
    """A provider's keys. While it cannot be reached, the last that it gave still serve."""

    def __init__(self, issuer: str, source: str) -> None:
        self.keys: list[jwt.PyJWK] = []
        self.asked = 0.0
        self.stale = True
        self._discovery = provider.discovery_url(issuer)
        self._source = source

    def find(self, key_id: object) -> jwt.PyJWK | None:
        return next((key for key in self.keys if key_id in (None, key.key_id)), None)

    def refresh(self, now: float) -> None:
        try:
            source = self._source or provider.read(self._discovery)["jwks_uri"]
            self.keys = jwt.PyJWKSet.from_dict(provider.read(source)).keys
            self.stale = False
        except Exception as error:  # Whatever is wrong with the reply, it is not the token's fault.
            self.stale = True
            logger.error(
                "cannot read OIDC keys from %s: %s", self._source or self._discovery, error
            )
        self.asked = now


_key_set = lru_cache(maxsize=1)(_KeySet)
