"""The routes by which players look after their accounts."""

from attrs import frozen

from heterodox import players
from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Refusal, Unauthorized
from heterodox.store import Delete, Item, Put
from heterodox.web import Call, Route
from heterodox_site import links
from heterodox_site.accounts import addresses, blocks, departure, passwords, resets
from heterodox_site.accounts.routes import new_session
from heterodox_site.wording import choosing, languages


@frozen
class Proof:
    password: str = ""


@frozen
class NewPassword:
    password: str
    new_password: str


@frozen
class NewAddress:
    email: str
    password: str = ""


@frozen
class Name:
    name: str


@frozen
class Language:
    language: str


@frozen
class Code:
    code: str


@frozen
class Reset(Code):
    password: str


def _prove(call: Call, password: str) -> Item | None:
    """A stolen token must not be enough to take an account over. None if it has no password."""
    call.throttle("password", call.settings.password_rate)
    if call.site.store.get(passwords.key(call.player.id)) is None:
        return None
    try:
        return passwords.verify(
            call.site, call.player.id, password, str(call.token), signed_in=True
        )
    except Unauthorized:
        raise Forbidden("wrong_password", "this needs your present `password`") from None


def has_password(call: Call) -> Json:
    return {"set": call.site.store.get(passwords.key(call.player.id)) is not None}


def change_password(call: Call) -> Json:
    player, body = call.player, call.body(NewPassword)
    old = _prove(call, body.password)
    if old is None:
        raise Refusal("no_password", "you do not sign in with a password")
    new = passwords.hashed(player.id, body.new_password)._replace(version=old.version)
    return new_session(call, player, new, Put(new))


def request_reset(call: Call) -> None:
    call.throttle("password", call.settings.password_rate)
    resets.request(call.site, call.body(Name).name)


def reset(call: Call) -> Json:
    call.throttle("password", call.settings.password_rate)
    body = call.body(Reset)
    return new_session(call, *resets.redeem(call.site, body.code, body.password))


def get_email(call: Call) -> Json:
    return addresses.show(call.site, call.player.id)


def set_email(call: Call) -> Json:
    player, body = call.player, call.body(NewAddress)
    _prove(call, body.password)
    choosing.adopt(call, player.id)
    return {"email": body.email, "confirmed": addresses.propose(call.site, player.id, body.email)}


def remove_email(call: Call) -> None:
    call.site.store.write(*addresses.removal(call.site, call.player.id))


def confirm_email(call: Call) -> None:
    addresses.confirm(call.site, call.body(Code).code)


def get_language(call: Call) -> Json:
    return {"language": choosing.for_player(call.site, call.player.id).language}


def set_language(call: Call) -> Json:
    player, language = call.player, call.body(Language).language
    if language not in (offered := languages(call.settings)):
        raise Refusal("unknown_language", f"this site's languages are {', '.join(offered)}")
    choosing.choose(call.site, player.id, language)
    return {"language": language}


def delete_account(call: Call) -> None:
    player = call.player
    _prove(call, call.body(Proof).password)
    departure.begin(call.site, player)


def list_blocks(call: Call) -> Json:
    page = call.page(players.profile_key(call.player.id).partition, blocks.PREFIX)
    found = (players.current(call.site, item.data) for item in page.items)
    return {"players": [player.public() for player in found if player], "next": page.next}


def block(call: Call, name: str) -> None:
    player, other = call.player, players.named(call.site, name)
    if other.id == player.id:
        raise Refusal("invalid_block", "you cannot block yourself")
    call.site.store.write(Put(Item(blocks.key(player.id, other.id), other.public()), force=True))


def unblock(call: Call, name: str) -> None:
    call.site.store.write(Delete(blocks.key(call.player.id, players.named(call.site, name).id)))


ROUTES = [
    Route("DELETE", "/v1/me", delete_account, 204),
    Route("GET", "/v1/me/password", has_password),
    Route("PUT", "/v1/me/password", change_password),
    Route("POST", "/v1/password-resets", request_reset, 204, public=True),
    Route("POST", "/v1/password-resets/redeem", reset, public=True),
    Route("GET", "/v1/me/email", get_email),
    Route("PUT", "/v1/me/email", set_email),
    Route("DELETE", "/v1/me/email", remove_email, 204),
    Route("POST", "/v1/email-confirmations", confirm_email, 204, public=True),
    Route("GET", "/v1/me/language", get_language),
    Route("PUT", "/v1/me/language", set_language),
    Route("GET", "/v1/me/blocks", list_blocks),
    Route("PUT", "/v1/me/blocks/{name}", block, 204),
    Route("DELETE", "/v1/me/blocks/{name}", unblock, 204),
    *links.landing("/confirm/{code}", "confirm", addresses.confirm),
    *links.landing(resets.path("{code}"), "reset", resets.redeem, password=True),
]
