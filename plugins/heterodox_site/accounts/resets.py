"""Links that set a forgotten password. A change of password or address ends them all."""

from contextlib import suppress

from heterodox import players
from heterodox.outbox import MAIL, announce
from heterodox.players import Player
from heterodox.refusals import Forbidden, Refusal, Throttled
from heterodox.site import Site
from heterodox.store import Change, Delete, Item, Put
from heterodox_site import links, mail
from heterodox_site.accounts import addresses, indexes, passwords
from heterodox_site.accounts.codes import Codes
from heterodox_site.wording import choosing

RESET_SECONDS = 24 * 60 * 60
_RESETS = Codes("reset", RESET_SECONDS)
#: The most accounts of one address that a request mails.
_MOST_OWNERS = 10


def issue(site: Site, player: Player, *also: Change) -> str:
    return _issue(site, player, addresses.confirmed(site, player.id), *also)


def _issue(site: Site, player: Player, email: Item | None, *also: Change) -> str:
    password = site.store.get(passwords.key(player.id))
    if password is None:
        raise Refusal("no_password", f"{player.name} does not sign in with a password")
    stamps = {"stamp": password.data["stamp"], "address": _stamp(email)}
    return _RESETS.issue(site, *also, player=player.id, **stamps)


def _stamp(email: Item | None) -> str:
    return str(email.data["stamp"]) if email else ""


def path(code: str) -> str:
    return f"/reset/{code}"


def request(site: Site, name: str) -> None:
    """Have a link mailed, without telling the caller whether there is such a name or address."""
    addresses.check_mail_works(site)
    if "@" not in name:
        if player := players.find(site, name):
            _request(site, player.id)
        return
    indexes.try_once(site)
    owners = addresses.owners(name.strip())
    for row in site.store.query(owners, limit=_MOST_OWNERS).items:
        _request(site, row.key.sort, owners)


def _request(site: Site, player_id: str, owners: str | None = None) -> None:
    email = addresses.confirmed(site, player_id)
    if email and owners in (None, addresses.owners(email.data["address"])):
        with suppress(Throttled):
            event = announce(site.now(), ("reset_requested", {"player": player_id}), queue=MAIL)
            site.write(addresses.MAILS.use(site, player_id), event)


def mail_link(site: Site, player_id: str) -> None:
    player, email = players.get(site, player_id), addresses.confirmed(site, player_id)
    if player and email and site.store.get(passwords.key(player_id)):
        words = choosing.for_player(site, player_id)
        link = links.landing_url(site.settings, path(_issue(site, player, email)), words)
        text = words.say("mail.reset", player=player.name, link=link)
        mail.send(site.settings, email.data["address"], words.say("mail.reset_subject"), text)


def redeem(site: Site, code: str, password: str) -> tuple[Player, Item]:
    """The player whose password has been set, and its new item."""
    found = _RESETS.find(site, code)
    player_id = found.data["player"]
    player, old = players.get(site, player_id), site.store.get(passwords.key(player_id))
    if not (player and old and old.data["stamp"] == found.data["stamp"]):
        raise Forbidden(*_RESETS.refusal)
    address = _stamp(addresses.confirmed(site, player_id))
    if found.data.get("address", address) != address:
        raise Forbidden(*_RESETS.refusal)
    new = passwords.hashed(player_id, password)._replace(version=old.version)
    site.store.write(Put(new), Delete(found.key))
    return player, new
