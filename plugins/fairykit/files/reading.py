"""From a definition's text to plain data, however it was typed."""

import json
import re
import tomllib
from typing import Any

from boardkit.errors import InvalidDefinition
from heterodox.protocol import Json

_PLACE = re.compile(r"at line (\d+)")


def parse(text: str) -> Json:
    """JSON if it begins with a brace or a comment such as people add to JSON, and else TOML."""
    text = re.sub(r"\r*\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    # Web pages and word processors hand out no-break spaces.
    text = text.replace("\xa0", " ")
    if not text.strip():
        raise InvalidDefinition("the definition is empty")
    try:
        if text.lstrip().startswith(("{", "//", "/*")):
            found: Json = json.loads(text, object_pairs_hook=_without_repeats)
            return found
        return tomllib.loads(text)
    except json.JSONDecodeError as error:
        raise InvalidDefinition(f"bad JSON: {error}{_quoted(text, error.lineno)}") from None
    except tomllib.TOMLDecodeError as error:
        line = int(place[1]) if (place := _PLACE.search(str(error))) else text.count("\n") + 1
        raise InvalidDefinition(f"bad TOML: {error}{_quoted(text, line)}") from None
    except InvalidDefinition:
        raise
    except (RecursionError, ValueError):
        raise InvalidDefinition("the definition nests too deep or has too long a number") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    table: Json = {}
    for key, value in pairs:
        if key in table:
            raise InvalidDefinition(f"the key {key!r:.40} is given twice")
        table[key] = value
    return table


def _quoted(text: str, number: int) -> str:
    line = text.split("\n")[number - 1].strip()
    if not line.isprintable():
        return f": {line!r:.80}"
    if re.search("[“”‘’]", line):
        return f": {line:.80} (use straight quotes)"
    if re.fullmatch(r"[\w.-]+\s*=\s*\[?\w[^\"']*", line):
        return f": {line:.80} (text goes in quotes)"
    return line and f": {line:.80}"
