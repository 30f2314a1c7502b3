"""The backup file: JSON lines, being a header, an item a line, and a checksum of them all."""

import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import orjson

from heterodox.errors import HeterodoxError
from heterodox.store import Item, Key

FORMAT = 1
_HEADER = b'{"heterodox_backup":%d}\n' % FORMAT
_GZIP = b"\x1f\x8b"


class BadBackup(HeterodoxError):
    code = "bad_backup"


def write(path: Path, items: Iterable[Item]) -> int:
    """Count the items. An earlier file of this name stays until the new one is whole."""
    digest, count = sha256(), 0
    # A temporary file is readable by its owner alone, as one with password hashes should be.
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as raw:
        try:
            zipped = path.suffix == ".gz"
            with gzip.GzipFile("", "wb", 6, raw) if zipped else nullcontext(raw) as file:
                file.write(_HEADER)
                for item in items:
                    line = _line([*item.key, item.data, item.due, item.expires])
                    file.write(line)
                    digest.update(line)
                    count += 1
                file.write(_line({"items": count, "sha256": digest.hexdigest()}))
            raw.flush()
            os.fsync(raw.fileno())
            Path(raw.name).replace(path)
        finally:
            Path(raw.name).unlink(missing_ok=True)
    return count


def _line(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)


def read(path: Path) -> Iterator[Item]:
    """The items. Damage may be found only at the end, so read them all before using any."""
    digest, lines = sha256(), _lines(path)
    _check_header(path, next(lines, b""))
    for number, line in enumerate(lines, 2):
        match _parsed(line):
            case [str(pk), str(sk), dict(data), due, expires]:
                digest.update(line)
                yield Item(Key(pk, sk), data, 0, due, expires)
            case {"sha256": checksum}:
                if checksum != digest.hexdigest() or any(rest.strip() for rest in lines):
                    raise BadBackup(f"{path} is damaged: its checksum does not match")
                return
            case _:
                raise BadBackup(f"{path} is damaged at line {number}")
    raise BadBackup(f"{path} is cut short")


def may_replace(path: Path) -> bool:
    """Whether a file is empty or an earlier backup, and not, say, the database itself."""
    return path.is_file() and next(_lines(path), None) in (None, _HEADER)


def _check_header(path: Path, line: bytes) -> None:
    match _parsed(line):
        case {"heterodox_backup": int(found)}:
            if found > FORMAT:
                raise BadBackup(f"{path} has format {found}; this release reads up to {FORMAT}")
        case _:
            raise BadBackup(f"{path} was not written by `heterodox export`")


def _parsed(line: bytes) -> Any:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        return None


def _lines(path: Path) -> Iterator[bytes]:
    with path.open("rb") as raw:
        try:
            for line in gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP) else raw:
                # A copy made as text on Windows has other line ends, but the same content.
                yield line.replace(b"\r\n", b"\n")
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise BadBackup(f"{path} is damaged: {error}") from error
