"""The page says nothing that is not in the catalogue."""

import re
from pathlib import Path

import heterodox_site
from heterodox_site import wording

SCRIPTS = sorted((Path(heterodox_site.__file__).parent / "page" / "static").rglob("*.js"))


def keys_of(table, prefix=""):
    for name, entry in table.items():
        if isinstance(entry, dict) and (not prefix or "other" not in entry):
            yield from keys_of(entry, f"{prefix}{name}.")
        else:
            yield prefix + name


def test_every_key_that_a_script_names_is_in_the_catalogue():
    catalogue = wording.catalogue()
    sections = "|".join(catalogue)
    key = re.compile(rf'"((?:{sections})(?:\.\w+)+)"')
    named = {found for script in SCRIPTS for found in key.findall(script.read_text("utf-8"))}
    assert "board.zoom" in named
    assert named - set(keys_of(catalogue)) == set()
