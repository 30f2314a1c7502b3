"""What a release's docs showed must keep working. Never edit or regenerate a release's files."""

import json
from pathlib import Path

import pytest

from heterodox.site import installed_plugins
from tests.promises.surface import broken_calls, commands, resolve, signature
from tests.support.openapi import operations

RELEASED = json.loads((Path(__file__).with_name("e558f0f") / "surface.json").read_text())


def split(parameters):
    return parameters.split(", ") if parameters else []


@pytest.mark.parametrize(("name", "parameters"), RELEASED["names"].items(), ids=RELEASED["names"])
def test_a_documented_name_is_there_and_takes_the_same_calls(name, parameters):
    found = resolve(name)
    if parameters is not None:
        assert broken_calls(split(parameters), signature(found)) == []


@pytest.mark.parametrize(("name", "arguments"), RELEASED["hooks"].items(), ids=RELEASED["hooks"])
def test_a_hook_still_offers_its_arguments(name, arguments):
    assert set(arguments) <= set(getattr(installed_plugins().hook, name).spec.argnames)


@pytest.mark.parametrize(("name", "then"), RELEASED["commands"].items(), ids=RELEASED["commands"])
def test_a_command_takes_the_same_arguments_and_flags(name, then):
    now = commands()[name]
    assert len(now["arguments"]) >= len(then["arguments"])
    assert now["arguments"].count("required") <= then["arguments"].count("required")
    assert set(now["flags"]) >= set(then["flags"])
    assert set(now["required"]) <= set(then["required"])


def test_every_route_is_still_served():
    """Another test holds the OpenAPI document equal to what is served."""
    assert set(RELEASED["routes"]["api"]) <= {" ".join(key) for key in operations()}


@pytest.mark.parametrize(
    ("current", "faults"),
    [
        ("a, b=1, *, c=None", []),
        ("a=0, b=1, c=None, d=2", []),
        ("b, a, *, c=None", ["a has moved", "b=1 has moved", "b is newly required"]),
        ("a, b=2, *, c=None", ["b=1 has moved"]),
        ("a, *, b=1, c=None", ["b=1 has moved"]),
        ("a, b=1", ["c=None is gone"]),
        ("a, b=1, *, c=None, d", ["d is newly required"]),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(current, faults):
    assert broken_calls(split("a, b=1, *, c=None"), split(current)) == faults
