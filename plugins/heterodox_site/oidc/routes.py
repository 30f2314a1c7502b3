"""The two requests of a sign-in by the provider."""

from attrs import frozen

from heterodox.protocol import Json
from heterodox.refusals import Refusal
from heterodox.web import Call, Route


@frozen
class Departure:
    redirect_uri: str


@frozen
class Arrival(Departure):
    code: str
    verifier: str


def _admit(call: Call) -> None:
    call.throttle("password", call.settings.password_rate)
    if not (call.settings.get("oidc_issuer") and call.settings.get("oidc_audience")):
        raise Refusal("no_provider", "this site has no sign-in provider")


def begin(call: Call) -> Json:
    _admit(call)
    from heterodox_site.oidc import code_flow  # Slow to import.

    return code_flow.begin(call.site, call.body(Departure).redirect_uri)


def finish(call: Call) -> Json:
    _admit(call)
    from heterodox_site.oidc import code_flow

    body = call.body(Arrival)
    return code_flow.finish(call.site, body.redirect_uri, body.code, body.verifier)


ROUTES = [
    Route("POST", "/v1/oidc/authorizations", begin, public=True),
    Route("POST", "/v1/oidc/tokens", finish, public=True),
]
