"""Lays a site's own wording over the catalogue, and refuses what could not be shown."""

import re

from heterodox.errors import did_you_mean
from heterodox.protocol import Json

PLACEHOLDER = re.compile(r"\{(\w+)\}")
#: The plural forms of Unicode's CLDR.
_FORMS = ("zero", "one", "two", "few", "many", "other")
#: By section, what is filled in whether or not the English uses it.
_ALWAYS_GIVEN = {
    "errors": {"detail", "wait"},
    "link": {"site"},
    "mail": {"site"},
    "notice": {"site"},
}


class Mistake(Exception):
    pass


def overlaid(base: Json, given: Json, english: Json, path: str = "") -> Json:
    merged = dict(base)
    for name, entry in given.items():
        key = path + name
        # Any of the API's codes may be given a sentence.
        model = english.get(name, "" if path == "errors." else None)
        if model is None:
            raise Mistake(f"there is no entry {key}{did_you_mean(name, english)}")
        if isinstance(model, str):
            merged[name] = _text(key, entry, _placeholders(model))
        elif _is_plural(model):
            merged[name] = _plural(key, entry, _placeholders(*model.values()) | {"count"})
        elif isinstance(entry, dict):
            merged[name] = overlaid(base[name], entry, model, f"{key}.")
        else:
            raise Mistake(f"{key} must be a table, with entries such as {next(iter(model))}")
    return merged


def _is_plural(table: Json) -> bool:
    return "other" in table and all(name in _FORMS for name in table)


def _placeholders(*texts: str) -> set[str]:
    return {name for text in texts for name in PLACEHOLDER.findall(text)}


def _plural(key: str, entry: object, known: set[str]) -> Json:
    """A language has its own forms, so none is taken from another's."""
    forms = entry if isinstance(entry, dict) else {"other": entry}
    if not _is_plural(forms):
        raise Mistake(f"{key} needs the form other, and may also have {', '.join(_FORMS[:-1])}")
    return {form: _text(f"{key}.{form}", text, known) for form, text in forms.items()}


def _text(key: str, entry: object, known: set[str]) -> str:
    if not isinstance(entry, str) or not entry.strip():
        raise Mistake(f"{key} must be some text in quotes")
    allowed = known | _ALWAYS_GIVEN.get(key.partition(".")[0], set())
    for found in re.finditer(r"\{([^{}]*)\}|[{}]", entry):
        if found[1] not in allowed:
            listed = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
            raise Mistake(f"{key} has {found[0]}, which is not one of its placeholders: {listed}")
    if "link" in known - _placeholders(entry):
        raise Mistake(f"{key} is of no use without its {{link}}")
    return entry
