"""The JSON Schema of a variant file, from its keys and each board's and rule's settings."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from fairykit.files.boards import LONGEST_SIDE
from fairykit.files.catalogue import BOARDS, RULES, board_class, rule_class
from fairykit.files.keys import ID, KEYS, LONGEST_TITLE, PIECE_KEYS, Key
from fairykit.files.manual import WORDS, purpose, schema_of, setting_schemas
from fairykit.files.men import LONGEST_NAME
from heterodox.protocol import Json


def schema() -> Json:
    keys = _described(KEYS)
    keys["id"]["pattern"], keys["name"]["maxLength"] = f"^{ID}$", LONGEST_TITLE
    keys["options"]["type"] = "object"
    piece = {"anyOf": [{"type": "string"}, {"const": False}, _ref("piece")]}
    letter = {"pattern": r"^(\+?[A-Za-z]{1,4}|\*)$"}
    keys["pieces"] |= {"propertyNames": letter, "additionalProperties": piece}
    for key, forms in {
        "board": [{"type": "string"}, _ref("board")],
        "promotion": [{"type": "boolean"}, WORDS, _ref("promotion"), _ref("piece-promotion")],
        "castling": [{"type": "boolean"}, _ref("castling")],
        "rules": [_ref("rule"), {"type": "array", "items": _ref("rule")}],
    }.items():
        keys[key] = {"description": KEYS[key].meaning, "anyOf": forms}
    rules = {name: _rule(name) for name in sorted(RULES)}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A variant file",
        "description": "A chess-like game, declared by how it differs from another. "
        "See docs/variant-files.md.",
        **_table(keys),
        "dependentRequired": {"options": ["base"]},
        "$defs": {"board": _board(), "piece": _piece(), "rule": _entry(rules), **rules},
    }


def as_text(value: Any, indent: str = "") -> str:
    """JSON with each small part on one line."""
    if len(flat := json.dumps(value, ensure_ascii=False)) < 200 or isinstance(value, str):
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        parts, ends = [as_text(each, inner) for each in value], "[]"
    else:
        parts, ends = [f'"{key}": {as_text(each, inner)}' for key, each in value.items()], "{}"
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{ends[1]}"


def _ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _table(properties: Json) -> Json:
    return {"type": "object", "additionalProperties": False, "properties": properties}


def _described(keys: Mapping[str, Key]) -> Json:
    return {name: {"description": key.meaning, **schema_of(key.type)} for name, key in keys.items()}


def _board() -> Json:
    settings: Json = {}
    for name in reversed(BOARDS):
        settings |= setting_schemas(board_class(name))
    for name in ("width", "height"):
        settings[name] |= {"minimum": 1, "maximum": LONGEST_SIDE}
    shape = {"description": "By default, the base's rectangle.", "enum": list(BOARDS)}
    mask = {
        "description": "The rows, far side first, with . for a cell and # for a hole.",
        **WORDS,
    }
    return _table({"shape": shape, "mask": mask, **dict(sorted(settings.items()))})


def _piece() -> Json:
    keys = _described(PIECE_KEYS)
    keys["name"]["maxLength"] = LONGEST_NAME
    keys["value"] |= {"minimum": 0, "maximum": 1000}
    return _table(keys)


def _rule(name: str) -> Json:
    rule = rule_class(name)
    return {
        "description": purpose(rule),
        **_table(setting_schemas(rule) | {"name": {"const": name}}),
    }


def _entry(rules: Json) -> Json:
    """A name, a name beside its settings, or a table of settings by name."""
    name = {"description": "A rule, a game or game:rule.", "type": "string", "examples": [*rules]}
    beside = [
        {"if": {"properties": {"name": {"const": each}}}, "then": _ref(each)} for each in rules
    ]
    by_name = {
        each: {"description": rule["description"], "anyOf": list(_values(each, rule))}
        for each, rule in rules.items()
    }
    return {
        "anyOf": [
            name,
            {"type": "object", "required": ["name"], "properties": {"name": name}, "allOf": beside},
            {
                "type": "object",
                "properties": by_name,
                "additionalProperties": {"anyOf": [{"const": True}, {"type": "object"}]},
            },
        ]
    }


def _values(name: str, rule: Json) -> Iterable[Json]:
    yield from ({"const": True}, _ref(name))
    if (first := next(iter(rule["properties"]))) != "name":
        yield {"not": {"type": ["boolean", "object"]}, **_ref(f"{name}/properties/{first}")}
