"""Puts a definition's keys together, in the order in which they depend on each other."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import Any
from unicodedata import normalize

import orjson

from boardkit.errors import InvalidDefinition
from fairykit.files import arrays, fitting, games, rules
from fairykit.files.boards import board_from, names_a_game
from fairykit.files.checking import at, check_plain, typed_table
from fairykit.files.limits import Limits
from fairykit.files.men import add_men
from fairykit.files.mixing import Mix
from fairykit.files.proving import blaming_only, prove_men, prove_start
from fairykit.files.reading import parse
from fairykit.play.spec import Spec
from fairykit.variant import Variant
from heterodox import HeterodoxError, spend
from heterodox.protocol import Json
from heterodox.protocol.budget import allowance
from heterodox.system.text import decode

_TEXTS = ("$schema", "id", "name", "about", "credit", "family", "base")
KEYS: Json = dict.fromkeys(_TEXTS, str) | {
    "aliases": list[str],
    "options": Any,
    "sides": list[str],
    "colours": list[str],
    "board": str | Json,
    "pieces": Json,
    "array": str | list[str] | Json,
    "promotion": str | list[str] | Json | bool,
    "castling": bool | Json,
    "rules": list[str | Json] | Json | str,
    "without": list[str] | str,
}
#: What people reach for first, which no likeness of spelling would lead back to our key.
_OTHER_WORDS = {
    **dict.fromkeys(("start", "setup", "position", "fen"), "array"),
    **dict.fromkeys(("description", "text"), "about"),
    **dict.fromkeys(("men", "army", "glyphs"), "pieces"),
    **dict.fromkeys(("width", "height", "size"), "board"),
    **dict.fromkeys(("extends", "parent", "game"), "base"),
    "title": "name",
    "author": "credit",
    "remove": "without",
}
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def load(path: str | PathLike[str]) -> Variant:
    """The game in a file. Its id is the file's name, unless it gives one."""
    path = Path(path)
    with at(path.name):
        return build(decode(path.read_bytes()), _id_for(path))


def _id_for(path: Path) -> str:
    stem = Path(path.name.lower().removesuffix(".txt")).stem
    unaccented = normalize("NFKD", stem).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", unaccented)) or "variant"


def build(definition: str | Mapping[str, Any], id: str, limits: Limits | None = None) -> Variant:
    """The game that this text or data defines, or `InvalidDefinition` with the key and cause."""
    if limits:
        text = definition if isinstance(definition, str) else orjson.dumps(definition).decode()
        limits.hold("characters", len(text), "characters")
    given = parse(definition) if isinstance(definition, str) else definition
    keys = {key: value for key, value in given.items() if value is not None}
    _check_top(keys)
    with allowance(limits.work) if limits else nullcontext(), blaming_only(keys):
        mix = _mixed(keys, limits)
        with _as_a_misfit():
            variant = _declared(keys, id, _arrayed(mix, keys.get("array"), limits))
            with at("array"):
                prove_start(variant)
    return variant


def declare(keys: Json, id: str) -> Variant:
    """What `build` gives, without its trials, for a definition that is known to pass them."""
    mix = _mixed(keys, None)
    start = arrays.start_from(keys.get("array"), mix.dealer, arrays.reader(mix.spec()))
    return _declared(keys, id, mix.spec()._replace(start=start))


def _check_top(keys: Json) -> None:
    check_plain(keys)
    for key in sorted(keys.keys() & _OTHER_WORDS):
        raise InvalidDefinition(f"there is no key {key!r}; did you mean {_OTHER_WORDS[key]!r}?")
    typed_table(keys, KEYS)
    if not _ID.fullmatch(keys.get("id", "a")):
        raise InvalidDefinition("id: use lower-case letters, digits and hyphens, as in my-game")
    if len(keys.get("name", "")) > 80:
        raise InvalidDefinition("name: this must be at most 80 characters")


def _base(keys: Json) -> Spec:
    if "base" not in keys:
        if "options" in keys:
            raise InvalidDefinition("options: these are the base's, so name a base")
        return games.ORTHODOX
    with at("base"):
        base = games.variant_named(keys["base"])
    with at("options"):
        return base.referee(keys.get("options")).spec


