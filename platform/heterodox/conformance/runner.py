"""Plays random games, runs the checks on their positions, and shortens what fails."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from heterodox import registry
from heterodox.conformance import chance, drafts, secrets, states, turns
from heterodox.conformance.probe import Breach, Probe, Trial, Turn, accepted, refusal
from heterodox.conformance.saved import File, entries, opened, samples
from heterodox.protocol import GameBase, Json, Rules
from heterodox.protocol.sampler import Sampler

Check = Callable[[Probe], object]

_EVERY_PLY: tuple[Check, ...] = (states.status, states.round_trip)
_NOW_AND_THEN: tuple[Check, ...] = (
    states.state_format,
    states.position_text,
    states.loaded_game_plays_on,
    turns.listed_moves,
    turns.bad_moves,
    turns.immutability,
    turns.results_load,
    turns.endings,
    drafts.pictures,
    drafts.offered_steps,
    secrets.secrets,
    chance.chance,
)
#: Shortening a failure replays the game, so it gives up after this many tries.
_SHORTENINGS = 200


class Failure(AssertionError):
    """A broken promise, with the seed and the shortest moves found that show it."""

    def __init__(self, trial: Trial, played: Sequence[Turn], check: str, error: Exception) -> None:
        self.game, self.seed, self.check = trial.rules.info.id, trial.seed, check
        self.moves = [text for _, text in played]
        self.problem = str(error) if isinstance(error, Breach) else repr(error)
        given = {"position": trial.position, "options": trial.options}
        if trial.saved:
            self.problem += f" (from {trial.saved[0]})"
        lines = [
            f"{self.game} fails {check}: {self.problem}",
            f"seed: {self.seed}",
            *(f"{name}: {value}" for name, value in given.items() if value),
            f"moves: {' '.join(self.moves) or '(none)'}",
        ]
        super().__init__("\n".join(lines))


def check(
    game: str | Rules,
    *,
    position: str | None = None,
    options: Mapping[str, Any] | None = None,
    seeds: Iterable[int] = range(4),
    plies: int = 100,
    every: int = 8,
    breadth: int = 8,
    on_render: Callable[[Json], object] | None = None,
    saved: File | None = None,
) -> None:
    """Play one random game for each seed, and raise `Failure` at the first broken promise.

    The costly checks run at the start, at the end and on each `every`th ply, and try up to
    `breadth` of the steps on offer. `on_render` is shown each picture and may raise.
    Each state in the file `saved` must open, mean what it did, and play on.
    """
    rules = registry.rules(game) if isinstance(game, str) else game
    rules.info.settle(options)
    for where, entry in entries(saved) if saved else ():
        source = where, partial(opened, rules, entry)
        _run(Trial(rules, None, None, 0, breadth, on_render, source), min(plies, 2), every)
    for seed in seeds:
        _run(Trial(rules, position, options, seed, breadth, on_render), plies, every)


def save(
    game: str | Rules,
    path: File,
    *,
    position: str | None = None,
    options: Mapping[str, Any] | None = None,
    seeds: Iterable[int] = range(4),
    plies: int = 100,
    every: int = 8,
) -> int:
    """Add states from random games to a file for `check(saved=...)`. Returns its total."""
    rules, file = registry.rules(game) if isinstance(game, str) else game, Path(path)
    # Reading what is there first refuses a file that is something else.
    kept = [entry for _, entry in entries(file)] if file.exists() else []
    starts = ((rules.start(position, options, seed), seed) for seed in seeds)
    made = (entry for start, seed in starts for entry in samples(start, seed, plies, every))
    lines = dict.fromkeys(json.dumps(entry) + "\n" for entry in (*kept, *made))
    # Old states cannot be made again, so the file is replaced only once the new one is whole.
    draft = file.with_name(f".{file.name}.new")
    draft.write_text("".join(lines), encoding="utf-8")
    draft.replace(file)
    return len(lines)


def _run(trial: Trial, plies: int, every: int) -> None:
    played: list[Turn] = []
    try:
        game = trial.play(played)
    except Exception as error:
        raise Failure(trial, played, "saved state" if trial.saved else "start", error) from error
    hid = False
    while True:
        _hold(trial, played, game, _EVERY_PLY)
        final = game.status.outcome or len(played) == plies
        if final or len(played) % every == 0:
            _hold(trial, played, game, _NOW_AND_THEN)
        if final:
            break
        try:
            turn, game = random_play(_probe(trial, played, game))
            hid = hid or (game.info.hidden and secrets.hides_something(game))
        except Exception as error:
            raise _shortest(trial, played, random_play, error) from error
        played.append(turn)
    _hold(trial, played, game, (states.same_seed, chance.seed_is_secret))
    if game.info.hidden and not (trial.position or trial.saved) and len(played) > 1 and not hid:
        shown = Breach("it is marked hidden, but a spectator is shown every move and position")
        raise Failure(trial, played[:1], "secrets", shown)


def random_play(probe: Probe) -> tuple[Turn, GameBase]:
    seat, text = probe.any_turn()
    return (seat, text), accepted(probe.game, text, seat, "compose()")


def _probe(trial: Trial, played: Sequence[Turn], game: GameBase) -> Probe:
    return Probe(trial, played, game, Sampler(f"{trial.seed}/{len(played)}"))


def _hold(trial: Trial, played: list[Turn], game: GameBase, checks: Iterable[Check]) -> None:
    for each in checks:
        try:
            each(_probe(trial, played, game))
        except Exception as error:
            raise _shortest(trial, played, each, error) from error


def _shortest(trial: Trial, played: list[Turn], failing: Check, error: Exception) -> Failure:
    """Drop runs of turns, longest first, for as long as the same check fails in the same way."""
    for _ in range(len(played)):
        for shorter in _without_a_run(played)[:_SHORTENINGS]:
            again = _fails_after(trial, [text for _, text in shorter], failing)
            if again and type(again[1]) is type(error):
                played, error = again
                break
        else:
            break
    return Failure(trial, played, failing.__name__.replace("_", " "), error)


def _without_a_run(played: list[Turn]) -> list[list[Turn]]:
    size = len(played)
    prefixes = [played[:end] for end in range(size)]
    runs = [length for length in (16, 8, 4, 3, 2, 1) if length < size]
    return prefixes + [played[:at] + played[at + n :] for n in runs for at in range(size - n)]


def _fails_after(
    trial: Trial, texts: list[str], failing: Check
) -> tuple[list[Turn], Exception] | None:
    """The turns and the error, if whoever is to move can play the texts and the check fails."""
    game, played = trial.play(()), []
    try:
        for text in texts:
            seat = next(s for s in sorted(game.status.to_move) if not refusal(game.move, text, s))
            game = game.move(text, seat)
            played.append((seat, text))
    except Exception:
        return None
    if failing is random_play and game.status.outcome:
        return None
    try:
        failing(_probe(trial, played, game))
    except Exception as error:
        return played, error
    return None
