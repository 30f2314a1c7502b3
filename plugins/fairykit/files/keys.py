"""A file's keys, each with its type and its meaning. The schema and the manual come from these."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from boardkit.errors import InvalidDefinition
from fairykit.files.catalogue import RULES
from fairykit.files.checking import check_plain, typed_table
from heterodox.protocol import Json


class Key(NamedTuple):
    type: Any
    meaning: str
    #: A whole definition in TOML, as short as will show the key.
    example: str = ""


KEYS = {
    "$schema": Key(str, "Where an editor finds the schema."),
    "id": Key(
        str,
        "Lower-case letters, digits and hyphens. By default, the file's name.",
        'id = "my-game"',
    ),
    "name": Key(str, "The game's name.", 'name = "Nightrider Chess"'),
    "aliases": Key(list[str], "Other names by which it is found.", 'aliases = ["Riders"]'),
    "family": Key(str, "The heading under which it is listed.", 'family = "Unusual boards"'),
    "summary": Key(
        str,
        "One line for lists. By default, its base and what it changes.",
        'summary = "Knights ride on."',
    ),
    "about": Key(
        str,
        "The rules text. By default, what `heterodox describe` prints.",
        'about = "Chess with nightriders for knights."',
    ),
    "credit": Key(str, "Who invented it, and when.", 'credit = "Our club, 2024."'),
    "base": Key(
        str,
        "The game to start from, by id, name or alias; orthodox chess by default.",
        'base = "cylinder"',
    ),
    "options": Key(
        Any,
        'The base\'s options, fixed for this game: `{ rules = "scottish" }`.',
        'base = "progressive"\noptions = { rules = "scottish" }',
    ),
    "sides": Key(list[str], "The sides' names, in the order of play.", 'sides = ["Red", "Blue"]'),
    "colours": Key(
        list[str], 'The sides\' colours, as `"#rrggbb"`.', 'colours = ["#d03020", "#2050c0"]'
    ),
    "board": Key(
        str | Json,
        'A size such as `"10x8"`, a shape with its settings, or a game\'s id.',
        'board = "8x10"',
    ),
    "pieces": Key(
        Json,
        "By letter: a name, a Betza string, `game:piece`, a table, or `false`.",
        'pieces.N = "nightrider"',
    ),
    "array": Key(
        str | list[str] | Json,
        "The starting position: a back rank, the rows, pieces by cell, or FEN.",
        'array = "RBNQKNBR"',
    ),
    "hand": Key(
        str | Mapping[str, str],
        'The pieces that each side holds at the start, as in `"QRR"`.',
        'hand = "NN"',
    ),
    "promotion": Key(
        str | list[str] | Json | bool,
        "The choice of pieces, settings, or `false`.",
        'promotion = "RN"',
    ),
    "castling": Key(bool | Json, "Settings, `true` or `false`.", "castling = false"),
    "rules": Key(
        list[str | Json] | Json | str,
        "Rules or whole games to mix in.",
        'rules = ["atomic", "hill"]',
    ),
    "without": Key(list[str] | str, "Rules of the base to drop.", 'without = ["en-passant"]'),
}
PIECE_KEYS = {
    "moves": Key(
        str, "A library name, a Betza string, `game:piece` or `immobile`.", 'pieces.N.moves = "NW"'
    ),
    "name": Key(str, "What messages call it.", 'pieces.N.name = "horse"'),
    "glyph": Key(
        str,
        "One or two characters on a disc; a piece's name for its figure, or `elephant`, `cannon`, "
        "`eagle`, `yurt` or `stone`; `inverted knight`; two joined by `+`; `tile 歩` for a shogi "
        "tile, `block ぞう` for one with dots for its steps, or `counter 楚漢` with a character "
        "for each side. A Betza piece is a disc with its letter.",
        'pieces.N.glyph = "inverted knight"',
    ),
    "value": Key(float, "Its worth in pawns, for bots.", "pieces.N.value = 4"),
    "royal": Key(bool, "Whether it is a king.", 'pieces.W = { moves = "W", royal = true }'),
    "pawn": Key(
        bool,
        "Whether it promotes and resets the move count.",
        'pieces.W = { moves = "fW", pawn = true }',
    ),
    "neutral": Key(bool, "Whether either side may move or capture it.", "pieces.N.neutral = true"),
}
ID = "[a-z0-9]+(-[a-z0-9]+)*"
LONGEST_TITLE = 80
#: What people reach for first, which no likeness of spelling would lead back to our key.
_OTHER_WORDS = {
    **dict.fromkeys(("start", "setup", "position", "fen"), "array"),
    **dict.fromkeys(("description", "text"), "about"),
    **dict.fromkeys(("men", "army", "glyphs"), "pieces"),
    **dict.fromkeys(("width", "height", "size"), "board"),
    **dict.fromkeys(("extends", "parent", "game"), "base"),
    **dict.fromkeys(("pocket", "reserve"), "hand"),
    "title": "name",
    "author": "credit",
    "remove": "without",
}


def checked(table: Json, keys: dict[str, Key]) -> Json:
    return typed_table(table, {name: key.type for name, key in keys.items()})


def check_top(keys: Json) -> None:
    check_plain(keys)
    for key in sorted(keys.keys() & _OTHER_WORDS):
        raise InvalidDefinition(f"there is no key {key!r}; did you mean {_OTHER_WORDS[key]!r}?")
    for key in sorted(keys.keys() & RULES.keys() - KEYS.keys()):
        raise InvalidDefinition(f"there is no key {key!r}; did you mean 'rules.{key}'?")
    checked(keys, KEYS)
    if not re.fullmatch(ID, keys.get("id", "a")):
        raise InvalidDefinition("id: use lower-case letters, digits and hyphens, as in my-game")
    if len(keys.get("name", "")) > LONGEST_TITLE:
        raise InvalidDefinition(f"name: this must be at most {LONGEST_TITLE} characters")
