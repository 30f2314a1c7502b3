"""No command writes over its input, or over a file of another kind."""

from importlib.metadata import version

import pytest

from heterodox.cli import main


def status(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(list(map(str, arguments)))
    return stopped.value.code


@pytest.mark.parametrize("name", ["mine.toml", "link.svg", "notes.svg"])
def test_a_picture_replaces_only_a_picture(tmp_path, capsys, name):
    (game := tmp_path / "mine.toml").write_text('base = "chess"')
    (tmp_path / "link.svg").symlink_to(game)
    (tmp_path / "notes.svg").write_text("Try <svg> here")
    before = (tmp_path / name).read_bytes()
    assert status("play", game, "--svg", tmp_path / name) == 1
    assert "is not a picture" in capsys.readouterr().err
    assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    "earlier", ["", "<svg/>", '\ufeff<?xml version="1.0"?>\n<!-- a -->\n<svg/>']
)
def test_an_earlier_picture_is_replaced(tmp_path, earlier):
    (picture := tmp_path / "board.svg").write_text(earlier, "utf-8")
    assert status("play", "chess", "--svg", picture) == 0
    assert picture.read_text("utf-8").endswith("</svg>")


def test_the_gallery_spares_a_page_that_is_not_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr("heterodox.games", list)
    (tmp_path / "gallery.md").write_text("# Gallery\n\nOur club's photographs.")
    assert status("gallery", tmp_path) == 1
    assert "photographs" in (tmp_path / "gallery.md").read_text()


def test_the_version_is_printed(capsys):
    assert status("--version") == 0
    assert capsys.readouterr().out == f"heterodox {version('heterodox')}\n"
