"""Reads the values of keys. What Fairy-Stockfish would misread in silence is refused."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.files.checking import LARGEST

FILES, RANKS = "abcdefghijkl", 10
#: Cells as (file, rank), each from 1, on the largest board that the format has.
Cells = frozenset[tuple[int, int]]
EVERYWHERE: Cells = frozenset(
    (file, rank) for file in range(1, len(FILES) + 1) for rank in range(1, RANKS + 1)
)
#: In place of a piece's type: any man.
ANY = "*"
#: It is given the text, and the type of piece that each upper-case letter stands for.
Reader = Callable[[str, Mapping[str, str]], Any]

_CELLS = re.compile(r"([a-l*])(10|[1-9]|\*)")


def uncommented(text: str) -> str:
    return re.split(r"\s[#;]", text)[0].strip()


def word(*choices: str) -> Reader:
    def read(text: str, _: Mapping[str, str]) -> str:
        if text in choices:
            return text
        if uncommented(text) in choices:
            raise InvalidDefinition(
                "Fairy-Stockfish takes this comment for part of the value; give it its own line"
            )
        raise InvalidDefinition(f"this must be {' or '.join(choices)}, not {text!r:.40}")

    return read


def flag(text: str, types: Mapping[str, str]) -> bool:
    """The engine reads all but `true` as false, which is right for any spelling of `false`."""
    if uncommented(text).lower() == "false":
        return False
    if text != "true" and text.lower() == "true":
        raise InvalidDefinition(f"Fairy-Stockfish reads {text!r} as false; write true")
    return bool(word("true", "false")(text, types) == "true")


def _whole(text: str, least: int, most: int) -> int:
    text = uncommented(text)
    if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise InvalidDefinition(f"this must be a number from {least} to {most}, not {text!r:.40}")
    return int(text)


def number(text: str, _: Mapping[str, str]) -> int:
    return _whole(text, 0, LARGEST)


def rank(text: str, _: Mapping[str, str]) -> int:
    return _whole(text, 1, RANKS)


def file(text: str, _: Mapping[str, str]) -> int:
    if (letter := uncommented(text)) in list(FILES):
        return FILES.index(letter) + 1
    if letter.isalpha():
        raise InvalidDefinition(f"this must be a file from a to {FILES[-1]}, not {letter!r:.40}")
    return _whole(text, 1, len(FILES))


def plain(text: str, _: Mapping[str, str]) -> str:
    return uncommented(text)


def rights(text: str, _: Mapping[str, str]) -> str:
    if not re.fullmatch("-|[KQkq ]+", text := uncommented(text)):
        raise InvalidDefinition(f"this must be some of KQkq, or -, not {text!r:.40}")
    return text.strip("-")


def cells(text: str, _: Mapping[str, str]) -> Cells:
    found: set[tuple[int, int]] = set()
    for name in [] if uncommented(text) == "-" else uncommented(text).lower().split():
        if name == "**" or not (parts := _CELLS.fullmatch(name)):
            raise InvalidDefinition(
                f"{name!r:.20} is no cell: write e4, *4 for a rank or e* a file"
            )
        found |= {
            (x, y)
            for x, y in EVERYWHERE
            if parts[1] in ("*", FILES[x - 1]) and parts[2] in ("*", str(y))
        }
    return frozenset(found)


def _type_of(letter: str, types: Mapping[str, str]) -> str:
    if letter.upper() not in types:
        raise InvalidDefinition(f"no piece has the letter {letter!r}")
    return types[letter.upper()]


def men(text: str, types: Mapping[str, str]) -> tuple[str, ...]:
    letters = "".join(uncommented(text).split())
    return () if letters == "-" else tuple(_type_of(letter, types) for letter in letters)


def men_or_all(text: str, types: Mapping[str, str]) -> tuple[str, ...]:
    return men(uncommented(text).replace(ANY, ""), types) + (ANY,) * (ANY in uncommented(text))


def man(text: str, types: Mapping[str, str]) -> str:
    """The format does not tell none from any, so which is meant depends on the key."""
    found = men_or_all(text, types) or (ANY,)
    if len(found) > 1:
        raise InvalidDefinition(f"this takes one piece's letter, not {text!r:.40}")
    return found[0]


def _pairs(text: str, example: str) -> list[tuple[str, str]]:
    pair = r"\s*([A-Za-z])\s*:\s*([0-9]+|[A-Za-z-])"
    text = uncommented(text)
    if text != "-" and not re.fullmatch(f"(?:{pair})*", text):
        raise InvalidDefinition(f"write pairs such as {example}, not {text!r:.40}")
    return re.findall(pair, text)


def limits(text: str, types: Mapping[str, str]) -> dict[str, int]:
    return {_type_of(a, types): number(b, types) for a, b in _pairs(text, "q:1 r:2")}


def promotions(text: str, types: Mapping[str, str]) -> dict[str, str | None]:
    pairs = _pairs(text, "p:g s:g")
    return {_type_of(a, types): None if b == "-" else _type_of(b, types) for a, b in pairs}
