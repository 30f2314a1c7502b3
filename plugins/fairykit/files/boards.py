"""The `board` key: one of the toolkit's boards with its settings."""

import re
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from fairykit.core.board import Board
from fairykit.files import games
from fairykit.files.catalogue import BOARDS, board_class
from fairykit.files.checking import at, construct, slug, typed, unknown
from heterodox import registry
from heterodox.protocol import Json

LONGEST_SIDE = 32
_SIZE = re.compile(r"\s*([0-9]{1,4})\s*[x×]\s*([0-9]{1,4})\s*(?:[x×]\s*([0-9]{1,4})\s*)?", re.I)


def names_a_game(value: Any) -> bool:
    """A size or a shape is known without a look at every game."""
    if not isinstance(value, str) or _SIZE.fullmatch(value) or slug(value) in BOARDS:
        return False
    return games.is_game(value)


def board_from(value: Any, former: Board) -> Board:
    """A table without a `shape` changes the base's rectangle in just the settings that it gives."""
    settings: Json = dict(value) if isinstance(value, dict) else _spelt(value)
    shape = settings.pop("shape", None)
    if shape is None and type(former) is Rectangle:
        settings = _settings(former) | {str(k).replace("-", "_"): v for k, v in settings.items()}
    if shape is None and isinstance(former, Rectangle):
        settings.setdefault("checkered", former.checkered)
    with at("shape"):
        shape = "rectangle" if shape is None else typed(shape, str)
        if slug(shape) not in BOARDS:
            raise unknown("shape", shape, BOARDS)
    if "mask" in settings:
        with at("mask"):
            settings = _masked(settings)
    for key in ("width", "height"):
        if isinstance(size := settings.get(key), int | float) and size > LONGEST_SIDE:
            raise InvalidDefinition(f"the board's {key} must be 1 to {LONGEST_SIDE}, not {size}")
    return construct(board_class(slug(shape)), settings)


def _spelt(text: str) -> Json:
    if size := _SIZE.fullmatch(text):
        plane = {"width": int(size[1]), "height": int(size[2])}
        return {"shape": "box", "levels": int(size[3])} | plane if size[3] else plane
    if slug(text) not in BOARDS:
        raise unknown("board", text, [*BOARDS, *registry.ids()])
    return {"shape": text}


def _settings(board: Rectangle) -> Json:
    settings = {"width": board.width, "height": board.height, "pawn_rank": board.pawn_rank}
    return settings | dict(zip(("file_seam", "rank_seam"), board.seams, strict=True))


def _masked(settings: Json) -> Json:
    """A picture of the board, far rank first, with `.` for a cell and `#` or `*` for a hole."""
    mask = typed(settings.pop("mask"), str | list[str])
    lines = re.split("[/\n]", mask) if isinstance(mask, str) else mask
    rows = [row for line in lines if (row := "".join(line.split()))]
    if stray := set("".join(rows)) - set(".#*"):
        raise InvalidDefinition(f"write . for a cell and # for a hole, not {min(stray)!r}")
    if len(set(map(len, rows))) != 1:
        raise InvalidDefinition("its rows must all have the same length")
    if "holes" in settings:
        raise InvalidDefinition("give either a mask or holes")
    whole = Rectangle(len(rows[0]), len(rows))
    holes = [name for name, sign in zip(whole.names, "".join(rows), strict=True) if sign != "."]
    return settings | {"width": whole.width, "height": whole.height, "holes": holes}
