"""Passwords, stored as scrypt hashes."""

import hashlib
import hmac
import os
import threading
import unicodedata

from heterodox.players import profile_key
from heterodox.refusals import Refusal, Unauthorized
from heterodox.site import Site
from heterodox.store import Item, Key, new_id
from heterodox_site.accounts import guesses

#: scrypt's n, r and p: as strong as n=2^17, p=1 by OWASP's table, in an eighth of the memory.
COST = (2**14, 8, 5)
MIN_LENGTH, MAX_LENGTH = 8, 1024
#: Bounds the memory that a burst of sign-ins can take.
_hashing = threading.Semaphore(2)


def key(player_id: str) -> Key:
    return Key(profile_key(player_id).partition, "password")


def hashed(player_id: str, password: str) -> Item:
    """The item for a new password. Its `stamp` is new, which revokes every earlier token."""
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise Refusal("invalid_password", f"a password has {MIN_LENGTH} to {MAX_LENGTH} characters")
    salt = os.urandom(16).hex()
    digest = _scrypt(password, salt, *COST)
    return Item(key(player_id), {"cost": COST, "salt": salt, "hash": digest, "stamp": new_id()})


def _scrypt(password: str, salt: str, n: int, r: int, p: int) -> str:
    text = unicodedata.normalize("NFKC", password).encode()
    with _hashing:
        return hashlib.scrypt(text, salt=bytes.fromhex(salt), n=n, r=r, p=p, dklen=32).hex()


def wrong() -> Unauthorized:
    return Unauthorized("wrong_password", "the name or the password is wrong")


def verify(
    site: Site, player_id: str, password: str, source: str, *, signed_in: bool = False
) -> Item:
    """The player's password item, if this is the password. `source` answers for a wrong one."""
    stored = site.store.get(key(player_id))
    if stored is None:
        raise wrong()
    guesses.count(site, stored, source, signed_in=signed_in)
    digest = _scrypt(password, stored.data["salt"], *stored.data["cost"])
    if not hmac.compare_digest(digest, stored.data["hash"]):
        raise wrong()
    site.store.write(guesses.forgive(site, stored, source))
    return stored
