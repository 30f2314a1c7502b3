"""How a definition differs from its base, in one line."""

from collections.abc import Iterator, Sequence

from fairykit.files import rules
from fairykit.files.describe.words import listed
from fairykit.play.spec import Spec
from heterodox.protocol import Json

_MOST_NAMED = 3
_SETTINGS = {
    "array": "another set-up",
    "hand": "pieces in hand",
    "promotion": "other rules of promotion",
    "castling": "other rules of castling",
}


def summary_of(keys: Json, base_name: str, base: Spec, spec: Spec) -> str:
    changes = list(_changes(keys, base, spec))
    return f"{base_name} with {listed(changes, 'and')}." if changes else f"Based on {base_name}."


def _changes(keys: Json, base: Spec, spec: Spec) -> Iterator[str]:
    if "board" in keys:
        yield f"a board of {len(spec.board.cells)} cells"
    known = {(kind.name, kind.moves) for kind in base.army if isinstance(kind.moves, str)}
    new = [
        kind.name
        for kind in spec.army
        if kind.letter in keys.get("pieces", ())
        if not isinstance(kind.moves, str) or (kind.name, kind.moves) not in known
    ]
    if new:
        yield _some("new piece", new)
    if added := [name for name, _ in rules.listed(keys.get("rules", []))]:
        yield _some("added rule", added)
    for key, words in _SETTINGS.items():
        if key in keys:
            yield f"no {key}" if keys[key] is False else words
    dropped = keys.get("without", [])
    for name in [dropped] if isinstance(dropped, str) else dropped:
        yield f"no {name.replace('-', ' ')}"


def _some(noun: str, names: Sequence[str]) -> str:
    names = list(dict.fromkeys(name.replace("-", " ") for name in names))
    if len(names) > _MOST_NAMED:
        return f"{len(names)} {noun}s"
    return f"the {noun}{'s' * (len(names) > 1)} {listed(names, 'and')}"
