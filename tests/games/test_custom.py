"""A definition that travels with its match."""

import json
import subprocess
import sys

import pytest

import heterodox
from fairykit import InvalidDefinition
from fairykit.core.pieces import footprint
from heterodox.errors import TooCostly
from tests.support.definitions import begin


@pytest.mark.parametrize(
    "definition", [{"rules": ["atomic"]}, '{"rules": ["atomic"]}', 'rules = ["atomic"]']
)
def test_the_state_holds_the_definition(definition):
    state = heterodox.start("custom", options={"definition": definition}).move("Nf3").dump()
    assert (state["game"], state["options"]["definition"]) == ("custom", definition)
    footprint.clear()
    game = heterodox.load(json.loads(json.dumps(state)))
    assert game.move("e5").move("Nxe5").position().split("/")[3] == "8"


def test_changing_a_state_changes_no_other():
    begin(rules=["circe"]).dump()["options"]["definition"]["rules"].clear()
    assert begin(rules=["circe"]).dump()["options"]["definition"] == {"rules": ["circe"]}


def test_the_info_is_the_definitions_but_never_rated():
    four = begin(id="chess", name="Four", base="four-handed").info
    assert (four.id, four.name, four.seats, four.rated) == ("custom", "Four", 4, False)
    assert four.teams == ((0, 2), (1, 3))
    assert begin(base="kriegspiel").info.hidden
    assert not heterodox.start("custom").info.hidden


def test_a_definition_is_never_a_path_or_an_import(tmp_path):
    (path := tmp_path / "mine.toml").write_text('base = "chess"')
    for definition in (str(path), {"base": str(path)}, {"rules": ["fairykit.rules.circe:Circe"]}):
        with pytest.raises(InvalidDefinition):
            heterodox.start("custom", options={"definition": definition})
    with pytest.raises(heterodox.InvalidOptions, match="an object or text"):
        heterodox.start("custom", options={"definition": 3})


TORUS = {"file_seam": "plain", "rank_seam": "plain"}


@pytest.mark.parametrize(
    ("definition", "limit"),
    [
        ({"about": "a" * 8192}, "8,192 characters"),
        ({"pieces": {a + b: "W" for a in "ABCDEFG" for b in "ABCDEFG"}}, "48 kinds"),
        ({"rules": ["circe"] * 33}, "32 rules"),
        ({"board": "32x32", "array": ["n" * 32] * 9 + ["32"] * 23}, "256 men"),
        ({"board": {"width": 31, "height": 32, **TORUS}}, "1,500 cells in the moves of Q"),
        ({"pieces": {"N": "RB" * 2000}}, "1,500 cells in the moves of N"),
        (
            {
                "board": {"width": 32, "height": 32, **TORUS},
                "pieces": {"Q": "QNNCCZZ"},
                "array": ["q" * 32] * 8 + ["32"] * 24,
            },
            "more work",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_definition_over_a_limit_is_refused(definition, limit):
    with pytest.raises(TooCostly, match=limit):
        begin(**definition)


def test_built_definitions_are_kept_within_a_bound():
    first = begin(name="0").referee
    assert begin(name="0").referee is first
    for number in range(1, 60):
        begin(name=str(number))
    assert begin(name="0").referee is not first


def test_only_the_games_that_are_named_are_imported():
    code = (
        "import sys, heterodox; heterodox.start('custom', None, {'definition': {'base': 'duck'}});"
        "print(*sorted(m.split('.')[2] for m in sys.modules"
        " if m.startswith('heterodox_games') and m.count('.') == 2))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["chess", "duck"]
