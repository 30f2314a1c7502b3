"""`heterodox describe`: a game's rules in force, in plain words."""

from textwrap import fill
from typing import Annotated

import typer

from heterodox.cli import AsJson, find_rules, print_json, refusals_as_json
from heterodox.protocol import Json

Game = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, or a variant file.")]


def add(app: typer.Typer) -> None:
    app.command()(describe)


def describe(game: Game, as_json: AsJson = False) -> None:
    """Say in plain words what a game's rules are."""
    from fairykit.files.describe import sheet_of
    from heterodox_site.variants.guide import referee_of

    with refusals_as_json(as_json):
        start = find_rules(game).start(None, None, 0)
    info, boards = start.info, getattr(start, "boards", (start,))
    facts: Json = {"id": info.id, "name": info.name}
    paragraphs: list[str] = []
    # A game that is not made with the toolkit has only its own text.
    if referee := referee_of(start):
        sheet = sheet_of(referee)
        facts |= {"boards": len(boards), **sheet._asdict()}
        if len(boards) > 1:
            paragraphs.append(f"There are {len(boards)} boards. Taken alone, each has these rules.")
        paragraphs += sheet.paragraphs()
    about = [each for each in info.rules.split("\n\n") if each not in paragraphs]
    if as_json:
        print_json(facts | {"about": "\n\n".join(about), "credit": info.credit})
        return
    for paragraph in filter(None, (info.name, *paragraphs, *about, info.credit)):
        print(fill(paragraph, 100, break_long_words=False, break_on_hyphens=False), end="\n\n")
