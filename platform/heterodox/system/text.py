"""Turns the bytes of a file into text, and text into what is safe to show."""

import re
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from json import detect_encoding
from typing import Any

#: What steers a terminal, ends a line or turns the direction of writing.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_BLOCK = 1 << 17


def printable(text: str) -> str:
    """One line, in which each control character is spelt out."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def decode(data: bytes, legacy_encoding: str = "cp1252") -> str:
    """UTF-8 or UTF-16, and otherwise the encoding in which such files used to be saved."""
    from bs4 import UnicodeDammit  # Slow to import, and most processes read no file.

    return UnicodeDammit(data, [detect_encoding(data), legacy_encoding]).unicode_markup or ""


def blocks(file: Any, encoding: str | None = None) -> Iterator[bytes]:
    """A binary file in runs of whole lines that end in `\\n`, each ready for `decode`."""
    buffered = BufferedReader(file)
    # Unless the encoding is named, bytes that are not Unicode pass through as they are.
    errors = "strict" if encoding else "surrogateescape"
    lines = TextIOWrapper(buffered, encoding or detect_encoding(buffered.peek(4)[:4]), errors)
    while block := lines.readlines(_BLOCK):
        yield "".join(block).encode("utf-8", "surrogateescape")
