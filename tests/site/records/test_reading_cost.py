"""No reader takes time that grows faster than its file, whatever the file repeats."""

import time
from contextlib import suppress

import pytest

from heterodox.records import BadRecord
from tests.support.records import read

PGN, CSA, KIF = '[Event "x"]\n1. e4 ', "V2.2\nPI\n", "手合割：平手\n"


@pytest.mark.parametrize(
    ("opening", "repeated", "close"),
    [
        (PGN, '[a "b ', ""),
        (PGN, "[a “b ", ""),
        (PGN, "1- ", "x"),
        (PGN + "{", "[%seat 1 ", "}"),
        ("x", "\n", "x"),
        ("x", " \n", "x"),
        ("", "/", ""),
        (CSA + "'result: 1", " ", "x"),
        (KIF + "1 同", " ", "x"),
        (KIF, "*a\n", ""),
        (KIF, "a", ""),
        (KIF + "1 ７六歩(77)", "(  ", ""),
        (KIF + "まで", "先手の", ""),
        (KIF + "|", "v成", "|"),
        (PGN, " ", ""),
        (PGN, "\n", ""),
        (PGN, "[pgn ", ""),
        (PGN + "[/pgn]", "\n[a", ""),
        (PGN, "2", ""),
        (PGN, "2.", ""),
        (PGN, "{a}", ""),
        ('[FEN "', "8/", '"]'),
        ('[FEN "8/8/8/8/8/8/8/8 w - - ', "a ", ';"]'),
        ("FORMAT WXF\nSTART{", " ", ""),
        ("FORMAT WXF\nRED", " ", "\x0b"),
    ],
)
def test_a_long_repetition_is_read_at_once(opening, repeated, close):
    text = opening + repeated * (100_000 // len(repeated)) + close
    began = time.process_time()
    with suppress(BadRecord):
        read(text)
    assert time.process_time() - began < 5


def test_a_turn_that_never_ends_is_refused():
    [refusal] = read(PGN + "e5, " * 5000)
    assert "a turn has at most 4000 characters" in refusal.message
