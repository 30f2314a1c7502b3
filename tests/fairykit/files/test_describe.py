"""A game's rules in plain words, from the rules themselves."""

import json
import re
from typing import get_args, get_type_hints

import pytest
from typer import Typer
from typer.testing import CliRunner

import heterodox
from fairykit.core.betza import betza
from fairykit.core.movement import Term
from fairykit.files import build
from fairykit.files.describe import moves_in_words, sheet_of
from heterodox import registry
from heterodox_site.variants.describe_command import add


def sheet(**definition):
    return sheet_of(build(definition, "mine").referee())


def describe(*arguments):
    add(app := Typer())
    return CliRunner().invoke(app, arguments).stdout


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("R4", "Moves or captures up to 4 cells orthogonally."),
        ("fFbW", "Moves or captures one cell diagonally forward; or one cell straight backward."),
        ("mlW", "Moves, without capturing, one cell to the left."),
        ("cffN", "Captures by a leap of 2 forward and 1 sideways."),
        ("(1,4)", "Moves or captures by a leap of 4 cells one way and 1 across."),
        ("fA", "Moves or captures by a leap of 2 cells diagonally forward."),
        ("cnD", "Captures by a leap of 2 cells orthogonally, unless a man blocks the way."),
        ("cpB", "Captures by hopping diagonally over exactly one man, to any cell"),
        ("cNN", "Captures by any number of leaps in a straight line, each of 2 cells one way"),
    ],
)
def test_a_betza_string_in_words(moves, words):
    assert moves_in_words(betza(moves)).startswith(words)


def test_each_manner_of_moving_has_words_of_its_own():
    manners = get_args(get_type_hints(Term)["manner"])
    assert len({moves_in_words([Term((1, 0), None, manner=m)]) for m in manners}) == len(manners)


@pytest.mark.parametrize(
    ("definition", "heading", "words"),
    [
        (
            {"board": {"file_seam": "plain", "holes": "d4"}},
            "board",
            "files are joined.*d4.* 63 cells",
        ),
        ({"pieces": {"N": "orphan"}}, "pieces", "as any enemy that attacks it"),
        ({"promotion": "RN"}, "promotion", "rook or (a )?knight"),
        ({"rules": {"check-count": {"checks": 5}}}, "winning", "5|five"),
        ({"rules": {"hill": {"cells": "a4 h5"}}}, "winning", "a4.*h5|h5.*a4"),
        ({"rules": {"move-limit": {"moves": 70}}}, "draws", "70 moves"),
        ({"rules": {"repetition": {"times": 4}}}, "draws", "4|four"),
        ({"rules": {"series": {"early_check": True}}}, "play", "A check ends the turn"),
        ({}, "draws", "no legal move and is not in check"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_words_follow_the_settings(definition, heading, words):
    assert re.search(words, str(getattr(sheet(**definition), heading)))


def test_what_is_gone_is_not_described():
    antichess = sheet(base="antichess")
    assert antichess.castling == [] != sheet().castling
    assert "royal" not in antichess.pieces[0]["moves"]
    assert "no legal move" not in " ".join(antichess.draws)


def test_a_file_without_about_gets_the_sheet_and_its_base_s_rules():
    text = build({"base": "atomic", "pieces": {"N": "camel"}}, "mine").info.rules
    assert "N, the camel: Moves or captures by a leap of 3 cells one way and 1 across." in text
    assert text.endswith(registry.rules("atomic").info.rules)
    assert build({"base": "atomic", "about": "Mine."}, "mine").info.rules == "Mine."


def test_base_and_rules_take_names_and_aliases():
    by_name = sheet(base="Losing Chess", rules=["Cylinder Chess"])
    assert by_name == sheet(base="antichess", rules=["cylinder"]) != sheet(base="antichess")


def test_the_command_takes_a_file_and_says_each_thing_once(tmp_path):
    (path := tmp_path / "mine.toml").write_text('base = "crazyhouse"\n')
    assert describe(str(path)).count("Board: 8 files by 8 ranks.") == 1


@pytest.mark.parametrize("game", [info.id for info in heterodox.games()])
def test_every_game_is_described_for_players(game):
    facts = json.loads(describe(game, "--json"))
    assert facts["about"] or facts["pieces"]
    if "pieces" in facts:
        assert facts["play"] and all(man["moves"] for man in facts["pieces"])
        words = str([each for key, each in facts.items() if key not in ("about", "credit")])
        assert not re.findall(r".{0,40}(?:Its state|A base for|Subclass|FEN|`).{0,40}", words)
