"""A notice is stored under its event's id and marked once mailed, so repeats are harmless."""

import hmac
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b

from heterodox import players
from heterodox.outbox import MAIL, Event, announce
from heterodox.quotas import Quota
from heterodox.refusals import Forbidden, Throttled
from heterodox.site import Site
from heterodox.store import Change, Conflict, Item, Key, Put, attempts
from heterodox_site import links, mail
from heterodox_site.accounts import addresses, blocks
from heterodox_site.notices.kinds import KINDS, MAIL_EVENT
from heterodox_site.notices.wording import Notice, notices
from heterodox_site.wording import choosing

PREFIX = "notice#"
_DAY = 24 * 60 * 60
KEPT_SECONDS = 30 * _DAY
#: Beyond this, a player's challenges and offers reach only the inbox.
MAIL_CAUSED = Quota("mails_caused", 20, _DAY, "e-mails a day are sent on one player's account")


def _key(player_id: str, sort: str) -> Key:
    return Key(players.profile_key(player_id).partition, sort)


def deliver(site: Site, event: Event) -> None:
    """File each notice, and queue its mail in the same write."""
    for notice in notices(site, event):
        profile = site.store.get(players.profile_key(notice.player_id))
        if not profile or (notice.cause and blocks.among(site, notice.player_id, [notice.cause])):
            continue  # It is for a bot, for a player who has left, or from one who is blocked.
        filed = _file(site, event, notice)
        if not filed.data["mailed"] and "queued" not in filed.data:
            _mail(site, event, notice)  # Version 0.1 filed it, and could not yet mail it.


def _file(site: Site, event: Event, notice: Notice) -> Item:
    """The notice as it is stored, now or by an earlier delivery."""
    key = _key(notice.player_id, PREFIX + event.id)
    about = {name: event.data.get(name) for name in ("game", "match", "challenge")}
    about |= {"rematch_of": event.data["rematch_of"]} if "rematch_of" in event.data else {}
    data = {"id": event.id, "kind": event.kind, "at": event.at, "text": notice.text, **about}
    for _ in attempts():
        mailing = _mailing(site, event, notice)
        flags = {"read": False, "mailed": False, "queued": bool(mailing)}
        filed = Item(key, data | flags, expires=event.at + KEPT_SECONDS)
        try:
            site.write(Put(filed), *mailing)
        except Conflict:
            if (earlier := site.store.get(key)) is None:
                continue
            filed = earlier
        break
    return filed


def _mailing(site: Site, event: Event, notice: Notice) -> list[Change]:
    if not _address(site, event, notice):
        return []
    about = {"player": notice.player_id, "event": event._asdict()}
    queued = announce(site.now(), (MAIL_EVENT, about), queue=MAIL)
    try:
        return [queued, MAIL_CAUSED.use(site, notice.cause)] if notice.cause else [queued]
    except Throttled:
        return []


def _address(site: Site, event: Event, notice: Notice) -> Item | None:
    """Where the notice is mailed, if it is worth a mail and its player wants one."""
    if not (notice.subject and mail.is_set_up(site.settings)):
        return None
    email = addresses.confirmed(site, notice.player_id)
    return email if email and event.kind in mailed_kinds(site, notice.player_id) else None


def mail_queued(site: Site, player_id: str, event: Event) -> None:
    """The notice is worded afresh, since it may have gone out of date in the queue."""
    filed = site.store.get(_key(player_id, PREFIX + event.id))
    if filed and not filed.data["mailed"]:
        for notice in notices(site, event):
            if notice.player_id == player_id:
                _mail(site, event, notice)


def _mail(site: Site, event: Event, notice: Notice) -> None:
    player_id, settings = notice.player_id, site.settings
    if email := _address(site, event, notice):
        words, link = choosing.for_player(site, player_id), links.url(settings, notice.path)
        opt_out_path = f"/unsubscribe/{player_id}/{_opt_out_code(email)}"
        opt_out = links.landing_url(settings, opt_out_path, words)
        text = words.say("mail.notice", notice=notice.subject, link=link)
        text += "\n\n" + words.say("mail.opt_out", link=opt_out)
        if mail.send(settings, email.data["address"], notice.subject, text, opt_out):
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
