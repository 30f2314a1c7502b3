"""All that a definition can name, with help, for an editor to offer."""

import inspect
from collections.abc import Mapping

from fairykit import library
from fairykit.files.catalogue import BOARDS, RULES, board_class, rule_class
from fairykit.files.games import can_be_base
from fairykit.files.keys import KEYS, PIECE_KEYS, Key
from fairykit.files.manual import purpose, schema_of, setting_schemas
from fairykit.variant import Variant
from heterodox import registry
from heterodox.protocol import Json


def parts() -> Json:
    """This imports every game, board and rule."""
    games = (registry.rules(info.id) for info in registry.games())
    return {
        "keys": _keys(KEYS),
        "piece_keys": _keys(PIECE_KEYS),
        "bases": [_base(game) for game in games if can_be_base(game)],
        "boards": [
            _made(shape, board_class(shape)) | {"seats": board_class(shape).seats}
            for shape in BOARDS
        ],
        "pieces": [_piece(entry) for entry in library.entries()],
        "rules": [_made(name, rule_class(name)) for name in sorted(RULES)],
    }


def _keys(keys: Mapping[str, Key]) -> list[Json]:
    return [
        {"name": name, "help": key.meaning, "example": key.example, "schema": schema_of(key.type)}
        for name, key in keys.items()
        if key.example
    ]


def _base(game: Variant) -> Json:
    return {
        "id": game.info.id,
        "name": game.info.name,
        "seats": game.info.seats,
        "pieces": {kind.letter: kind.name for kind in game.spec.army},
        "rules": [rule.name for rule in game.spec.inherited().rules],
    }


def _piece(entry: library.Entry) -> Json:
    return {
        "id": entry.id,
        "aliases": list(entry.aliases),
        "letter": entry.letter,
        "betza": entry.betza,
        "help": entry.description,
    }


def _made(id: str, maker: type) -> Json:
    """A board or a rule."""
    parameters = inspect.signature(maker).parameters
    settings = [
        _setting(parameters[name], dict(schema)) for name, schema in setting_schemas(maker).items()
    ]
    return {"id": id, "help": purpose(maker), "settings": settings}


def _setting(parameter: inspect.Parameter, schema: Json) -> Json:
    required = parameter.default is parameter.empty
    return {
        "name": parameter.name,
        "help": schema.pop("description"),
        "required": required,
        "default": None if required else parameter.default,
        "schema": schema,
    }
