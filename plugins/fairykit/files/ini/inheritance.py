"""Gives each section its parent: an earlier section, or one of the format's built-in variants."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from attrs import evolve

from boardkit.errors import InvalidDefinition
from fairykit.files.checking import unknown
from fairykit.files.ini.sections import Section, read_sections
from fairykit.files.ini.settings import Settings


@cache
def _table() -> dict[str, Section]:
    text = files(__package__).joinpath("built_in.ini").read_text(encoding="utf-8")
    return {section.name: section for section in read_sections(text)}


def built_in_names() -> list[str]:
    return [name for name in _table() if not name.startswith("_")]


@cache
def _built_in(name: str) -> Settings:
    section = _table()[name]
    values = section.values.copy()
    traits = frozenset(values.pop("traits", "").split())
    settings = (_built_in(section.parent) if section.parent else Settings()).changed(values)
    return evolve(settings, traits=settings.traits | traits)


def settled(sections: Iterable[Section]) -> Iterator[tuple[Section, Settings | str]]:
    """Each section with its settings, or with the reason why it has none."""
    earlier: dict[str, Settings | str] = {}
    built_in = set(built_in_names())
    for section in sections:
        found: Settings | str
        try:
            _check_heading(section, built_in, earlier)
            found = _parent(section.parent, built_in, earlier).changed(section.values)
        except InvalidDefinition as error:
            found = error.message
        earlier.setdefault(section.name, found)
        yield section, found


def _check_heading(
    section: Section, built_in: set[str], earlier: dict[str, Settings | str]
) -> None:
    if section.mistake:
        raise InvalidDefinition(section.mistake)
    if not section.name:
        raise InvalidDefinition("the section has no name")
    if section.name in built_in or section.name in earlier:
        holder = "a built-in variant" if section.name in built_in else "an earlier section"
        raise InvalidDefinition(
            f"{holder} has this name, so Fairy-Stockfish would skip the section; rename it"
        )


def _parent(name: str, built_in: set[str], earlier: dict[str, Settings | str]) -> Settings:
    if not name:
        return Settings()
    if name in built_in:
        return _built_in(name)
    if name not in earlier:
        raise unknown("earlier section or built-in variant", name, sorted(built_in))
    if isinstance(parent := earlier[name], str):
        cause = parent.rpartition(" is refused: ")[2]
        raise InvalidDefinition(f"its parent {name!r:.60} is refused: {cause}")
    return parent
