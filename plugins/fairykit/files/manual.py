"""Help for each key, board and rule, from their own docstrings and signatures."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from fairykit.core.board import Board
from fairykit.files.checking import settings_of
from heterodox.protocol import Json

#: Text that may also be given as a list of its words.
WORDS = {"type": ["string", "array"], "items": {"type": "string"}}
_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean"}
#: The settings that several boards share, or that say what they are in a word.
_BOARD_SETTINGS = {
    "width": "The number of files.",
    "height": "The number of ranks.",
    "levels": "The number of levels.",
    "rings": "The number of rings.",
    "sectors": "The number of cells in a ring.",
    "side": "The number of cells along a side.",
    "size": "The number of cells from side to side.",
    "corner": "The side of the square that is cut from each corner.",
    "rank_seam": "How the first rank joins the last.",
    "level_seam": "How the first level joins the last.",
}


def purpose(maker: type) -> str:
    return " ".join((inspect.getdoc(maker) or "").split("\n\n")[0].split())


def setting_schemas(maker: type) -> Json:
    """The JSON Schema of each setting of a board or a rule."""
    return {
        name: {"description": _meaning(maker, name), **(WORDS if kind is str else schema_of(kind))}
        for name, kind in settings_of(maker).items()
    }


def _meaning(maker: type, setting: str) -> str:
    """The sentences of its docstrings that name the setting, and else what the whole is for."""
    if issubclass(maker, Board) and setting in _BOARD_SETTINGS:
        return _BOARD_SETTINGS[setting]
    for each in maker.__mro__:
        text = " ".join(f"{vars(each).get('__init__').__doc__ or ''} {each.__doc__ or ''}".split())
        sentences = re.split(r"(?<=\.) (?=[A-Z`])", text)
        if naming := [sentence for sentence in sentences if f"`{setting}`" in sentence]:
            return " ".join(naming)
    return purpose(maker)


def schema_of(kind: Any) -> Json:
    """The JSON Schema of a Python type."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        forms = [schema_of(part) for part in parts if get_origin(part) is not Callable]
        if {"type": "integer"} in forms and {"type": "string"} in forms:
            # A region's number counts ranks.
            forms[forms.index({"type": "integer"})]["minimum"] = 1
        return {"anyOf": forms}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in (Sequence, tuple, list):
        return {"type": "array", "items": schema_of(parts[0])}
    if origin in (Mapping, dict):
        return {"type": "object", "additionalProperties": schema_of(parts[1])}
    if kind is NoneType:
        return {"enum": [False, None]}
    return {"type": _SCALARS[kind]} if kind in _SCALARS else {}
