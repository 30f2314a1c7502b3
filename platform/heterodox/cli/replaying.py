"""The command that checks and converts game records."""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, BinaryIO

import typer
from rich.console import Console
from rich.progress import Progress

from heterodox import records
from heterodox.cli.common import AsJson, print_json
from heterodox.errors import HeterodoxError, did_you_mean
from heterodox.protocol import Json
from heterodox.records import Record, RecordFormat
from heterodox.site import installed_plugins
from heterodox.system import plugins
from heterodox.system.text import printable

#: Where no bar can be drawn, progress is a line after this many games.
_GAMES_A_LINE = 10_000


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="- is standard input.")],
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="Print the games in this format.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The files' encoding, such as gbk or big5.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check game records against the rules. A bad game is reported, and the rest are still read."""
    offered = plugins.answers(installed_plugins().hook.heterodox_record_formats)
    formats = [each for answer in offered for each in answer]
    names = [each.name for each in formats]
    if to is not None and (to := to.lower()) not in names:
        hint = did_you_mean(to, names) or f"; there are {', '.join(names)}"
        raise HeterodoxError(f"there is no format {to!r:.40}{hint}")
    failed, lost = False, Counter[str]()
    for file in files:
        where = f"{file}: " if len(files) > 1 else ""
        for line in _lines(file, formats, encoding, to):
            failed = failed or "error" in line
            lost.update(line.get("lost", ()))
            if as_json:
                print_json(line)
            else:
                _show(line, where)
    for what, games in lost.items():
        _warn(f"{to} cannot hold {what}: left out of {games} game{'s' * (games > 1)}")
    raise typer.Exit(failed)


def _show(line: Json, where: str) -> None:
    if "error" in line:
        _warn(where + line["error"])
    elif "text" in line:
        # A record is UTF-8, whatever the console speaks.
        typer.echo(line["text"].encode(errors="replace"), nl=False)
    else:
        summary = "game {number}: {game}, {plies} plies, {}, {position}"
        print(printable(where + summary.format(line["result"] or "no result", **line)), flush=True)


def _warn(text: str) -> None:
    print(printable(f"heterodox: {text}"), file=sys.stderr)


def _lines(
    file: Path, formats: Sequence[RecordFormat], encoding: str | None, to: str | None
) -> Iterator[Json]:
    number = 0
    try:
        with ExitStack() as stack:
            found = records.stream(_opened(file, stack), formats, encoding)
            for number, record in enumerate(found, 1):
                yield _line(record, number, formats, to)
                if not number % _GAMES_A_LINE and not sys.stderr.isatty():
                    _warn(f"{file}: {number} games so far")
    except (OSError, HeterodoxError) as error:
        where = f"{file}: after game {number}" if number else file
        yield {"error": f"{where}: {error.strerror if isinstance(error, OSError) else error}"}
        return
    if not number:
        yield {"error": f"{file}: there is no game in this file"}


def _opened(file: Path, stack: ExitStack) -> BinaryIO:
    if file == Path("-"):
        return sys.stdin.buffer
    # On a terminal the games' own lines show the progress.
    if sys.stdout.isatty() or not sys.stderr.isatty() or not file.is_file():
        return stack.enter_context(file.open("rb"))
    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    return stack.enter_context(stack.enter_context(bar).open(file, "rb", description="Replaying"))


def _line(
    record: Record | HeterodoxError, number: int, formats: Sequence[RecordFormat], to: str | None
) -> Json:
    try:
        if isinstance(record, HeterodoxError):
            raise record
        end, converted = _converted(record, formats, to) if to else (records.replay(record), {})
    except HeterodoxError as error:
        hint = "; if the file is not Unicode, give its --encoding" * _is_garbled(error.message)
        return {"error": f"game {number}: {error}{hint}", "number": number}
    line = {"game": end.game.info.id, "plies": end.plies, "position": end.game.position()}
    return {**line, "result": end.result, "number": number, **converted}


def _is_garbled(message: str) -> bool:
    """Whether it quotes a move that has the marks of being read in the wrong encoding."""
    return bool(re.search(r"ply \d+ \([^)]*[\xa1-\xff\ufffd]", message))


def _converted(
    record: Record, formats: Sequence[RecordFormat], name: str
) -> tuple[records.Replay, Json]:
    resolved = records.resolve(record)
    chosen = records.choose_format(name, resolved.record.game, formats)
    text = chosen.write(resolved.record)
    return resolved.end, {"text": text, "lost": records.losses(resolved.record, chosen, text)}
