"""`heterodox replay --to` and `--encoding`."""

import pytest

from heterodox.cli import main
from tests.support.records import replayed


@pytest.fixture
def run(tmp_path, capsys):
    def run(data, *arguments):
        (file := tmp_path / "game").write_bytes(data)
        with pytest.raises(SystemExit) as stop:
            main(["replay", str(file), *arguments])
        return stop.value.code, *capsys.readouterr()

    return run


def test_it_converts_and_says_what_is_lost(run):
    code, out, err = run(b'[Variant "Shogi"]\n1. P-7f! (1. P-2f) 1-0', "--to", "CSA")
    assert (code, "+7776FU" in out, replayed(out).result) == (0, True, "1-0")
    assert err.splitlines() == [
        "heterodox: csa cannot hold variations: left out of 1 game",
        "heterodox: csa cannot hold glyphs: left out of 1 game",
    ]


def test_a_format_that_cannot_hold_the_game(run):
    code, out, err = run(b"1. e4 *", "--to", "kif")
    assert (code, out) == (1, "")
    assert "game 1: for chess the format must be one of pgn, json" in err


def test_an_encoding_that_cannot_be_known(run):
    data = '[White "Таль"]\n1. e4 *'.encode("cp1251")
    assert '[White "Таль"]' in run(data, "--encoding", "cp1251", "--to", "pgn")[1]
    data = '[Variant "Xiangqi"]\n1. 炮二平五 *'.encode("big5")
    code, _, err = run(data)
    assert (code, "--encoding" in err) == (1, True)
