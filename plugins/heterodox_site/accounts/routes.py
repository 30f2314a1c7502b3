"""Signing up, in and out."""

from urllib.parse import urlsplit

from attrs import frozen

from heterodox import players
from heterodox.players import Player
from heterodox.protocol import Json
from heterodox.refusals import Forbidden
from heterodox.store import Change, Item, Put, new_id
from heterodox.web import Call, Route
from heterodox_site import mail
from heterodox_site.accounts import guesses, passwords, registration, tokens
from heterodox_site.wording import choosing


@frozen
class SignIn:
    name: str
    password: str


@frozen
class SignUp(SignIn):
    invitation: str | None = None


def describe_site(call: Call) -> Json:
    """What a client needs to know before it offers ways to sign up and in."""
    settings, issuer = call.settings, call.settings.get("oidc_issuer")
    has_provider = issuer and settings.get("oidc_audience")
    return {
        "registration": settings.registration,
        "mail": mail.is_set_up(settings),
        "provider": (urlsplit(issuer).hostname or issuer) if has_provider else None,
    }


def sign_up(call: Call) -> Json:
    call.throttle("password", call.settings.password_rate)
    site, body = call.site, call.body(SignUp)
    admission = registration.admit(site, body.invitation)
    player = Player(new_id(), body.name)
    password = passwords.hashed(player.id, body.password)
    token, issued = tokens.issue(site, player.id, password)
    known = guesses.forgive(site, password, call.address)
    players.create(site, player, Put(password), issued, known, *admission)
    choosing.adopt(call, player.id)
    return {"player": player.public(), "token": token}


def sign_in(call: Call) -> Json:
    call.throttle("password", call.settings.password_rate)
    site, body = call.site, call.body(SignIn)
    player = players.find(site, body.name)
    if player is None:
        raise passwords.wrong()
    return new_session(call, player, passwords.verify(site, player.id, body.password, call.address))


def new_session(call: Call, player: Player, password: Item, *also: Change) -> Json:
    """Sign in a player who has proved that they know this password."""
    if player.suspended:
        raise Forbidden("suspended", "this account is suspended")
    token, issued = tokens.issue(call.site, player.id, password)
    call.site.store.write(issued, guesses.forgive(call.site, password, call.address), *also)
    return {"player": player.public(), "token": token}


def sign_out(call: Call) -> None:
    tokens.revoke(call.site, call.player.id, call.token or "")


def get_me(call: Call) -> Json:
    return call.player.public() | {"admin": call.player.admin}


def get_player(call: Call, name: str) -> Json:
    return players.named(call.site, name).public()


ROUTES = [
    Route("GET", "/v1/site", describe_site, public=True),
    Route("POST", "/v1/players", sign_up, 201, public=True),
    Route("GET", "/v1/players/{name}", get_player),
    Route("POST", "/v1/tokens", sign_in, public=True),
    Route("DELETE", "/v1/tokens", sign_out, 204),
    Route("GET", "/v1/me", get_me),
]
