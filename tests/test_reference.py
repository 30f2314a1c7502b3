"""docs/reference.md is what the source says."""

import pkgutil
import re

from fairykit import Rule
from scripts import reference


def test_the_page_is_current():
    current = reference.PAGE.read_text("utf-8") == reference.page()
    assert current, "run: python -m scripts.reference"


def test_it_holds_what_authors_handle():
    text = reference.page()
    for wanted in (
        "## Piece",
        "`take(cell: int) -> None` | Capture a man as a side effect.",
        "`victims: tuple[int, ...] = ()` | Whatever stands on these cells is captured.",
        "`neighbours(cell: int)",
        "rated: bool=True",
        "`fairykit.rules.castling.Castling` | `castling` | `short:",
    ):
        assert wanted in text


def test_every_import_path_leads_to_a_rule():
    paths = re.findall(r"^\| `(fairykit\.rules\.[\w.]+)`", reference.page(), re.MULTILINE)
    assert len(paths) > 30
    assert all(issubclass(pkgutil.resolve_name(path), Rule) for path in paths)
