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


class EntryPoint(NamedTuple):
    name: str
    #: `module` or `module:attribute`.
    value: str

    def load(self) -> Any:
        module, _, attribute = self.value.partition("[")[0].replace(" ", "").partition(":")
        return reduce(getattr, filter(None, attribute.split(".")), import_module(module))


def entry_points(group: str, *, only_ours: bool = False) -> list[EntryPoint]:
    """Ours come first, so that a newcomer cannot take over their names."""
    found = _distributions(PROJECT if only_ours else "")
    folders = [found.pop(PROJECT)] if PROJECT in found else []
    texts = map(_read, folders if only_ours else [*folders, *found.values()])
    return [entry for text in texts if group in text for entry in _section(text, group)]


def _distributions(prefix: str) -> dict[str, str]:
    """The metadata folders whose names begin so. Of two with one name, the first counts."""
    found: dict[str, str] = {}
    for folder in (each or "." for each in sys.path):
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208  (pathlib is much slower)
            for name in sorted([name for name in names if name.startswith(prefix)]):
                if name.endswith((".dist-info", ".egg-info")):
                    project = name.rpartition(".")[0].partition("-")[0].replace(".", "_")
                    found.setdefault(project.lower(), f"{folder}/{name}")
    return found


def _read(folder: str) -> str:
    try:
        with open(f"{folder}/entry_points.txt", "rb") as file:  # noqa: PTH123
            return file.read().decode(errors="replace")
    except OSError:
        return ""


def _section(text: str, group: str) -> Iterator[EntryPoint]:
    inside = False
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            inside = line == f"[{group}]"
        elif inside and "=" in line and not line.startswith("#"):
            name, _, value = line.partition("=")
            yield EntryPoint(name.rstrip(), value.lstrip())
