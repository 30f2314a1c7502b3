"""`heterodox convert`: a variant file for each section of a `variants.ini`."""

from pathlib import Path
from typing import Annotated

import typer

from heterodox import HeterodoxError
from heterodox.cli import AsJson, print_json, refusals_as_json

File = Annotated[Path, typer.Argument(help="A variants.ini of Fairy-Stockfish.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the variant files.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that differ.")]


def add(app: typer.Typer) -> None:
    app.command()(convert)


def convert(file: File, out: Out, force: Force = False, as_json: AsJson = False) -> None:
    """Turn each section of a variants.ini into a variant file."""
    from fairykit.files.converting import convert_file

    refused = False
    with refusals_as_json(as_json):
        try:
            sections = convert_file(file)
            out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise HeterodoxError(f"{error.filename}: {error.strerror}") from None
        for each in sections:
            error_text = each.error or _write(out / each.file, each.text, force)
            refused |= bool(error_text)
            key, value = ("error", error_text) if error_text else ("file", str(out / each.file))
            if as_json:
                print_json({"id": each.section, key: value})
            else:
                print(_printable(f"{each.section}: {'refused: ' * bool(error_text)}{value}"))
    if refused:
        raise typer.Exit(1)


def _write(path: Path, text: str, force: bool) -> str:
    """Returns why it could not."""
    try:
        with path.open("wb" if force else "xb") as new:
            new.write(text.encode())
    except FileExistsError:
        if not path.is_file() or path.read_bytes() != text.encode():
            return f"{path} is there already, and differs; move it, or give --force"
    except OSError as error:
        return f"{path}: {error.strerror}"
    return ""


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
