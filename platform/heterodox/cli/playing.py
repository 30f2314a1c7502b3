"""Commands that play games without storing them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from heterodox import registry
from heterodox.cli import common, terminal
from heterodox.cli.common import AsJson, GameName, Options, Position, SeedText, print_json
from heterodox.cli.outputs import SVG, write_output
from heterodox.errors import HeterodoxError, IllegalMove
from heterodox.protocol import Json, View, check_seat, playout
from heterodox.protocol.fence import show_status
from heterodox.site import installed_plugins
from heterodox.system import plugins
from heterodox.system.text import printable


def games(as_json: AsJson = False) -> None:
    """List the games."""
    found = registry.games()
    if as_json:
        from heterodox.web.games import show_info  # The web framework is slow to import.

        print_json({"games": [show_info(info) for info in found]})
        return
    table = Table("Id", "Name", "Family", "Seats", box=None, pad_edge=False)
    for info in found:
        table.add_row(*map(printable, (info.id, info.name, info.family)), str(info.seats))
    _console().print(table)


def play(
    game: GameName,
    moves: Annotated[list[str] | None, typer.Argument(metavar="[MOVE]...")] = None,
    position: Position = None,
    option: Options = None,
    seed: SeedText = None,
    viewer: Annotated[
        int | None, typer.Option(help="Show only what this seat knows, from its side.")
    ] = None,
    display: Annotated[str | None, typer.Option(help="Another way to draw the game.")] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a picture.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play moves and show the board."""
    with common.refusals_as_json(as_json):
        now = common.start(game, position, option, seed)
        for ply, text in enumerate(moves or (), 1):
            try:
                now = now.move(text)
            except IllegalMove as error:
                raise IllegalMove(error.code, f"ply {ply} ({text}): {error}") from error
        if viewer is not None:
            check_seat(now.info, viewer)
        view = now if viewer is None else now.view(viewer)
        render = view.render(viewer, display=display)
        if svg:
            write_output(svg, _picture(render), "a picture", SVG)
    if as_json:
        state = {"state": now.dump()} if view is now else {}
        facts = {"position": view.position(), "status": show_status(view.status), "render": render}
        print_json({"game": now.info.id, **facts, **state})
    else:
        for line in (*terminal.draw(render), "", *map(printable, _sidebar(view))):
            _console().print(line, soft_wrap=True)


def perft(
    game: GameName,
    depth: Annotated[int, typer.Argument(min=0)],
    position: Position = None,
    option: Options = None,
    seed: SeedText = None,
    divide: Annotated[bool, typer.Option("--divide", help="Count after each first turn.")] = False,
    as_json: AsJson = False,
) -> None:
    """Count the sequences of DEPTH turns."""
    with common.refusals_as_json(as_json):
        start = common.start(game, position, ["auto_draw=false", *(option or ())], seed)
    firsts = start.moves() if divide and depth else ()
    counts = {text: playout.perft(start.move(text), depth - 1) for text in firsts}
    nodes = sum(counts.values()) if counts else playout.perft(start, depth)
    if as_json:
        answer: Json = {"game": start.info.id, "depth": depth, "nodes": nodes}
        print_json(answer | ({"divide": counts} if divide else {}))
    else:
        print(*(printable(f"{text}: {n}") for text, n in counts.items()), nodes, sep="\n")


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def _picture(render: Json) -> str:
    hook = installed_plugins().hook.heterodox_picture
    picture: str | None = next(plugins.answers(hook, render=render), None)
    if picture is None:
        raise HeterodoxError("no plugin can draw this picture")
    return picture


def _sidebar(view: View) -> Iterator[str]:
    status, last, names = view.status, view.last(), view.info.seat_names
    if last:
        told = (last.san or last.move or "(unseen)", *last.announcements)
        yield f"Last move: {'; '.join(told)}"
    yield from (f"{label}: {text}" for label, text in status.lines)
    if status.outcome:
        yield f"Result: {status.outcome.result} by {status.outcome.reason}"
    else:
        yield f"To move: {', '.join(names[seat] for seat in sorted(status.to_move))}"
    yield f"Position: {view.position()}"
