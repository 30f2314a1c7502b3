"""Which of the site's languages a visitor is shown, and a player is written to in."""

import re

from heterodox.players import profile_key
from heterodox.site import Site
from heterodox.store import Item, Key, Put
from heterodox.web import Call
from heterodox_site.wording import ENGLISH, Words, languages, nearest

_RANGE = re.compile(r"\s*([a-z\d-]{1,35})\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII)
_MOST_RANGES = 50


def for_visitor(call: Call) -> Words:
    """By `?language=`, and then by Accept-Language."""
    call.response.append_header("Vary", "Accept-Language")
    offered = {tag.lower(): words for tag, words in languages(call.settings).items()}
    header = call.request.get_header("Accept-Language") or ""
    for wanted in _ranked(f"{call.text('language') or ''},{header}"):
        # Another region's form of a language is nearer than the next language.
        kin = [tag for tag in offered if _primary(tag) == _primary(wanted)]
        if kin:
            best = nearest(wanted, offered)
            return offered[best if best in kin else kin[0]]
    return offered[ENGLISH]


def _primary(tag: str) -> str:
    return tag.partition("-")[0]


def _ranked(header: str) -> list[str]:
    ranges = map(_RANGE.fullmatch, header.lower().split(",")[:_MOST_RANGES])
    weighed = [(found[1], float(found[2] or 1)) for found in ranges if found]
    return [tag for tag, weight in sorted(weighed, key=lambda each: -each[1]) if weight]


def _key(player_id: str) -> Key:
    return Key(profile_key(player_id).partition, "language")


def chosen(site: Site, player_id: str) -> str | None:
    item = site.store.get(_key(player_id))
    return item.data["language"] if item else None


def choose(site: Site, player_id: str, language: str) -> None:
    site.store.write(Put(Item(_key(player_id), {"language": language}), force=True))


def for_player(site: Site, player_id: str) -> Words:
    offered = languages(site.settings)
    language = chosen(site, player_id) if len(offered) > 1 else None
    return offered[nearest(language or ENGLISH, offered)]


def adopt(call: Call, player_id: str) -> None:
    """A player who has not chosen a language is written to in the one that they are reading."""
    if len(languages(call.settings)) > 1 and not chosen(call.site, player_id):
        choose(call.site, player_id, for_visitor(call).language)
