"""Turns the bytes of a file into text."""

from json import detect_encoding


def decode(data: bytes, legacy_encoding: str = "cp1252") -> str:
    """UTF-8 or UTF-16, and otherwise the encoding in which such files used to be saved."""
    from bs4 import UnicodeDammit  # Slow to import, and most processes read no file.

    return UnicodeDammit(data, [detect_encoding(data), legacy_encoding]).unicode_markup or ""
