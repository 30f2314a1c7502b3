"""Sign-in by an OpenID Connect provider, such as Cognito, whose JWT is the bearer token."""

from heterodox import hookimpl
from heterodox.players import Player
from heterodox.site import Site
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.oidc.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_authenticate(site: Site, token: str) -> Player | None:
    if token.count(".") != 2 or not site.settings.get("oidc_issuer"):
        return None
    from heterodox_site.oidc import identities, verification

    claims = verification.claims(site, token)
    return identities.player(site, claims) if claims else None
