"""Reads a file of records, in whichever format its content shows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import chain, islice
from typing import BinaryIO

from heterodox.records.formats import RecordFormat
from heterodox.records.model import BadRecord, Record
from heterodox.system.text import blocks, decode


def read(
    data: bytes, formats: Sequence[RecordFormat], encoding: str | None = None
) -> Iterator[Record | BadRecord]:
    """The games of a file, in the first format that recognises its content."""
    return stream(BytesIO(data), formats, encoding)


def stream(
    file: BinaryIO, formats: Sequence[RecordFormat], encoding: str | None = None
) -> Iterator[Record | BadRecord]:
    """`read` for an open file, which a format that can `stream` never holds whole."""
    rest = _checked(blocks(file, encoding), encoding)
    head = list(islice(rest, 1))
    for each in formats:
        if not each.stream:
            head += rest
        text = "".join(_texts(head, each))
        if each.recognises(text):
            whole = chain([text], _texts(rest, each))
            return iter(each.stream(whole) if each.stream else each.read(text))
    names = ", ".join(sorted(each.name for each in formats)) or "none is installed"
    raise BadRecord(f"this is not a game record in a known format ({names})")


def _checked(found: Iterator[bytes], encoding: str | None) -> Iterator[bytes]:
    try:
        yield from found
    except LookupError:
        raise BadRecord(f"there is no text encoding {encoding!r:.40}") from None
    except UnicodeError as error:
        raise BadRecord(f"the file is not in {encoding or 'one encoding'}: {error}") from None


def _texts(found: Iterable[bytes], chosen: RecordFormat) -> Iterator[str]:
    # Files that were pasted together have their marks of a start and an end in the middle.
    return (re.sub("[\ufeff\x1a]", "", decode(block, chosen.legacy_encoding)) for block in found)
