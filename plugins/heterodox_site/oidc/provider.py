"""Requests to the provider."""

import logging
from base64 import b64encode
from functools import lru_cache
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote_plus, urlencode
from urllib.request import Request, urlopen

import orjson

from heterodox.protocol import Json
from heterodox.refusals import Unauthorized, Unavailable
from heterodox.site import Settings, Site

_TIMEOUT_SECONDS = 3
_DISCOVERY_KEPT_SECONDS = 3600

logger = logging.getLogger(__name__)


def read(source: str | Request) -> Json:
    """The JSON at a URL or in a file."""
    if isinstance(source, Request) or source.startswith(("https://", "http://")):
        with urlopen(source, timeout=_TIMEOUT_SECONDS) as response:
            return dict(orjson.loads(response.read()))
    return dict(orjson.loads(Path(source).read_bytes()))


def discovery_url(issuer: str) -> str:
    return f"{issuer.rstrip('/')}/.well-known/openid-configuration"


def client_ids(settings: Settings) -> list[str]:
    """The first is the site's own."""
    return settings.get("oidc_audience").replace(",", " ").split()


def endpoint(site: Site, name: str) -> str:
    url = discovery_url(site.settings.get("oidc_issuer"))
    try:
        return str(_discovered(url, site.now() // _DISCOVERY_KEPT_SECONDS)[f"{name}_endpoint"])
    except Exception as error:
        raise _unreachable(url, error) from None


@lru_cache(maxsize=1)
def _discovered(url: str, period: float) -> Json:
    return read(url)


def redeem(site: Site, **grant: str) -> str:
    """The ID token for which the provider exchanges an authorization code."""
    url, client_id = endpoint(site, "token"), client_ids(site.settings)[0]
    form = urlencode({"grant_type": "authorization_code", "client_id": client_id, **grant})
    try:
        request = Request(url, form.encode(), {"Accept": "application/json"})
        if secret := site.settings.get("oidc_secret"):
            basic = b64encode(f"{quote_plus(client_id)}:{quote_plus(secret)}".encode()).decode()
            request.add_unredirected_header("Authorization", f"Basic {basic}")
        return str(read(request)["id_token"])
    except Exception as error:
        if isinstance(error, HTTPError) and error.code in (400, 401):
            with error:
                raise refused(f"the provider said {error.read(200)!r}") from None
        raise _unreachable(url, error) from None


def refused(why: str) -> Unauthorized:
    """The cause may lie in the site's settings, so it is the operator who is told it."""
    logger.warning("a sign-in by the OIDC provider failed: %s", why)
    return Unauthorized(
        "provider_refused", "the provider did not confirm this sign-in; start again"
    )


def _unreachable(url: str, error: Exception) -> Unavailable:
    logger.error("cannot use the OIDC provider at %s: %r", url, error)
    refusal = Unavailable("the sign-in provider cannot be reached; try again")
    refusal.code = "provider_unavailable"
    return refusal