def _mixed(keys: Json, limits: Limits | None) -> Mix:
    base = _base(keys)
    mix = Mix(base, own_array="array" in keys)
    with at("without"):
        without = keys.get("without", [])
        for name in [without] if isinstance(without, str) else without:
            rules.drop_rule(mix, name)
    with at("board"):
        board = keys.get("board")
        if names_a_game(board):
            mix.borrow_board(games.spec_of(keys["board"]))
        elif board is not None:
            mix.set_board(board_from(board, base.board))
    _seat(mix, keys)
    with at("rules"):
        for count, (name, settings) in enumerate(rules.listed(keys.get("rules", [])), 1):
            if limits:
                limits.hold("rules", count, "rules")
            rules.add_rule(mix, name, settings)
    add_men(mix, keys.get("pieces", {}))
    if limits:
        limits.hold("cells", len(mix.frame.board.cells), "cells")
        limits.hold("kinds", len(mix.men), "kinds of piece")
    with at("castling"):
        if "castling" in keys:
            fitting.set_castling(mix, keys["castling"])
        fitting.fit_castling(mix)
    with at("promotion"):
        if "promotion" in keys:
            fitting.set_promotion(mix, keys["promotion"])
        fitting.fit_promotion(mix)
    if not keys.keys() & {"board", "pieces", "promotion", "rules", "without"}:
        # What the base knows of dead positions holds while its board, men and goal do.
        mix.rules |= {rule.name: rule for rule in base.rules if rule.automatic_draw}
    return mix


def _seat(mix: Mix, keys: Json) -> None:
    sides = tuple(keys.get("sides", mix.frame.seats))
    colours = tuple(keys.get("colours", mix.frame.colours))
    count = len(mix.frame.seats)
    initials = [side[:1].lower() for side in sides]
    if len(sides) != count or not all(re.fullmatch(r"[A-Za-z][\w ]{0,19}", side) for side in sides):
        raise InvalidDefinition(f"sides: give {count} names of up to 20 letters")
    if len(set(initials if count > 2 else map(str.lower, sides))) < count:
        raise InvalidDefinition("sides: names must differ, and among three or four their initials")
    if len(colours) < count or not all(re.fullmatch("#[0-9a-fA-F]{6}", each) for each in colours):
        raise InvalidDefinition(f'colours: give {count}, each as "#rrggbb"')
    mix.frame = mix.frame._replace(seats=sides, colours=colours)


def _arrayed(mix: Mix, array: Any, limits: Limits | None) -> Spec:
    with at("rules"):
        mix.check_company()
        referee = arrays.reader(mix.spec())
    reaches = prove_men(referee, limits)
    with at("array"):
        start = arrays.start_from(array, mix.dealer, referee)
        if limits:
            men = [man for man in referee.fen.men_of(start) if man]
            limits.hold("men", len(men), "men in the array")
            spend(sum(reaches[man.kind.letter] for man in men) // 2)
    return mix.spec()._replace(start=start)


def _declared(keys: Json, id: str, spec: Spec) -> Variant:
    return Variant(
        keys.get("id", id),
        name=" ".join(keys.get("name", "").split()),
        about=keys.get("about", "").strip() or _rules_text(keys, spec),
        credit=keys.get("credit", "").strip(),
        family=keys.get("family", "other"),
        aliases=tuple(keys.get("aliases", ())),
        **spec._asdict(),
    )


def _rules_text(keys: Json, spec: Spec) -> str:
    """For a definition that has none: the rules in force, and then its base's own words."""
    from fairykit.files.describe import sheet_of

    with at("array"):
        paragraphs = list(sheet_of(arrays.referee_of(spec)).paragraphs())
    if "base" in keys:
        base = games.variant_named(keys["base"]).info
        paragraphs += [
            f"Based on {base.name}, whose rules hold where these are silent:",
            base.rules,
        ]
    return "\n\n".join(paragraphs)


@contextmanager
def _as_a_misfit() -> Iterator[None]:
    """A game's own rule takes its board and men for granted, and may trip over others."""
    try:
        yield
    except HeterodoxError:
        raise
    except (ArithmeticError, AssertionError, AttributeError, LookupError, ValueError) as error:
        raise InvalidDefinition(f"rules: they do not fit this board and men: {error!r}") from error
