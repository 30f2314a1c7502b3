"""Holds docs/games.md to the games: its example moves and its positions."""

import re

import pytest

import heterodox
from tests.support.outside import ROOT

PAGE = (ROOT / "docs/games.md").read_text("utf-8")


def rows(column):
    """The rows of the tables that have this column, each cell under its heading."""
    found = []
    for table in re.findall(r"(?:^\|.*\n)+", PAGE, re.MULTILINE):
        headings, _, *body = (
            [cell.strip().replace("`", "").replace("\\|", "|") for cell in cells[1:-1]]
            for cells in (re.split(r"(?<!\\)\|", line) for line in table.splitlines())
        )
        if column in headings:
            found += [dict(zip(headings, row, strict=True)) for row in body]
    assert found, f"no table has the column {column}"
    return found


def each_row(column):
    return pytest.mark.parametrize("row", rows(column), ids=lambda row: row["Game"])


@each_row("Example")
def test_example_moves_are_legal_and_read_as_the_page_says(row):
    game, played = heterodox.start(row["Game"], seed=0), []
    for turn in row["Example"].split():
        game = game.move(turn)
        played.append(game.last().move)
    assert played == row.get("Read as", row["Example"]).split()


@each_row("Position")
def test_example_positions_are_written_as_they_are_read(row):
    assert heterodox.start(row["Game"], row["Position"]).position() == row["Position"]
