"""A `variants.ini` on the command line, hosted, and as a player's own game."""

import json

import pytest

import heterodox
from heterodox import registry
from heterodox.cli import main
from heterodox.cli.hosting import register_folder

TEXT = """\
[greedy:chess]
mustCapture = true

[broken:chess]
twoBoards = true

[orda:greedy]
castling = false
"""


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "_loaded", dict(registry._loaded))
    (path := tmp_path / "variants.ini").write_text(TEXT)
    return path


@pytest.fixture
def convert(file, capsys):
    def run(*flags, source=file):
        with pytest.raises(SystemExit) as exit_:
            main(["convert", str(source), "--out", str(file.parent / "out"), "--json", *flags])
        return exit_.value.code, list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run


def test_each_section_gets_a_line_and_a_bad_one_stops_no_other(file, convert):
    out = file.parent / "out"
    assert convert() == (
        1,
        [
            {"id": "greedy", "file": str(out / "greedy.toml")},
            {"id": "broken", "error": "twoBoards: a definition has one board"},
            {"id": "orda", "file": str(out / "orda.toml")},
        ],
    )
    game = heterodox.start("custom", options={"definition": (out / "orda.toml").read_text()})
    assert list(game.move("e4").move("d5").moves()) == ["e4d5"]


def test_a_file_that_differs_is_replaced_only_when_asked(file, convert):
    first, edited = convert(), file.parent / "out/greedy.toml"
    assert convert() == first
    edited.write_text("# mine")
    assert "--force" in convert()[1][0]["error"]
    assert edited.read_text() == "# mine"
    assert convert("--force") == first


def test_a_missing_file_is_named(file, convert):
    code, (line,) = convert(source=file.with_name("none.ini"))
    assert code == 1 and "none.ini" in line["error"]


@pytest.mark.parametrize("whole_folder", [True, False])
def test_the_good_sections_are_hosted_and_the_bad_named(file, whole_folder, caplog):
    assert list(register_folder(file.parent if whole_folder else file)) == ["greedy", "orda"]
    assert "'broken' is not hosted: twoBoards" in caplog.text
    assert heterodox.start("orda").position().startswith("rnbqkbnr/")


def test_custom_takes_a_section_with_its_parents():
    text = TEXT.replace("[broken:chess]\ntwoBoards = true", "")
    game = heterodox.start("custom", options={"definition": text}).move("e4").move("d5")
    again = heterodox.load(game.dump())
    assert (again.info.name, list(again.moves())) == ("orda", ["e4d5"])
