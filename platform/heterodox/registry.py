"""Finds games by id, and imports each only when it is first asked for."""

import logging
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from heterodox.errors import BrokenPlugin, InvalidState, UnknownGame, did_you_mean
from heterodox.protocol import GameBase, Rules
from heterodox.protocol.hooks import GameHooks, Manager
from heterodox.protocol.info import GameInfo
from heterodox.protocol.sampler import Seed
from heterodox.system.entry_points import EntryPoint, entry_points

GROUP = "heterodox.games"

logger = logging.getLogger(__name__)
_loaded: dict[str, Rules] = {}


@cache
def _installed(*, only_ours: bool = False) -> dict[str, EntryPoint]:
    found: dict[str, EntryPoint] = {}
    for entry in entry_points(GROUP, only_ours=only_ours):
        kept = found.setdefault(entry.name, entry)
        if kept.value != entry.value:
            logger.error(
                "game id %r is taken by %s, so %s is ignored", entry.name, kept.value, entry.value
            )
    return found


def _import(entry: EntryPoint) -> Rules:
    try:
        manager = Manager(GameHooks)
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
    return found


def ids() -> list[str]:
    """The id of every game, without importing any."""
    return sorted({*_installed(), *_loaded})


def rules(game_id: str) -> Rules:
    if game_id not in _loaded:
        # A cold start into one of our games does not pay for however many others there are.
        entry = _installed(only_ours=True).get(game_id) or _installed().get(game_id)
        if entry is None:
            raise UnknownGame(f"there is no game {game_id!r:.60}{did_you_mean(game_id, ids())}")
        _loaded[game_id] = _import(entry)
    return _loaded[game_id]


def register(game: Rules) -> None:
    """Add a game that has no entry point, such as one read from a file."""
    if game.info.id in ids():
        raise BrokenPlugin(f"game id {game.info.id!r} is already taken")
    _loaded[game.info.id] = game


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
