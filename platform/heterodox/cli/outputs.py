"""A command's output may replace an earlier one of its kind, and never any other file."""

import re
from pathlib import Path

from heterodox.errors import HeterodoxError

#: How an SVG file begins: perhaps a declaration, comments and a doctype, and then its element.
SVG = r"(?:\s*<[?!][^>]*>)*\s*<svg\b"


def write_output(path: Path, text: str, kind: str, opening: str) -> None:
    """`opening` is a pattern that matches the start of any file of this `kind`."""
    if path.is_file():
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            start = file.read(4096)
        if start and not re.match(opening, start):
            raise HeterodoxError(f"{path} exists and is not {kind}, so it is left alone")
    path.write_text(text, encoding="utf-8")
