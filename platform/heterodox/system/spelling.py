"""Tells a misspelt setting from one that a third party's plugin reads."""

import logging
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from heterodox.system.entry_points import entry_points

_GROUPS = ("heterodox.plugins", "heterodox.games")
_ALIKE = 0.8

logger = logging.getLogger(__name__)


@cache
def meant(variable: str, known: Collection[str]) -> str | None:
    """The known variable of which this is a misspelling, if it is one.

    A name like none of ours is let be, or removing a plugin would stop the site.
    """
    prefix, _, name = variable.upper().replace("-", "_").partition("_")
    if not get_close_matches(prefix, ["HETERODOX"], cutoff=_ALIKE):
        return None
    by_name = {each.partition("_")[2]: each for each in known}
    near = get_close_matches(name, by_name, cutoff=_ALIKE)
    near += [each for each in by_name if _is_garbled(name, each)]
    if variable.startswith("HETERODOX_") and _is_quoted_by_a_plugin(name):
        return None
    if not near:
        logger.warning("%s is not a setting of Heterodox, and no plugin names it", variable)
    return by_name[near[0]] if near else None


def _is_garbled(name: str, known: str) -> bool:
    """Whether it is the known name cut short, or with its words in another order."""
    return bool(name) and (known.startswith(name) or set(name.split("_")) == set(known.split("_")))


def _is_quoted_by_a_plugin(name: str) -> bool:
    """Plugins declare no settings, and a cold start must not import them: so read their source."""
    quoted = re.compile(rf"""["'](HETERODOX_)?{re.escape(name)}["']""".encode(), re.IGNORECASE)
    return any(quoted.search(path.read_bytes()) for path in _third_party_sources())


def _third_party_sources() -> Iterator[Path]:
    modules = {
        re.split(r"[.:\s]", entry.value)[0] for group in _GROUPS for entry in entry_points(group)
    }
    for module in modules - {"heterodox_site", "heterodox_games", ""}:
        if spec := find_spec(module):
            for folder in spec.submodule_search_locations or ():
                yield from Path(folder).rglob("*.py")
            if spec.has_location and spec.origin:
                yield Path(spec.origin)
