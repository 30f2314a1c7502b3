"""From a `variants.ini` to a variant file for each of its sections."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import InlineTable

from fairykit.files.checking import at
from fairykit.files.definition import build, id_from
from fairykit.files.ini.inheritance import settled
from fairykit.files.ini.sections import Section, read_sections
from fairykit.files.ini.translation import translate
from heterodox import HeterodoxError
from heterodox.protocol import Json
from heterodox.system.text import decode


class Converted(NamedTuple):
    section: str
    #: The name and the text of its file, or else why it has none.
    file: str = ""
    text: str = ""
    error: str = ""


def convert_file(path: Path) -> Iterator[Converted]:
    """A file that is no `variants.ini` at all is refused at once."""
    with at(path.name):
        return convert(read_sections(decode(path.read_bytes())))


def convert(sections: Iterable[Section]) -> Iterator[Converted]:
    """Each file has been built from its text, so it will load."""
    owners: dict[str, str] = {}
    for section, settings in settled(sections):
        name, id = section.name, id_from(section.name)
        if isinstance(settings, str):
            yield Converted(name, error=settings)
        elif owners.setdefault(id, name) != name:
            yield Converted(name, error=f"the section {owners[id]!r:.60} has the same id, {id}")
        else:
            try:
                translation = translate(name, settings)
                with translation.blaming():
                    build(written := as_toml(translation.definition), id)
            except HeterodoxError as error:
                yield Converted(name, error=error.message)
            else:
                yield Converted(name, f"{id}.toml", written)


def as_toml(definition: Json) -> str:
    """A table for each key that is one, with a line for each of its entries."""
    document = tomlkit.document()
    for key, value in definition.items():
        is_table = isinstance(value, dict)
        document[key] = {name: _inline(each) for name, each in value.items()} if is_table else value
    return tomlkit.dumps(document)


def _inline(value: Any) -> Any:
    if not isinstance(value, Mapping):
        return value
    table: InlineTable = tomlkit.inline_table()
    table.update({key: _inline(each) for key, each in value.items()})
    return table
