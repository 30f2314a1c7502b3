"""Which of a site's games an engine can play, and how to tell it so."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from heterodox.protocol import Json
from heterodox_site.engine.process import Engine

_SFEN = re.compile(r"\S+ [bw] \S+ \d+")
#: Options whose values the engine need not know, or is told of.
_HARMLESS = {"array", "auto_draw", "chess960", "impasse"}
#: What an engine plays unless it lists variants.
_USUAL = {"uci": "chess", "usi": "shogi"}

#: Where Fairy-Stockfish calls the archbishop and the chancellor otherwise.
_LETTERS = {"seirawan": ("ac", "he"), "janus": ("a", "j")}


class Reading(NamedTuple):
    engine: Engine
    #: The engine's options that choose the game.
    rules: dict[str, str]
    #: Our letters for some men, and the engine's for the same.
    letters: tuple[str, str]

    def best_move(self, match: str, start: str, moves: Sequence[str], seconds: float) -> str:
        ours, theirs = self.letters
        men, _, rest = start.partition(" ")
        men = men.translate(str.maketrans(ours + ours.upper(), theirs + theirs.upper()))
        history = [_respelt(move, ours, theirs) for move in moves]
        ms = max(1, int(seconds * 1000))
        move = self.engine.best_move(match, self.rules, f"{men} {rest}", history, ms)
        return _respelt(move, theirs, ours)


def reading(
    engines: Sequence[Engine], names: Mapping[str, str], info: Json, options: Json, position: str
) -> Reading | None:
    """`names` has the engine's names for games that it knows by none of their own."""
    defaults = {option["name"]: option["default"] for option in info["options"]}
    changed = {name for name, value in options.items() if value != defaults.get(name)}
    if info["hidden"] or info["seats"] != 2 or changed - _HARMLESS:
        return None
    dialect = "usi" if _SFEN.fullmatch(position) else "uci"
    engine = next((each for each in engines if each.dialect == dialect), None)
    if engine is None:
        return None
    shuffled = info["id"] == "chess960" or options.get("chess960", False)
    rules = {}
    if "uci_chess960" in engine.options:
        rules["UCI_Chess960"] = "true" if shuffled else "false"
    elif shuffled:
        return None
    listed = engine.options.get("uci_variant")
    known = {_plain(name): name for name in listed or [_USUAL[dialect]]}
    wanted = ["chess" if info["id"] == "chess960" else info["id"], info["name"], *info["aliases"]]
    found = (known[name] for name in map(_plain, wanted) if name in known)
    if not (variant := names.get(info["id"]) or next(found, None)):
        return None
    letters = _LETTERS.get(variant, ("", ""))
    return Reading(engine, {"UCI_Variant": variant, **rules} if listed else rules, letters)


def _respelt(move: str, old: str, new: str) -> str:
    """A man's letter can only end a move."""
    return move[:-1] + move[-1:].translate(str.maketrans(old, new))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
