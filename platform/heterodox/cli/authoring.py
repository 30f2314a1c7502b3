"""Commands for people who write games."""

import keyword
import re
import sys
from enum import StrEnum
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from heterodox import conformance, registry
from heterodox.cli import common
from heterodox.cli.common import AsJson, GameName, Options, Position, print_json
from heterodox.errors import HeterodoxError
from heterodox.system.text import printable

#: Each file of a new plugin, and its template.
_PLUGIN = {
    "pyproject.toml": "pyproject.txt",
    "README.md": "readme.txt",
    "$module.py": "$kind/game.txt",
    "tests/test_$module.py": "$kind/test.txt",
}


class Kind(StrEnum):
    CHESS = "chess"
    STONES = "stones"
    DICE = "dice"


#: What `heterodox play` can be given to try each kind of new game.
_TRIALS = {Kind.CHESS: "e4", Kind.STONES: "c3", Kind.DICE: "--seed 1"}


def new(
    name: Annotated[str, typer.Argument(help="The game's id, such as my-chess.")],
    kind: Annotated[Kind, typer.Option(help="The kind of game to start from.")] = Kind.CHESS,
) -> None:
    """Write, in ./NAME, a plugin with a working game and its test."""
    if not re.fullmatch("[a-z0-9]+([-_][a-z0-9]+)*", name):
        raise HeterodoxError(f"{name!r} cannot be an id: use small letters, digits and hyphens")
    if name in registry.ids():
        raise HeterodoxError(f"there is already a game {name!r}")
    folder = Path(name)
    if folder.exists() and any(folder.iterdir()):
        raise HeterodoxError(f"./{name} already exists")
    words = {"id": name, "module": _module_name(name), "title": re.sub("[-_]", " ", name).title()}
    words |= {"kind": kind, "trial": _TRIALS[kind]}
    for target, source in _PLUGIN.items():
        template = files(__package__) / "template" / Template(source).substitute(words)
        text = template.read_text(encoding="utf-8")
        path = folder / Template(target).substitute(words)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(text).substitute(words), encoding="utf-8")
    print(f"Wrote ./{name}; the game is in {words['module']}.py. Next:")
    print(f"  pip install -e ./{name}\n  heterodox play {name} {_TRIALS[kind]}")
    print(f"  heterodox check {name}")


def check(
    game: GameName,
    position: Position = None,
    option: Options = None,
    seed: Annotated[int, typer.Option(help="The seed of the first game.")] = 0,
    games: Annotated[int, typer.Option(min=1, help="How many random games to play.")] = 8,
    plies: Annotated[int, typer.Option(min=0, help="The longest that each may be.")] = 100,
    saved: Annotated[
        Path | None, typer.Option(help="A file of states from earlier releases, which must open.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(help="If it passes, add states of this release to such a file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run the conformance suite on a game."""
    with common.refusals_as_json(as_json):
        rules = common.find_rules(game)
        options = common.read_options(rules.info, option)
    console = Console(stderr=True)
    seeds = track(
        range(seed, seed + games),
        f"Checking {rules.info.id}",
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    try:
        with common.refusals_as_json(as_json):
            conformance.check(
                rules, position=position, options=options, seeds=seeds, plies=plies, saved=saved
            )
            if save:
                conformance.save(rules, save, position=position, options=options, plies=plies)
    except conformance.Failure as failure:
        if as_json:
            fields = ("game", "check", "problem", "seed", "moves")
            print_json({"passed": False} | {name: getattr(failure, name) for name in fields})
        else:
            print(*map(printable, str(failure).split("\n")), sep="\n")
        raise typer.Exit(1) from failure
    if as_json:
        print_json({"passed": True, "game": rules.info.id, "games": games})
    else:
        print(f"{rules.info.id} passed, in {games} random games of up to {plies} plies")


def _module_name(name: str) -> str:
    """A name that Python can import, and that hides no other module."""
    module = name.replace("-", "_")
    free = module.isidentifier() and not keyword.iskeyword(module)
    if free and module not in sys.stdlib_module_names and not find_spec(module):
        return module
    return f"game_{module}"
