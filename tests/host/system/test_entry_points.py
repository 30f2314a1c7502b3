"""Our reader of entry points is held to the standard library's."""

import os.path
from importlib import metadata

import pytest

from heterodox.system.entry_points import entry_points

GROUP = "test.group"
FIRST = """
[other.group]
elsewhere = json

[test.group]
# a comment = os
plain=json
 spaced name  =  os.path : join.__name__ [extra, more]
[test.group.longer]
longer = json
"""
FILES = {
    "a/My.Game-2.0.dist-info": FIRST,
    "a/windows-1.dist-info": "[test.group]\r\nnaïve = os:path\r\n",
    "b/my_game-1.0.dist-info": "[test.group]\nshadowed = json",
    "b/legacy.egg-info": "[test.group]\nold = json:loads",
    "a/a_newcomer-1.dist-info": "[heterodox.plugins]\nlobby = os",
    "b/not-a-distribution": "[test.group]\nstray = json",
}


@pytest.fixture
def installed(tmp_path, monkeypatch):
    for folder, text in FILES.items():
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "entry_points.txt").write_bytes(text.encode())
    for folder in ("missing", "b", "a", "a"):
        monkeypatch.syspath_prepend(tmp_path / folder)


@pytest.mark.parametrize(
    "group", [GROUP, "heterodox.games", "heterodox.plugins", "console_scripts"]
)
def test_it_finds_what_importlib_does(installed, group):
    expected = [(entry.name, entry.value) for entry in metadata.entry_points(group=group)]
    assert sorted(entry[:2] for entry in entry_points(group)) == sorted(expected) != []


def test_one_name_is_found_with_its_distribution_and_version(installed, tmp_path):
    (tmp_path / "b/legacy.egg-info/PKG-INFO").write_text("Name: legacy\nVersion: 0.3\n")
    found = [entry for name in ("plain", "old", "json") for entry in entry_points(GROUP, name)]
    assert [(entry.distribution, entry.version()) for entry in found] == [
        ("my-game", "2.0"),
        ("legacy", "0.3"),
    ]


def test_they_load_as_importlibs_do(installed):
    loaded = {entry.name: entry.load() for entry in entry_points(GROUP)}
    assert loaded == {entry.name: entry.load() for entry in metadata.entry_points(group=GROUP)}
    assert (loaded["spaced name"], loaded["naïve"]) == ("join", os.path)


def test_ours_come_first(installed):
    *ours, newcomer = entry_points("heterodox.plugins")
    assert {entry.distribution for entry in ours} == {"heterodox"}
    assert newcomer[:2] == ("lobby", "os")
