"""The arguments that several commands share."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from heterodox import registry
from heterodox.errors import HeterodoxError, InvalidOptions, UnknownGame
from heterodox.protocol import GameBase, Rules
from heterodox.protocol.info import GameInfo
from heterodox.system import plugins

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, or a variant file.")]
Position = Annotated[str | None, typer.Option(help="Start from this FEN or its like.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="Set an option of the game."),
]
SeedText = Annotated[str | None, typer.Option(help="Fix what the game leaves to chance.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def find_rules(game: str) -> Rules:
    """The game with this id or name, or the one that this file defines."""
    path = Path(game)
    if game not in registry.ids() and (path.suffix or path.is_file()):
        return rules_in_file(path)
    return registry.find(game)


def rules_in_file(path: Path) -> Rules:
    if not path.is_file():
        raise UnknownGame(f"there is no file {path}")
    return registry.from_file(path, _resolve)


def _resolve(path: Path) -> Rules:
    from heterodox.site import installed_plugins  # A game's id needs no site.

    hook = installed_plugins().hook.heterodox_resolve_game
    found: Rules | None = next(plugins.answers(hook, path=path), None)
    if found is None:
        raise UnknownGame(f"no plugin reads {path} as a game")
    return found


def read_options(info: GameInfo, settings: Sequence[str] | None) -> dict[str, Any]:
    """Each value is read as the type that the game declares for it."""
    types = {option.name: option.type for option in info.options}
    options: dict[str, Any] = {}
    for setting in settings or ():
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InvalidOptions(f"write an option as NAME=VALUE, not {setting!r}")
        options[name] = text if types.get(name) == "string" else _value(text)
    info.settle(options)
    return options


def start(
    game: str, position: str | None, settings: Sequence[str] | None, seed: str | None
) -> GameBase:
    rules = find_rules(game)
    number = int(seed) if seed and seed.isdecimal() else seed
    return rules.start(position, read_options(rules.info, settings), number)


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


@contextmanager
def refusals_as_json(wanted: bool) -> Iterator[None]:
    """A program that asks for JSON gets its refusal as JSON too."""
    try:
        yield
    except HeterodoxError as error:
        if wanted:
            print_json({"error": error.message, "code": error.code})
        raise


def _value(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _BOOLEANS.get(text.lower(), text)
