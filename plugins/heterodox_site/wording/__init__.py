"""The catalogue of all that the page and the mails say."""

import tomllib
from functools import cache
from importlib.resources import files

from heterodox.protocol import Json


@cache
def catalogue() -> Json:
    merged: Json = {}
    for file in sorted(files(__package__).iterdir(), key=str):
        if file.name.endswith(".toml"):
            merged = _over(merged, tomllib.loads(file.read_text("utf-8")))
    return merged


def _over(base: Json, given: Json) -> Json:
    return base | {
        key: _over(base[key], value) if isinstance(base.get(key), dict) else value
        for key, value in given.items()
    }
