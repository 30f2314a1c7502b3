"""The schema and the reference pages say what the loader does."""

import json
import re
import tomllib

import pytest
from jsonschema import Draft202012Validator

from fairykit import Rule
from fairykit.files import Limits, build
from fairykit.files.catalogue import RULES
from tests.support.definitions import mistake
from tests.support.outside import ROOT

SCHEMA = json.loads((ROOT / "schemas/variant.json").read_text())
FILES_PAGE = (ROOT / "docs/variant-files.md").read_text()
RULES_PAGE = (ROOT / "docs/rules.md").read_text()


def test_the_schema_describes_every_key_and_setting():
    Draft202012Validator.check_schema(SCHEMA)
    tables = [SCHEMA, *(each for each in SCHEMA["$defs"].values() if "properties" in each)]
    assert len(tables) > len(RULES)
    keys = (item for table in tables for item in table["properties"].items())
    assert [key for key, form in keys if "const" not in form and not form["description"]] == []


@pytest.mark.parametrize("text", re.findall(r"```toml\n(.*?)```", FILES_PAGE, re.DOTALL))
def test_each_example_is_valid_and_playable(text):
    Draft202012Validator(SCHEMA).validate(tomllib.loads(text))
    assert any(build(text, "example", Limits()).start().moves())


@pytest.mark.parametrize(
    "definition",
    [
        {"colour": "red"},
        {"id": "A"},
        {"options": {}},
        {"board": 8},
        {"board": {"width": 0}},
        {"board": {"file_seam": "round"}},
        {"pieces": {"N": 3}},
        {"pieces": {"N1": "W"}},
        {"pieces": {"N": {"value": -1}}},
        {"array": [8]},
        {"promotion": {"zone": 0}},
        {"castling": "no"},
        {"rules": [3]},
        {"rules": {"stalemate": "lose"}},
        {"rules": [{"name": "drops", "per_file": {"P": "one"}}]},
        {"hand": ["Q"]},
        {"rules": {"circe": False}},
        {"without": {}},
    ],
    ids=json.dumps,
)
def test_what_the_schema_refuses_the_loader_refuses(definition):
    assert not Draft202012Validator(SCHEMA).is_valid(definition)
    assert next(iter(definition)) in mistake(definition)


def test_each_point_and_limit_is_documented():
    points = [name for name in dir(Rule) if name[0] != "_" and callable(getattr(Rule, name))]
    assert [name for name in points if f"`{name}`" not in RULES_PAGE] == []
    limits = re.findall(r"\| ([0-9,]+) \|$", FILES_PAGE, re.MULTILINE)
    assert limits == [f"{limit:,}" for limit in Limits()]


@pytest.mark.parametrize("name", re.findall(r"^\| `([\w-]+:[\w-]+)`", RULES_PAGE, re.MULTILINE))
def test_each_games_rule_that_is_listed_can_be_named(name):
    rules = build({"rules": [name]}, "mine").spec.rules
    assert name.split(":")[1].replace("-", "") in [type(rule).__name__.lower() for rule in rules]
