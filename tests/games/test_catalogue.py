"""What a list of games shows of each."""

from collections import Counter

import pytest

import heterodox
from fairykit.files import build
from heterodox import registry

GAMES = [
    info
    for info in heterodox.games()
    if registry.source_of(registry.rules(info.id)).edition.distribution == "heterodox"
]


def test_each_game_has_one_line_of_its_own():
    assert len({info.summary for info in GAMES}) == len(GAMES) > 120
    assert all(info.summary.endswith(".") and len(info.summary) < 100 for info in GAMES)


def test_families_are_headings_that_several_games_share():
    sizes = Counter(info.family for info in GAMES if info.id != "custom")
    assert min(sizes.values()) > 1
    assert not [family for family in sizes if family[0].islower()]


def test_no_name_finds_two_games():
    names = [
        name
        for info in GAMES
        for name in set(map(registry.plain_name, (info.id, info.name, *info.aliases)))
    ]
    assert [name for name, count in Counter(names).items() if count > 1] == []


@pytest.mark.parametrize(
    ("definition", "summary"),
    [
        ('base = "shogi"', "Based on Shogi."),
        (
            'base = "cylinder"\nrules = ["atomic"]\npieces.N = "nightrider"',
            "Cylinder Chess with the new piece nightrider and the added rule atomic.",
        ),
        (
            'board = "8x10"\ncastling = false\nwithout = "en-passant"',
            "Chess with a board of 80 cells, no castling and no en passant.",
        ),
        ('summary = "Mine,\\n all mine."', "Mine, all mine."),
    ],
)
def test_a_variant_says_what_it_changes_in_its_base(definition, summary):
    assert build(definition, "mine").info.summary == summary


def test_a_players_variant_without_a_name_is_named_for_its_base():
    game = heterodox.start("custom", options={"definition": 'base = "shogi"'})
    assert game.info.name == "Variant of Shogi"
