"""States that an author saves from one release, for every later release to open."""

import json
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from heterodox.conformance.probe import expect_same
from heterodox.errors import InvalidState
from heterodox.protocol import GameBase, Json, Rules
from heterodox.protocol.playout import random_play
from heterodox.protocol.sampler import Sampler
from heterodox.system.text import decode

File = str | PathLike[str]


def samples(start: GameBase, seed: int, plies: int, every: int) -> Iterator[Json]:
    """Entries from one random game: the start, each `every`th ply, and the end."""
    games = [start, *(game for _, _, game in random_play(start, Sampler(seed), plies))]
    for game in (*games[:-1:every], games[-1]):
        yield {"state": game.dump(), "version": game.info.version, **_facts(game)}


def _facts(game: GameBase) -> Json:
    """What a state means, in terms that do not depend on its format."""
    movers, outcome = sorted(game.status.to_move), game.status.outcome
    return {
        "to_move": movers,
        "result": outcome and outcome.result,
        "steps": [sorted(step.text for step in game.compose(seat=seat).next) for seat in movers],
    }


def entries(path: File) -> Iterator[tuple[str, Json]]:
    """Where each entry of a file is, and the entry. A line may also be a bare state."""
    try:
        lines = decode(Path(path).read_bytes()).split("\n")
    except OSError as error:
        raise InvalidState(f"cannot read {path}: {error.strerror}") from None
    if not any(map(str.strip, lines)):
        raise InvalidState(f"{path} holds no states")
    for number, line in enumerate(lines, 1):
        if line.strip():
            where = f"{path}, line {number}"
            try:
                entry = json.loads(line)
            except ValueError:
                entry = None
            match entry:
                case {"state": {"game": _, "format": _}}:
                    yield where, entry
                case {"game": _, "format": _}:
                    yield where, {"state": entry}
                case _:
                    raise InvalidState(f"{where}: each line must be one state, as JSON")


def opened(rules: Rules, entry: Mapping[str, Any]) -> GameBase:
    """The entry's game, which must mean what it did. New rules may offer other steps."""
    game = rules.load(entry["state"])
    expect_same(game.dump()["format"], game.info.format, "it is stored again in another format")
    for fact, now in _facts(game).items():
        if fact in entry and (fact != "steps" or entry.get("version") == game.info.version):
            expect_same(entry[fact], now, f"{fact!r} is not as it was saved")
    return game
