"""From a definition to its game."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import Any
from unicodedata import normalize

import orjson
from attrs import evolve

from boardkit.errors import InvalidDefinition
from fairykit.files import arrays, fitting, games
from fairykit.files.assembling import mixed
from fairykit.files.checking import at
from fairykit.files.heeding import unheeded
from fairykit.files.ini.sections import is_ini
from fairykit.files.keys import check_top
from fairykit.files.limits import Limits
from fairykit.files.mixing import Mix
from fairykit.files.proving import blaming_only, prove_men, prove_start
from fairykit.files.reading import parse
from fairykit.play.spec import Spec
from fairykit.variant import Variant
from heterodox import HeterodoxError, spend
from heterodox.protocol import Json
from heterodox.protocol.budget import allowance
from heterodox.system.text import decode


def load(path: str | PathLike[str]) -> Variant:
    """The game in a file. Its id is the file's name, unless it gives one."""
    path = Path(path)
    with at(path.name):
        return build(decode(path.read_bytes()), _id_for(path))


def _id_for(path: Path) -> str:
    return id_from(Path(path.name.lower().removesuffix(".txt")).stem)


def id_from(name: str) -> str:
    unaccented = normalize("NFKD", name).lower().encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", unaccented)) or "variant"


def build(
    definition: str | Mapping[str, Any], id: str | None, limits: Limits | None = None
) -> Variant:
    """The game that this text or data defines, or `InvalidDefinition` with the key and cause."""
    variant, complaint = examine(definition, id, limits)
    if complaint:
        raise InvalidDefinition(complaint)
    return variant


def examine(
    definition: str | Mapping[str, Any], id: str | None, limits: Limits | None
) -> tuple[Variant, str]:
    """A game that can be played, and the first thing in its definition that it does not heed.

    A definition that has neither an id nor a name is named for its base.
    """
    if limits:
        text = definition if isinstance(definition, str) else orjson.dumps(definition).decode()
        limits.hold("characters", len(text), "characters")
    if isinstance(definition, str) and is_ini(definition):
        from fairykit.files.ini.translation import only_game  # Few processes meet the format.

        translation = only_game(definition)
        with translation.blaming():
            return build(translation.definition, id, limits), ""
    given = parse(definition) if isinstance(definition, str) else definition
    keys = {key: value for key, value in given.items() if value is not None}
    check_top(keys)
    with allowance(limits.work) if limits else nullcontext(), blaming_only(keys):
        mix = mixed(keys, limits)
        with _as_a_misfit():
            variant = _declared(keys, id, mix.base, _arrayed(keys, mix, limits))
            with at("array"):
                prove_start(variant)
            return variant, next(unheeded(keys, mix, variant.referee()), "")


def declare(keys: Json, id: str) -> Variant:
    """What `build` gives, without its trials, for a definition that is known to pass them."""
    mix = mixed(keys, None)
    start = arrays.start_from(keys, mix.dealer, arrays.reader(mix.spec()))
    return _declared(keys, id, mix.base, mix.spec()._replace(start=start))


def _arrayed(keys: Json, mix: Mix, limits: Limits | None) -> Spec:
    with at("rules"):
        mix.check_company()
        referee = arrays.reader(mix.spec())
    reaches = prove_men(referee, limits)
    start = arrays.start_from(keys, mix.dealer, referee)
    with at("array"):
        array = referee.fen.men_of(start)
    with at("castling"):
        if fitting.follow_kings(mix, keys.get("castling"), array):
            start = arrays.start_from(keys, mix.dealer, arrays.reader(mix.spec()))
    if limits:
        men = [man for man in array if man]
        limits.hold("men", len(men), "men in the array")
        spend(sum(reaches[man.kind.letter] for man in men) // 2)
    return mix.spec()._replace(start=start)


def _declared(keys: Json, id: str | None, base: Spec, spec: Spec) -> Variant:
    id, name = keys.get("id", id), " ".join(keys.get("name", "").split())
    variant = Variant(
        id or "variant",
        name=name or ("" if id else f"Variant of {_base_name(keys)}"),
        summary=" ".join(keys.get("summary", "").split()) or _summary(keys, base, spec),
        about=keys.get("about", "").strip() or _rules_text(keys, spec),
        credit=keys.get("credit", "").strip(),
        family=keys.get("family", "other"),
        aliases=tuple(keys.get("aliases", ())),
        **spec._asdict(),
    )
    if "base" in keys:
        variant.info = evolve(variant.info, base=games.variant_named(keys["base"]).info.id)
    return variant


def _base_name(keys: Json) -> str:
    return games.variant_named(keys["base"]).info.name if "base" in keys else "Chess"


def _summary(keys: Json, base: Spec, spec: Spec) -> str:
    from fairykit.files.describe.changes import summary_of

    return summary_of(keys, _base_name(keys), base, spec)


def _rules_text(keys: Json, spec: Spec) -> str:
    """For a definition that has none: the rules in force, and then its base's own words."""
    from fairykit.files.describe import sheet_of

    with at("array"):
        paragraphs = list(sheet_of(arrays.referee_of(spec)).paragraphs())
    if "base" in keys:
        base = games.variant_named(keys["base"]).info
        paragraphs += [
            f"Based on {base.name}, whose rules hold where these are silent:",
            base.rules,
        ]
    return "\n\n".join(paragraphs)


@contextmanager
def _as_a_misfit() -> Iterator[None]:
    """A game's own rule takes its board and men for granted, and may trip over others."""
    try:
        yield
    except HeterodoxError:
        raise
    except (ArithmeticError, AssertionError, AttributeError, LookupError, ValueError) as error:
        raise InvalidDefinition(f"rules: they do not fit this board and men: {error!r}") from error
