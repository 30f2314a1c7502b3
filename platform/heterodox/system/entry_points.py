"""Reads the entry points of installed distributions.

`importlib.metadata` does the same, but importing and running it is a tenth of a cold start.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from importlib import import_module
from typing import Any, NamedTuple

from heterodox.protocol.hooks import PROJECT

_CHUNK = 1 << 16


class EntryPoint(NamedTuple):
    name: str
    #: `module` or `module:attribute`.
    value: str
    #: Its distribution's metadata.
    folder: str = ""

    def load(self) -> Any:
        module, _, attribute = self.value.partition("[")[0].replace(" ", "").partition(":")
        return reduce(getattr, filter(None, attribute.split(".")), import_module(module))

    @property
    def distribution(self) -> str:
        return _project(self.folder.rpartition("/")[2])

    def version(self) -> str:
        metadata = _read(f"{self.folder}/METADATA") or _read(f"{self.folder}/PKG-INFO")
        stated = metadata.partition(b"\nVersion:")[2].split(maxsplit=1)
        in_name = self.folder.rpartition("/")[2].rpartition(".")[0].split("-")[1:]
        return stated[0].decode(errors="replace") if stated else next(iter(in_name), "0")


def entry_points(group: str, name: str | None = None) -> list[EntryPoint]:
    """Those of a group, ours first. Asking for one name spares parsing all the others."""
    folders = _distributions()
    found: list[EntryPoint] = []
    telltale = (name or group).encode(errors="replace")
    for folder in filter(None, [folders.pop(PROJECT, None), *folders.values()]):
        if telltale in (data := _read(f"{folder}/entry_points.txt")):
            pairs = _section(data.decode(errors="replace"), group)
            found += [EntryPoint(*pair, folder) for pair in pairs if name in (None, pair[0])]
    return found


def installation() -> tuple[object, ...]:
    """A value that changes when a distribution is installed or removed."""
    changed = []
    for folder in sys.path:
        with suppress(OSError):
            changed.append((folder, os.stat(folder or ".").st_mtime_ns))  # noqa: PTH116
    return tuple(changed)


def _distributions() -> dict[str, str]:
    """The metadata folders. Of two with one name, the first counts."""
    found: dict[str, str] = {}
    for folder in (each or "." for each in sys.path):
        with suppress(OSError):
            for name in sorted(os.listdir(folder)):  # noqa: PTH208  (pathlib is much slower)
                if name.endswith((".dist-info", ".egg-info")):
                    found.setdefault(_project(name), f"{folder}/{name}")
    return found


def _project(folder_name: str) -> str:
    escaped = folder_name.rpartition(".")[0].partition("-")[0]
    return escaped.replace(".", "-").replace("_", "-").lower()


def _read(path: str) -> bytes:
    """Without a file object, which would double the cost of each distribution."""
    try:
        descriptor = os.open(path, os.O_RDONLY)
    except OSError:
        return b""
    try:
        data = os.read(descriptor, _CHUNK)
        if len(data) == _CHUNK:
            data += os.read(descriptor, os.fstat(descriptor).st_size)
        return data
    finally:
        os.close(descriptor)


def _section(text: str, group: str) -> Iterator[tuple[str, str]]:
    inside = False
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            inside = line == f"[{group}]"
        elif inside and "=" in line and not line.startswith("#"):
            name, _, value = line.partition("=")
            yield name.rstrip(), value.lstrip()
