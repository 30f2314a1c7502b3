"""Sections beside Fairy-Stockfish: two real files, every built-in parent, and made-up ones."""

import re
from functools import cache

import pyffish
import pytest

from fairykit import InvalidDefinition
from fairykit.files import build
from fairykit.files.converting import convert_file
from fairykit.files.ini.inheritance import built_in_names
from fairykit.files.ini.keys import KEYS, SHORTHANDS
from fairykit.files.ini.piece_types import TYPES
from tests.support.outside import shared
from tests.support.sections import random_section, walk_section, walk_text
from tests.support.walks import teach_pyffish

#: Each file's number of sections, and those that are refused with the key that is to blame.
FILES = {
    "fairy-stockfish.ini": (
        143,
        {
            "annexation": "enclosingDrop",
            "atlantis": "wallOrMove",
            "cfour-anyside": "enclosingDrop",
            "crusade": "startFen",
            "elgam": "customPiece1",
            "forward": "promotedPieceType",
            "gale": "connectRegion1White",
        },
    ),
    "pychess.ini": (34, {"makbug": "twoBoards"}),
}
ON_TWO_BOARDS = ("bughouse", "koedem", "supply")
PARENTS = [name for name in built_in_names() if name not in ON_TWO_BOARDS]
SHARES = 8


@cache
def converted(file):
    return list(convert_file(shared(f"variants/{file}")))


def walk_share(file, share, seeds, plies):
    for each in converted(file)[share::SHARES]:
        for seed in () if each.error else seeds:
            walk_text(each.text, teach_pyffish(file)[each.section]).run(seed, plies)


def agrees_or_is_refused(seed, plies):
    """Whether it was accepted."""
    text = random_section(seed)
    try:
        build(text, "made")
    except InvalidDefinition as error:
        key = re.match(r"\w+", error.message)[0]
        keys = (*KEYS, *SHORTHANDS, *TYPES)
        assert key.startswith("mobilityRegion") or any(each.startswith(key) for each in keys), text
        return False
    try:
        walk_section(text, f"made{seed}").run(seed, plies)
    except AssertionError as error:
        error.add_note(text)
        raise
    return True


@pytest.mark.parametrize("file", FILES)
def test_which_sections_of_a_real_file_are_refused(file):
    blamed = {e.section: re.match(r"\w+", e.error)[0] for e in converted(file) if e.error}
    assert (len(converted(file)), blamed) == FILES[file]


@pytest.mark.parametrize("file", FILES)
def test_a_share_of_a_real_file_in_short_walks(file):
    walk_share(file, 0, seeds=[0], plies=4)


def test_every_built_in_name_is_known():
    # Other tests teach it names of their own, with a prefix.
    built_in = {name for name in pyffish.variants() if "-" not in name}
    assert built_in | {"ai-wok", "fox-and-hounds"} == set(built_in_names())


def test_a_region_may_run_off_the_board_as_torpedos_does():
    walk_text("[child:torpedo]", "torpedo").run(seed=1, plies=20)


def test_made_up_sections_in_short_walks():
    assert sum(agrees_or_is_refused(seed, plies=10) for seed in range(16)) >= 8


@pytest.mark.slow
@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize("file", FILES)
def test_a_real_file_in_long_walks(file, share):
    walk_share(file, share, seeds=[1, 2], plies=200)


@pytest.mark.slow
@pytest.mark.parametrize("parent", PARENTS)
def test_a_built_in_parent_in_a_long_walk(parent):
    walk_text(f"[child:{parent}]", parent).run(seed=1, plies=200)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 1000, 50))
def test_made_up_sections_in_long_walks(first):
    assert sum(agrees_or_is_refused(seed, plies=80) for seed in range(first, first + 50)) >= 25
