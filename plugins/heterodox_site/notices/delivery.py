"""A notice is stored under its event's id and marked once mailed, so repeats are harmless."""

import hmac
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b

from heterodox import players
from heterodox.outbox import Event
from heterodox.refusals import Forbidden
from heterodox.site import Site
from heterodox.store import Conflict, Item, Key, Put, attempts
from heterodox_site import links, mail
from heterodox_site.accounts import addresses
from heterodox_site.notices.kinds import KINDS
from heterodox_site.notices.wording import Notice, notices

PREFIX = "notice#"
KEPT_SECONDS = 30 * 24 * 60 * 60


def _key(player_id: str, sort: str) -> Key:
    return Key(players.profile_key(player_id).partition, sort)


def deliver(site: Site, event: Event) -> None:
    # Every inbox first, so that none waits for the mail server.
    filed = [(notice, _file(site, event, notice)) for notice in notices(site, event)]
    failures = []
    for notice, item in filed:
        if item and notice.current and not item.data["mailed"] and mail.is_set_up(site.settings):
            try:
                _mail(site, event, notice)
            except Exception as error:  # One player's mailbox must not hold up another's.
                failures.append(error)
    if failures:
        raise failures[0]


def _file(site: Site, event: Event, notice: Notice) -> Item | None:
    """The notice's item, unless it is for a bot or for a player who has left."""
    key = _key(notice.player_id, PREFIX + event.id)
    profile, item = site.store.get_many(players.profile_key(notice.player_id), key)
    if profile and not item:
        about = {name: event.data.get(name) for name in ("game", "match", "challenge")}
        data = {"id": event.id, "kind": event.kind, "at": event.at, "text": notice.text, **about}
        item = Item(key, data | {"read": False, "mailed": False}, expires=event.at + KEPT_SECONDS)
        site.store.write(Put(item))
    return item


def _mail(site: Site, event: Event, notice: Notice) -> None:
    player_id, settings = notice.player_id, site.settings
    email = addresses.confirmed(site, player_id)
    if email and event.kind in mailed_kinds(site, player_id):
        text = f"{notice.text}.\n\n{links.url(settings, notice.path)}"
        opt_out = links.url(settings, f"/unsubscribe/{player_id}/{_opt_out_code(email)}")
        mail.send(settings, email.data["address"], notice.text, text, opt_out)
        mark(site, player_id, [event.id], "mailed")


def mark(site: Site, player_id: str, ids: Sequence[str], flag: str) -> None:
    keys = {_key(player_id, PREFIX + each) for each in ids}
    for _ in attempts():
        found = [item for item in site.store.get_many(*keys) if item and not item.data[flag]]
        with suppress(Conflict):
            site.store.write(*(Put(item.changed(**{flag: True})) for item in found))
            return


def mailed_kinds(site: Site, player_id: str) -> list[str]:
    choice = site.store.get(_key(player_id, "mailed_kinds"))
    return list(choice.data["kinds"] if choice else KINDS)


def choose_mailed_kinds(site: Site, player_id: str, kinds: list[str]) -> None:
    site.store.write(Put(Item(_key(player_id, "mailed_kinds"), {"kinds": kinds}), force=True))


def _opt_out_code(email: Item) -> str:
    return blake2b(b"opt out", key=email.data["stamp"].encode(), digest_size=12).hexdigest()


def unsubscribe(site: Site, player_id: str, code: str) -> None:
    email = addresses.confirmed(site, player_id)
    if not (email and hmac.compare_digest(code.encode(), _opt_out_code(email).encode())):
        raise Forbidden("invalid_code", "this link is not for an address that gets e-mail")
    choose_mailed_kinds(site, player_id, [])
