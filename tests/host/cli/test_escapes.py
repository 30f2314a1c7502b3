"""What a file says is shown as text, and never steers the terminal."""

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
