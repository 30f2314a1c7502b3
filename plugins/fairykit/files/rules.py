"""The `rules` key: the toolkit's rules, one rule of a game, or all that a game changes."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.files import games
from fairykit.files.catalogue import RULES, rule_class
from fairykit.files.checking import amended, at, construct, settings_of, slug, typed_table, unknown
from fairykit.files.mixing import Mix, called
from fairykit.rule import Rule
from heterodox import registry
from heterodox.protocol import Json


def listed(value: Any) -> Iterator[tuple[str, Json]]:
    """Each name with its settings, from a name, a list, or a table of settings by name."""
    for entry in value if isinstance(value, list) else [value]:
        if isinstance(entry, str):
            yield entry, {}
        elif "name" in entry:
            name = typed_table({"name": entry["name"]}, {"name": str})["name"]
            yield name, {key: each for key, each in entry.items() if key != "name"}
        else:
            tables: Json = {name: _as_table(name, each) for name, each in entry.items()}
            yield from typed_table(tables, dict.fromkeys(tables, Json)).items()


def _as_table(name: str, value: Any) -> Any:
    """`stalemate = "loss"` gives the rule's first setting."""
    if isinstance(value, bool | dict) or slug(name) not in RULES:
        return {} if value is True else value
    first = next(iter(settings_of(rule_class(slug(name)))), None)
    return {first: value} if first else value


def add_rule(mix: Mix, name: str, settings: Json) -> None:
    game, colon, wanted = name.rpartition(":")
    wanted = slug(wanted)
    if colon:
        _borrow(mix, game, wanted, settings)
    elif wanted in RULES:
        with at(wanted):
            kind = rule_class(wanted)
            former = next((rule for rule in mix.rules.values() if isinstance(rule, kind)), None)
            fits = (
                former and settings and settings_of(kind).keys() <= settings_of(type(former)).keys()
            )
            mix.add(amended(former, settings) if former and fits else construct(kind, settings))
    elif own := _among(mix.rules.values(), wanted):
        with at(wanted):
            mix.add(amended(own, settings) if settings else own)
    elif games.is_game(name):
        with at(name):
            mix.blend(games.spec_of(name, settings))
    else:
        raise _no_such_rule(name)


def _borrow(mix: Mix, game: str, wanted: str, settings: Json) -> None:
    spec = games.parts_of(game)
    rule = _among(spec.rules, wanted)
    if rule is None:
        raise unknown(f"rule of {game} called", wanted, map(called, spec.rules))
    with at(f"{game}:{wanted}"):
        mix.add(amended(rule, settings) if settings else rule)


def drop_rule(mix: Mix, name: str) -> None:
    rule = _among(mix.rules.values(), slug(name)) or mix.rules.get(slug(name))
    if rule is None:
        raise unknown("rule in the base called", name, mix.rules)
    mix.drop(rule.name)


def _among(rules: Iterable[Rule], wanted: str) -> Rule | None:
    return next((rule for rule in rules if called(rule) == wanted), None)


def _no_such_rule(name: str) -> InvalidDefinition:
    if len(name.split()) > 4:
        return InvalidDefinition("this lists rules by name; their text goes under `about`")
    spellings: dict[str, str] = {each: each for each in (*RULES, *registry.ids())}
    for game, spec in games.every_spec():
        for rule in spec.rules:
            spellings.setdefault(called(rule), f"{game}:{called(rule)}")
    nearest = get_close_matches(slug(name[:64]), spellings, n=1)
    hint = f"; did you mean {spellings[nearest[0]]!r}?" if nearest else ""
    return InvalidDefinition(f"there is no rule {name!r:.60}{hint}")
