"""From the text of a `variants.ini` to its sections, each with its keys as typed."""

import re
from collections.abc import Iterator

from boardkit.errors import InvalidDefinition
from fairykit.files.keys import KEYS

_HEADING = re.compile(r"\[([^\[\]:]*)(?::([^\[\]]*))?\]\s*(?:[#;].*)?")
_KEY = re.compile(r"[A-Za-z][A-Za-z0-9]*\s*=")


class Section:
    def __init__(self, name: str, parent: str = "", mistake: str = "") -> None:
        self.name, self.parent = name, parent
        self.values: dict[str, str] = {}
        #: The first thing wrong with its lines. It spoils no other section.
        self.mistake = mistake


def is_ini(text: str) -> bool:
    """Whether a definition begins with a heading that no file in our own language would have."""
    lines = [line for _, line in lines_of(text)]
    first = next((line for line in lines if line[0] in "[{" or "=" in line), "")
    if not (heading := re.match(r"\[\s*([\w-]+)[\w .+-]*([]:])", first)):
        return False
    quoted = any(re.search("=\\s*[\"']", line) for line in lines)
    return heading[2] == ":" or not (quoted or heading[1] in KEYS)


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that say something. Files joined end to end keep each one's BOM."""
    for number, typed in enumerate(re.split(r"\r*\n|\r", text.rstrip("\x1a")), 1):
        line = typed.replace("\ufeff", "").replace("\xa0", " ").strip()
        if line and not line.startswith(("#", ";")):
            yield number, line


def read_sections(text: str) -> list[Section]:
    """As in Fairy-Stockfish, a key that is given twice has its last value."""
    sections: list[Section] = []
    for number, line in lines_of(text):
        if heading := _HEADING.fullmatch(line):
            sections.append(Section(heading[1].strip(), (heading[2] or "").strip()))
        elif line.startswith("["):
            mistake = f"line {number}: write a heading as [name] or [name:parent], not {line!r:.60}"
            sections.append(Section(re.split(r"[]:]", line[1:])[0].strip(), mistake=mistake))
        elif not sections:
            # A title may come first, but a rule there would be lost.
            if _KEY.match(line):
                raise InvalidDefinition(f"line {number}: {line!r:.60} comes before any [section]")
        elif "=" in line:
            key, _, value = line.partition("=")
            sections[-1].values[key.strip()] = value.strip()
        elif not sections[-1].mistake:
            sections[-1].mistake = f"line {number}: write key = value, not {line!r:.60}"
    if not sections:
        raise InvalidDefinition("there is no [section]: a variant begins as in [mine:chess]")
    return sections
