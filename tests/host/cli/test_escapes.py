"""What a file says is shown as text, and never steers the terminal."""

import json

import pytest

from heterodox.cli import main

ESCAPE = "\x1b]0;x\x07\x9b2J\u202e"
SPELT = r"\x1b]0;x\x07\x9b2J\u202e"


@pytest.mark.parametrize(
    "record",
    [
        f'[Event "x"]\n[Result "1{ESCAPE}"]\n\n1. e4',
        f'[Event "x"]\n\n1. "{ESCAPE}"',
        f"V2.2\n'result: {ESCAPE}\nPI\n+\n+7776FU",
    ],
)
def test_replay_spells_out_a_records_control_characters(record, tmp_path, capsys):
    (tmp_path / "game").write_text(record, encoding="utf-8")
    with pytest.raises(SystemExit):
        main(["replay", str(tmp_path / "game")])
    shown = "".join(capsys.readouterr())
    assert SPELT in shown and shown.removesuffix("\n").isprintable()


@pytest.mark.parametrize("definition", [{"base": "chess", ESCAPE: 1}, {"base": ESCAPE}])
def test_a_refusal_spells_them_out_too(definition, tmp_path, capsys):
    (tmp_path / "mine.json").write_text(json.dumps(definition))
    for arguments in ([str(tmp_path / "mine.json")], ["chess", ESCAPE]):
        with pytest.raises(SystemExit):
            main(["play", *arguments])
        assert capsys.readouterr().err.replace("\n", "").isprintable()
