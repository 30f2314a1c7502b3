"""Slows down guessing at a password, without letting the guesser lock its owner out.

Each source, which is an address or a signed-in token, waits for its own wrong guesses. Sources
that have never given the password also share a quota, against guessing from many addresses.
"""

from contextlib import suppress
from hashlib import sha256

from heterodox.quotas import Quota
from heterodox.refusals import Throttled
from heterodox.site import Site
from heterodox.store import Conflict, Item, Key, Put, attempts

FREE_GUESSES = 5
LONGEST_WAIT_SECONDS = 15 * 60
_DAY = 24 * 60 * 60
_KNOWN_SECONDS = 366 * _DAY
STRANGERS = Quota("guesses", 100, 60 * 60, "passwords an hour are tried from new addresses")


def _key(password: Item, source: str) -> Key:
    """A new password starts every source afresh."""
    digest = sha256(f"{password.data['stamp']} {source}".encode()).hexdigest()
    return Key(password.key.partition, f"guesses#{digest}")


def count(site: Site, password: Item, source: str, *, signed_in: bool) -> None:
    """A guess is counted before it is tried, so that guessing in parallel gains nothing."""
    key = _key(password, source)
    for _ in attempts():
        now, item = site.now(), site.store.get(key)
        if item is None or item.expired(now):
            item = Item(key, {"count": 0, "at": 0, "known": False}, item.version if item else 0)
        wrong, known = item.data["count"], item.data["known"]
        if now - item.data["at"] > _DAY:
            wrong = 0
        wait = item.data["at"] + min(2 ** (wrong - FREE_GUESSES + 1), LONGEST_WAIT_SECONDS) - now
        if wrong >= FREE_GUESSES and wait > 0:
            message = "there have been too many wrong passwords; wait before trying again"
            raise Throttled("too_many_guesses", message, retry_after=wait)
        shared = [] if known or signed_in else [STRANGERS.use(site, password.data["stamp"])]
        counted = item.changed(count=wrong + 1, at=now)
        expires = item.expires if known else now + _DAY
        with suppress(Conflict):
            site.store.write(Put(counted._replace(expires=expires)), *shared)
            return


def forgive(site: Site, password: Item, source: str) -> Put:
    """The change that notes a source which has given the password."""
    data, expires = {"count": 0, "at": 0, "known": True}, site.now() + _KNOWN_SECONDS
    return Put(Item(_key(password, source), data, expires=expires), force=True)
