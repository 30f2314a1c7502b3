"""Finds games by id, and imports each only when it is first asked for.

An operator's game, installed or registered, wins over a built-in one of the same id.
"""

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar

from heterodox.errors import BrokenPlugin, InvalidState, UnknownGame, did_you_mean
from heterodox.protocol import GameBase, Json, Rules
from heterodox.protocol.hooks import PROJECT, GameHooks, Manager
from heterodox.protocol.info import GameInfo
from heterodox.protocol.sampler import Seed
from heterodox.system.editions import FILE, UNPACKAGED, Edition, Source, digest
from heterodox.system.entry_points import EntryPoint, entry_points, installation

if TYPE_CHECKING:
    from pathlib import Path

T = TypeVar("T")
GROUP = "heterodox.games"

logger = logging.getLogger(__name__)
#: The game that each id stands for.
_loaded: dict[str, Rules] = {}
#: By id and distribution, so with the games that others have displaced.
_imported: dict[tuple[str, str], Source] = {}
#: By the identity of the game's object.
_sources: dict[int, Source] = {}
_importing: ContextVar[tuple[EntryPoint, ...]] = ContextVar("importing", default=())
_pinned: ContextVar[Mapping[str, Rules]] = ContextVar("pinned", default=MappingProxyType({}))
#: The games that the file which is being read has asked for.
_used: ContextVar[Json | None] = ContextVar("used", default=None)


