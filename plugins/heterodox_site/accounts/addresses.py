"""A player's e-mail address, which gets nothing but its own confirmation until it is confirmed.

The item has the `address` in use, whether it is `confirmed`, and a secret `stamp` that is new
with each address. One that is to replace a confirmed address waits in `pending`.
"""

import re
from collections.abc import Iterator
from hashlib import sha256

from heterodox import players
from heterodox.outbox import MAIL, announce
from heterodox.protocol import Json
from heterodox.quotas import Quota
from heterodox.refusals import Forbidden, Refusal
from heterodox.site import Site
from heterodox.store import Change, Delete, Item, Key, Put, new_id
from heterodox_site import links, mail
from heterodox_site.accounts.codes import Codes
from heterodox_site.wording import choosing

_HOUR = 60 * 60
#: Counts mail sent on request, so that nobody can be flooded with it.
MAILS = Quota("mails", 5, _HOUR, "such e-mails are sent in an hour")
_CONFIRMATIONS = Codes("confirmation", 24 * _HOUR)
_ADDRESS = re.compile(r"[\w%+'-]+(\.[\w%+'-]+)*@[a-z\d-]+(\.[a-z\d-]+)+", re.ASCII | re.IGNORECASE)


def key(player_id: str) -> Key:
    return Key(players.profile_key(player_id).partition, "email")


def owners(address: str) -> str:
    """The partition that has a row for each player who has confirmed this address."""
    return f"address#{sha256(address.lower().encode()).hexdigest()}"


def row(player_id: str, address: str) -> Put:
    return Put(Item(Key(owners(address), player_id), {}), force=True)


def confirmed(site: Site, player_id: str) -> Item | None:
    item = site.store.get(key(player_id))
    return item if item and item.data["confirmed"] else None


def _unconfirmed(item: Item | None) -> Json | None:
    """The `address` and `stamp` that wait for their owner."""
    if item is None:
        return None
    return item.data.get("pending") if item.data["confirmed"] else item.data


def show(site: Site, player_id: str) -> Json:
    item = site.store.get(key(player_id))
    if item is None:
        return {"email": None, "confirmed": False}
    shown = {"email": item.data["address"], "confirmed": item.data["confirmed"]}
    pending = item.data.get("pending")
    return shown | ({"pending": pending["address"]} if pending else {})


def check_mail_works(site: Site) -> None:
    if not mail.is_set_up(site.settings):
        raise Refusal("no_mail", "this site sends no e-mail; an admin can reset a password")


def propose(site: Site, player_id: str, address: str) -> bool:
    """Have a new address confirmed. True if it is the one that is confirmed already."""
    check_mail_works(site)
    if len(address) > 254 or not _ADDRESS.fullmatch(address):
        raise Refusal("invalid_email", f"{address!r:.60} is not an address like name@example.org")
    item = site.store.get(key(player_id)) or Item(key(player_id), {"confirmed": False})
    if item.data["confirmed"] and owners(item.data["address"]) == owners(address):
        site.store.write(Put(item.changed(pending=None)))
        return True
    earlier = _unconfirmed(item) or {}
    stamp = earlier["stamp"] if earlier.get("address") == address else new_id()
    new = {"address": address, "stamp": stamp}
    item = item.changed(pending=new) if item.data["confirmed"] else item.changed(**new)
    event = announce(site.now(), ("email_proposed", {"player": player_id}), queue=MAIL)
    site.write(Put(item), MAILS.use(site, player_id), event)
    return False


def mail_confirmation(site: Site, player_id: str) -> None:
    player, new = players.get(site, player_id), _unconfirmed(site.store.get(key(player_id)))
    if player and new:
        code = _CONFIRMATIONS.issue(site, player=player_id, stamp=new["stamp"])
        words = choosing.for_player(site, player_id)
        link = links.landing_url(site.settings, f"/confirm/{code}", words)
        text = words.say("mail.confirm", player=player.name, link=link)
        mail.send(site.settings, new["address"], words.say("mail.confirm_subject"), text)


def confirm(site: Site, code: str) -> None:
    found = _CONFIRMATIONS.find(site, code)
    player_id = found.data["player"]
    item = site.store.get(key(player_id))
    new = _unconfirmed(item)
    if not (item and new and new["stamp"] == found.data["stamp"]):
        raise Forbidden(*_CONFIRMATIONS.refusal)
    site.store.write(
        Put(item._replace(data=new | {"confirmed": True})),
        row(player_id, new["address"]),
        *_unlisting(player_id, item),
        Delete(found.key, found.version),
    )


def removal(site: Site, player_id: str) -> list[Change]:
    return [Delete(key(player_id)), *_unlisting(player_id, site.store.get(key(player_id)))]


def _unlisting(player_id: str, item: Item | None) -> Iterator[Change]:
    if item and item.data["confirmed"]:
        yield Delete(row(player_id, item.data["address"]).key)
