"""The schema and the reference pages say what the loader does."""

import json
import re
import tomllib

import pytest
from jsonschema import Draft202012Validator

from fairykit import Rule
from fairykit.files import Limits, build
from fairykit.files.catalogue import BOARDS, RULES, board_class, rule_class
from fairykit.files.checking import settings_of
from fairykit.files.keys import KEYS, PIECE_KEYS
from tests.support.definitions import mistake
from tests.support.outside import ROOT

SCHEMA = json.loads((ROOT / "schemas/variant.json").read_text())
FILES_PAGE = (ROOT / "docs/variant-files.md").read_text()
RULES_PAGE = (ROOT / "docs/rules.md").read_text()


def row(page, name):
    return re.search(rf"^\| `{name}` \|.*", page, re.MULTILINE)[0]


def test_the_schema_has_the_loaders_keys():
    Draft202012Validator.check_schema(SCHEMA)
    board = SCHEMA["$defs"]["board"]["properties"]
    settings = {name for shape in BOARDS for name in settings_of(board_class(shape))}
    castling = SCHEMA["properties"]["castling"]["anyOf"][1]["properties"]
    assert set(SCHEMA["properties"]) == set(KEYS)
    assert set(board) == settings | {"shape", "mask"}
    assert board["shape"]["enum"] == list(BOARDS)
    assert set(SCHEMA["$defs"]["piece"]["properties"]) == set(PIECE_KEYS)
    assert set(castling) == set(settings_of(rule_class("castling")))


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
        {"rules": {"circe": False}},
        {"without": {}},
    ],
    ids=json.dumps,
)
def test_what_the_schema_refuses_the_loader_refuses(definition):
    assert not Draft202012Validator(SCHEMA).is_valid(definition)
    assert next(iter(definition)) in mistake(definition)


@pytest.mark.parametrize("shape", BOARDS)
def test_each_board_is_documented(shape):
    assert set(re.findall(r"`(\w+)`", row(FILES_PAGE, shape))) >= {*settings_of(board_class(shape))}


@pytest.mark.parametrize("name", RULES)
def test_each_rule_is_documented(name):
    _, _, decides, settings, _ = row(RULES_PAGE, name).split("|", 4)
    assert decides.strip(" `") == rule_class(name).name
    assert re.findall(r"`(\w+)`", settings) == list(settings_of(rule_class(name)))


def test_each_point_and_limit_is_documented():
    points = [name for name in dir(Rule) if name[0] != "_" and callable(getattr(Rule, name))]
    assert [name for name in points if f"`{name}`" not in RULES_PAGE] == []
    limits = re.findall(r"\| ([0-9,]+) \|$", FILES_PAGE, re.MULTILINE)
    assert limits == [f"{limit:,}" for limit in Limits()]


@pytest.mark.parametrize("name", re.findall(r"^\| `([\w-]+:[\w-]+)`", RULES_PAGE, re.MULTILINE))
def test_each_games_rule_that_is_listed_can_be_named(name):
    rules = build({"rules": [name]}, "mine").spec.rules
    assert name.split(":")[1].replace("-", "") in [type(rule).__name__.lower() for rule in rules]