@contextmanager
def _setting(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


@lru_cache(maxsize=1)
def _all_entries(_installation: object) -> dict[str, list[EntryPoint]]:
    found: dict[str, list[EntryPoint]] = {}
    for entry in entry_points(GROUP):
        found.setdefault(entry.name, []).append(entry)
    return found


def _entries(game_id: str) -> list[EntryPoint]:
    """The installed games of this id, the winner first."""
    # A cold start into one game does not parse the entries of however many others there are.
    cold = not (_imported or _all_entries.cache_info().currsize)
    found = entry_points(GROUP, game_id) if cold else _all_entries(installation()).get(game_id, [])
    # A game may be built on the one that it displaces.
    others = [entry for entry in found if entry not in _importing.get()]
    return sorted(others, key=lambda entry: entry.distribution == PROJECT)


def _import(entry: EntryPoint) -> Source:
    if known := _imported.get((entry.name, entry.distribution)):
        return known
    try:
        manager = Manager(GameHooks)
        with _setting(_importing, (*_importing.get(), entry)), _setting(_used, None):
            manager.register(entry.load(), entry.name)
            found: Rules | None = manager.hook.heterodox_game()
        if found is None:
            raise TypeError("it does not implement heterodox_game()")
        if found.info.id != entry.name:
            raise ValueError(f"its game calls itself {found.info.id!r}")
    except Exception as error:
        message = f"game {entry.name!r} ({entry.value}) failed to load: {error}"
        logger.error(message)
        raise BrokenPlugin(message) from error
    source = Source(found, Edition(entry.distribution, entry.version(), found.info.version))
    _imported[entry.name, entry.distribution] = source
    _sources.setdefault(id(found), source)
    return source


def ids() -> list[str]:
    """The id of every game, without importing any."""
    return sorted({*_all_entries(installation()), *_loaded})


def rules(game_id: str) -> Rules:
    if found := _pinned.get().get(game_id) or _loaded.get(game_id):
        return found
    entries = _entries(game_id)
    if not entries:
        raise UnknownGame(f"there is no game {game_id!r:.60}{did_you_mean(game_id, ids())}")
    winner = entries[0]
    for entry in entries[1:]:
        if entry.distribution != PROJECT:
            logger.error(
                "game id %r is taken by %s, so %s is ignored", game_id, winner.value, entry.value
            )
    found = _import(winner).rules
    if all(entry.name != game_id for entry in _importing.get()):
        _loaded[game_id] = found
    return found


def source_of(game: Rules) -> Source:
    return _sources.get(id(game)) or Source(game, Edition(UNPACKAGED, "0", game.info.version))


def provided_by(game_id: str, distribution: str) -> Source:
    """One distribution's game, though another may have its id. `UNPACKAGED` is any but ours."""
    if distribution == UNPACKAGED:
        winner = source_of(rules(game_id))
        if winner.edition.distribution != PROJECT:
            return winner
    elif known := _imported.get((game_id, distribution)):
        return known
    for entry in _entries(game_id):
        if entry.distribution == distribution:
            return _import(entry)
    raise UnknownGame(f"{distribution} has no game {game_id!r:.60} installed")


def fingerprint(game_id: str) -> str:
    """Text that changes when any game of this id is upgraded, broken, mended or removed."""
    found = [source_of(_loaded[game_id])] if game_id in _loaded else []
    for entry in _entries(game_id):
        with suppress(BrokenPlugin):
            found.append(_import(entry))
    return "; ".join(sorted({f"{each.edition}/{each.rules.info.format}" for each in found}))


def register(game: Rules) -> None:
    """Add a game that has no entry point, such as one read from a file."""
    game_id = game.info.id
    holders = {entry.distribution for entry in _entries(game_id)}
    if game_id in _loaded:
        holders.add(source_of(_loaded[game_id]).edition.distribution)
    if holders - {PROJECT}:
        raise BrokenPlugin(f"game id {game_id!r} is already taken")
    _loaded[game_id] = game


def from_file(path: "Path", read: Callable[["Path"], Rules]) -> Rules:
    """The game that `read` makes of a file, noted with all that a match must keep of it."""
    from heterodox.system.text import decode  # A cold start reads no file.

    uses: Json = {}
    with _setting(_used, uses):
        game = read(path)
    definition = {"name": path.name, "text": decode(path.read_bytes()), "uses": uses}
    _sources[id(game)] = Source(game, Edition(FILE, digest(definition)), definition)
    return game


@contextmanager
def pinned(games: Mapping[str, Rules]) -> Iterator[None]:
    """Inside the block these names stand for these games, whatever else is installed."""
    with _setting(_pinned, games):
        yield


def games() -> list[GameInfo]:
    """Every game that loads, by id. One that does not is named in the log."""
    found = []
    for game_id in ids():
        try:
            found.append(rules(game_id).info)
        except BrokenPlugin:
            continue
    return found


def plain_name(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", name).casefold()


def find(name: str) -> Rules:
    """The game with this id, name or alias."""
    found = _pinned.get().get(name) or _loaded.get(name) or _named(name)
    if (used := _used.get()) is not None:
        used[name] = source_of(found).reference()
    return found


def _named(name: str) -> Rules:
    wanted, known = plain_name(name), ids()
    if name in known:
        return rules(name)
    # Ids are tried first, since they can be compared without importing every game.
    by_id = {plain_name(game_id): game_id for game_id in known}
    if wanted in by_id:
        return rules(by_id[wanted])
    for info in games():
        if wanted in map(plain_name, (info.name, *info.aliases)):
            return rules(info.id)
    if game_id := by_id.get(wanted.removesuffix("chess")):
        return rules(game_id)
    raise UnknownGame(f"there is no game {name!r:.60}{did_you_mean(name.lower(), known)}")


def start(
    id: str,
    position: str | None = None,
    options: Mapping[str, Any] | None = None,
    seed: Seed | None = None,
) -> GameBase:
    """A new game, from its usual set-up or from the given position text."""
    return rules(id).start(position, options, seed)


def load(state: Mapping[str, Any]) -> GameBase:
    """The game that `dump()` described."""
    game_id = state.get("game") if hasattr(state, "get") else None
    if not isinstance(game_id, str):
        raise InvalidState("a state is an object that names its game")
    return (_loaded.get(game_id) or rules(game_id)).load(state)
