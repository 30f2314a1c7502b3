"""The authorization code flow with PKCE, which ends in one of the site's own tokens.

The site talks to the provider, so a page needs to reach no other origin. Nothing is stored until
the end: the client keeps the `state` and the `verifier`.
"""

from base64 import urlsafe_b64encode
from hashlib import sha256
from secrets import token_urlsafe
from urllib.parse import urlencode

from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Unauthorized
from heterodox.site import Site
from heterodox_site.accounts import tokens
from heterodox_site.oidc import identities, provider, verification


def _challenge(verifier: str) -> str:
    return urlsafe_b64encode(sha256(verifier.encode()).digest()).decode().rstrip("=")


def begin(site: Site, redirect_uri: str) -> Json:
    state, verifier = token_urlsafe(16), token_urlsafe(32)
    query = {
        "response_type": "code",
        "client_id": provider.client_ids(site.settings)[0],
        "redirect_uri": redirect_uri,
        "scope": "openid profile",
        "state": state,
        "code_challenge": _challenge(verifier),
        "code_challenge_method": "S256",
        # Ties the ID token to the verifier, even if the provider ignores the challenge.
        "nonce": _challenge(verifier),
    }
    url = provider.endpoint(site, "authorization")
    url += ("&" if "?" in url else "?") + urlencode(query)
    return {"url": url, "state": state, "verifier": verifier}


def finish(site: Site, redirect_uri: str, code: str, verifier: str) -> Json:
    id_token = provider.redeem(site, code=code, code_verifier=verifier, redirect_uri=redirect_uri)
    try:
        claims = verification.claims(site, id_token)
    except Unauthorized as refusal:
        raise provider.refused(refusal.message) from None
    if claims is None or claims.get("nonce") != _challenge(verifier):
        raise provider.refused("the ID token has another issuer or nonce")
    # This is a fresh sign-in, however long the provider has remembered the person.
    player = identities.player(site, claims | {"auth_time": site.now()})
    if player.suspended:
        raise Forbidden("suspended", "this account is suspended")
    token, issued = tokens.issue(site, player.id, None)
    site.store.write(issued)
    return {"player": player.public(), "token": token}
