"""Describes what a program can lean on, in the form in which a release's surface is kept."""

import inspect
import pkgutil

import typer

from heterodox.cli.app import _build

_VARIADIC = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}
_PLAIN = (type(None), bool, int, float, str)


def resolve(name):
    """The object at `module:dotted.name`. A field without a default stands for itself."""
    owner, _, last = name.rpartition(".")
    if ":" in owner:
        found = pkgutil.resolve_name(owner)
        annotated = {field for each in found.__mro__ for field in inspect.get_annotations(each)}
        return getattr(found, last, None) if last in annotated else getattr(found, last)
    return pkgutil.resolve_name(name)


def signature(found):
    """The parameters as text, with plain defaults and no types; None for what takes no call."""
    try:
        parameters = inspect.signature(found).parameters.values()
    except (TypeError, ValueError):
        return None
    spelt = []
    for each in parameters:
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in spelt):
            spelt.append("*")
        default = repr(each.default) if isinstance(each.default, _PLAIN) else "..."
        name = _VARIADIC.get(each.kind.name, "") + each.name
        spelt.append(name if each.default is each.empty else f"{name}={default}")
    return spelt


def broken_calls(released, current):
    """The ways in which a call that fitted the released parameters would now fail or differ."""
    (old_places, old_names), (places, names) = _parts(released), _parts(current)
    faults = [
        f"{each} has moved" for i, each in enumerate(old_places) if not _fits(each, places[i:][:1])
    ]
    faults += [f"{each} is gone" for each in old_names if not _fits(each, places + names)]
    faults += [
        f"{each} is newly required"
        for each in places + names
        if "=" not in each and "*" not in each and each not in released
    ]
    return faults


def _parts(parameters):
    star = next((i for i, each in enumerate(parameters) if each[0] == "*"), len(parameters))
    return parameters[:star], [each for each in parameters[star:] if each != "*"]


def _fits(released, candidates):
    """A required parameter may gain a default, and `*rest` may change its name."""
    if released[0] == "*":
        return any(each.count("*") == released.count("*") and each != "*" for each in candidates)
    return any(each == released or each.startswith(f"{released}=") for each in candidates)


def commands(group=None, path=()):
    """Whether each argument of each command is required, its flags, and the required flags."""
    group = group or typer.main.get_command(_build(None))
    found = {}
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            found |= commands(command, (*path, name))
            continue
        kinds = {"argument": [], "option": []}
        for each in command.params:
            kinds[each.param_type_name].append(each)
        found[" ".join((*path, name))] = {
            "arguments": [
                "required" if each.required else "optional" for each in kinds["argument"]
            ],
            "flags": [flag for each in kinds["option"] for flag in each.opts + each.secondary_opts],
            "required": [each.opts[0] for each in kinds["option"] if each.required],
        }
    return found
