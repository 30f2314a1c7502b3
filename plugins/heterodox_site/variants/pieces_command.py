"""`heterodox pieces`: the piece library, and how any piece moves."""

import re
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from heterodox.cli import AsJson, print_json, refusals_as_json
from heterodox.protocol import Json

if TYPE_CHECKING:
    from fairykit.library import Entry

Name = Annotated[str | None, typer.Argument(help="A piece's id or alias, or a Betza string.")]


def add(app: typer.Typer) -> None:
    app.command()(pieces)


def pieces(name: Name = None, as_json: AsJson = False) -> None:
    """List the fairy pieces, or show how one moves."""
    with refusals_as_json(as_json):
        if name is None:
            _list(as_json)
        else:
            _show(_find(name), as_json)


def _list(as_json: bool) -> None:
    from fairykit.library import entries

    if as_json:
        print_json({"pieces": [_facts(each) for each in entries()]})
        return
    for each in entries():
        aliases = f" Also {', '.join(each.aliases)}." if each.aliases else ""
        print(f"{each.id:<22}{each.letter:<4}{each.betza or '-':<15}{each.description}{aliases}")


def _find(name: str) -> "Entry":
    """A name comes first. Text that is neither is refused as whichever it looks like."""
    from fairykit import InvalidDefinition, Kind, library
    from fairykit.core.betza import betza

    try:
        return library.entry(name)
    except InvalidDefinition as error:
        if not re.search(r"[A-Z(]", name):
            raise
        as_name = error.message
    try:
        betza(name)
    except InvalidDefinition as error:
        if re.fullmatch(r"[A-Za-z][A-Za-z _-]{3,}", name):
            raise InvalidDefinition(f"{error.message}. As a name: {as_name}") from None
        raise
    return library.Entry(name, (), name, "", Kind("X", "piece", name))


def _show(entry: "Entry", as_json: bool) -> None:
    from fairykit.library.diagrams import LEGEND, diagram

    drawn = diagram(entry)
    if as_json:
        steps = {"origin": drawn.origin, "moves": drawn.moves, "others": drawn.others}
        print_json(_facts(entry) | steps | {"diagram": drawn.rows})
        return
    print(entry.id + (f" ({', '.join(entry.aliases)})" if entry.aliases else ""))
    if entry.description:
        print(entry.description)
        print(f"Letter {entry.letter}" + (f", Betza {entry.betza}" if entry.betza else ""))
    print("", *drawn.rows, "", LEGEND, sep="\n")
    for label, steps_here in (("Its moves", drawn.moves), ("With it there", drawn.others)):
        if steps_here:
            print(fill(f"{label}: {' '.join(steps_here)}", 80, subsequent_indent="  "))


def _facts(entry: "Entry") -> Json:
    return {
        "id": entry.id,
        "aliases": list(entry.aliases),
        "letter": entry.letter,
        "betza": entry.betza,
        "description": entry.description,
    }
