"""Finds the game that a match began under, whatever has been installed or edited since."""

import sys
from contextlib import suppress

from heterodox import registry
from heterodox.context import Context
from heterodox.errors import BrokenPlugin, UnknownGame
from heterodox.matches.first_release import BUILT_IN
from heterodox.matches.model import Match, head_key
from heterodox.protocol import Json, Rules
from heterodox.protocol.budget import budget
from heterodox.protocol.hooks import PROJECT
from heterodox.store import Item, Key, Put
from heterodox.system import plugins
from heterodox.system.editions import FILE, UNPACKAGED, Edition, Source, digest

#: The games of hosted files, by the digest of their definition.
_defined: dict[str, Source] = {}


def of_match(site: Context, match: Match) -> Source:
    if match.edition is None:
        return registry.provided_by(match.game, PROJECT if match.game in BUILT_IN else UNPACKAGED)
    distribution, version, _ = Edition.read(match.edition)
    if distribution != FILE:
        return registry.provided_by(match.game, distribution)
    if version in _defined:
        return _defined[version]
    with suppress(UnknownGame, BrokenPlugin):
        hosted = registry.source_of(registry.rules(match.game))
        if str(hosted.edition) == match.edition:
            return _defined.setdefault(version, hosted)
    kept = site.store.get(_definition_key(match))
    if kept is None:
        raise UnknownGame(f"the definition of {match.game!r} is not in the store")
    return _from_definition(site, kept.data)


def keep(match: Match, source: Source) -> list[Put]:
    """What a match must store to find its game again."""
    if source.definition is None:
        return []
    _defined.setdefault(source.edition.version, source)
    return [Put(Item(_definition_key(match), source.definition), force=True)]


def _definition_key(match: Match) -> Key:
    return head_key(match.id)._replace(sort="definition")


def _from_definition(site: Context, definition: Json) -> Source:
    version = digest(definition)
    if version not in _defined:
        uses = {name: _referred(site, each).rules for name, each in definition["uses"].items()}
        # The operator's file was read with no limit on work when the match began.
        with registry.pinned(uses), budget(sys.maxsize):
            _defined[version] = Source(_read(site, definition), Edition(FILE, version), definition)
    return _defined[version]


def _referred(site: Context, reference: Json) -> Source:
    if reference["definition"]:
        return _from_definition(site, reference["definition"])
    return registry.provided_by(reference["game"], reference["distribution"])


def _read(site: Context, definition: Json) -> Rules:
    from pathlib import Path  # These are slow to import, and most sites host no file.
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        path = Path(folder, Path(definition["name"]).name)
        path.write_bytes(definition["text"].encode())
        found: Rules | None = next(
            plugins.answers(site.hook.heterodox_resolve_game, path=path), None
        )
    if found is None:
        raise UnknownGame(f"no plugin reads {path.name} as a game")
    return found
