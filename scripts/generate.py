"""Rewrites what the docs and schemas take from the code: `python -m scripts.generate`."""

import inspect
import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

import heterodox
from fairykit.files.catalogue import BOARDS, board_class
from fairykit.files.keys import KEYS, PIECE_KEYS
from heterodox import GameInfo, Option
from scripts import openapi_bundle, rules_page
from scripts.rules_page import Row
from scripts.variant_schema import as_text, schema

ROOT = Path(__file__).parents[1]
_BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def generated() -> dict[Path, str]:
    """What each file should hold."""
    files = {
        ROOT / "schemas/variant.json": as_text(schema()) + "\n",
        openapi_bundle.BUNDLE: openapi_bundle.bundled(),
        rules_page.PAGE: rules_page.refreshed(rules_page.PAGE.read_text("utf-8")),
    }
    for page in (ROOT / "docs/games.md", ROOT / "docs/variant-files.md"):
        files[page] = _BLOCK.sub(_refreshed, page.read_text("utf-8"))
    return files


def _refreshed(block: re.Match[str]) -> str:
    return block[1] + rules_page._table(_TABLES[block[2]]()) + block[3]


def _built_in() -> list[GameInfo]:
    ours = distribution("heterodox").entry_points.select(group="heterodox.games").names
    games = (info for info in heterodox.games() if info.id in ours - {"custom"})
    return sorted(games, key=lambda info: (info.family, info.id))


def _games() -> Iterator[Row]:
    yield "Family", "Id", "Name", "Seats", "Options and their defaults"
    for info in _built_in():
        options = ", ".join(_option(each) for each in info.options if each.name != "auto_draw")
        yield info.family, f"`{info.id}`", info.name, str(info.seats), options


def _option(option: Option) -> str:
    default, *others = map(_plain, dict.fromkeys((option.default, *option.choices)))
    return f"`{option.name}={default}`" + (f" (or {', '.join(others)})" if others else "")


def _plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _seats() -> Iterator[Row]:
    yield "Game", "Seats in order", "Teams"
    games: dict[tuple[str, str], list[str]] = {}
    for info in _built_in():
        teams = " against ".join(" and ".join(map(str, team)) for team in info.teams)
        games.setdefault((", ".join(info.seat_names), teams), []).append(f"`{info.id}`")
    del games["White, Black", ""]
    yield from ((", ".join(ids), *seating) for seating, ids in games.items())


def _keys() -> Iterable[Row]:
    return [("Key", "Value"), *((f"`{name}`", key.meaning) for name, key in KEYS.items())]


def _piece_keys() -> Iterable[Row]:
    return [("Field", "Value"), *((f"`{name}`", key.meaning) for name, key in PIECE_KEYS.items())]


def _boards() -> Iterator[Row]:
    yield "Shape", "Seats", "Settings, with their defaults"
    for shape in BOARDS:
        board = board_class(shape)
        settings = (
            f"`{name}` {'' if each.default is None else _plain(each.default)}".strip()
            for name, each in inspect.signature(board).parameters.items()
        )
        yield f"`{shape}`", str(board.seats), ", ".join(settings)


_TABLES = {
    "games": _games,
    "seats": _seats,
    "keys": _keys,
    "piece_keys": _piece_keys,
    "boards": _boards,
}

if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
