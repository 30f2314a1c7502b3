"""The `gallery` command."""

from collections import defaultdict
from html import escape
from pathlib import Path
from typing import Annotated

import typer

import heterodox
from heterodox import GameInfo, HeterodoxError
from heterodox.cli import SVG, write_output
from heterodox_site.pictures.drawing import svg

_COLUMNS = 4
_HEADING = """\
# Gallery

The starting position of every game, with the id by which you play it: `heterodox play amazons`.
`heterodox gallery docs` writes this page.
"""


def gallery(folder: Annotated[Path, typer.Argument(help="Where to write.")]) -> None:
    """Write gallery.md, and a picture of each game's start in gallery/."""
    families: dict[str, list[GameInfo]] = defaultdict(list)
    try:
        (folder / "gallery").mkdir(parents=True, exist_ok=True)
        for info in heterodox.games():
            picture = svg(heterodox.start(info.id, seed=0).render(), clickable=False)
            write_output(folder / "gallery" / f"{info.id}.svg", picture + "\n", "a picture", SVG)
            families[info.family].append(info)
        sections = [_section(*family) for family in sorted(families.items())]
        page = "\n".join([_HEADING, *sections])
        write_output(folder / "gallery.md", page, "this command's page", r"(?s).*heterodox gallery")
    except OSError as error:
        raise HeterodoxError(f"cannot write {error.filename}: {error.strerror}") from error
    typer.echo(f"Drew {sum(map(len, families.values()))} games in {folder / 'gallery.md'}")


def _section(family: str, games: list[GameInfo]) -> str:
    cells = [
        f'<td align="center"><img src="gallery/{info.id}.svg" width="200" alt="">'
        f"<br>{escape(info.name)}<br><code>{info.id}</code></td>\n"
        for info in games
    ]
    rows = ["".join(cells[first : first + _COLUMNS]) for first in range(0, len(cells), _COLUMNS)]
    table = "".join(f"<tr>\n{row}</tr>\n" for row in rows)
    return f"## {family[:1].upper()}{family[1:]}\n\n<table>\n{table}</table>\n"
