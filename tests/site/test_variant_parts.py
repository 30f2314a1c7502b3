"""The lists that an editor offers: whatever they name, a definition may use."""

import tomllib

import pytest

from fairykit.files import build
from fairykit.files.keys import KEYS, PIECE_KEYS


@pytest.fixture
def plugin_names():
    return ["accounts", "variants"]


@pytest.fixture
def parts(visitor):
    return visitor.get("/v1/variant-parts").ok()


def test_everything_has_help(parts):
    made = [*parts["boards"], *parts["rules"]]
    settings = [setting for each in made for setting in each["settings"]]
    for each in (*parts["keys"], *parts["piece_keys"], *parts["pieces"], *made, *settings):
        assert each["help"].endswith("."), each


def test_every_key_has_an_example_that_works(parts):
    assert {key["name"] for key in parts["keys"]} == KEYS.keys() - {"$schema"}
    assert {key["name"] for key in parts["piece_keys"]} == PIECE_KEYS.keys()
    for key in parts["keys"]:
        assert key["name"] in tomllib.loads(key["example"])
    for key in (*parts["keys"], *parts["piece_keys"]):
        assert next(build(key["example"], "example").start().moves())


def test_bases_leave_out_what_cannot_be_built_on(parts):
    bases = {base["id"]: base for base in parts["bases"]}
    assert {"chess", "shogi", "makruk"} <= bases.keys()
    assert not {"bughouse", "battle", "custom", "hex"} & bases.keys()
    assert bases["xiangqi"]["pieces"]["C"] == "cannon"
    assert {"castling", "en-passant"} <= set(bases["chess"]["rules"])


def test_settings_give_their_defaults_and_choices(parts):
    rectangle = next(board for board in parts["boards"] if board["id"] == "rectangle")
    settings = {setting["name"]: setting for setting in rectangle["settings"]}
    assert settings["width"]["default"] == 8
    assert settings["file_seam"]["schema"]["enum"] == ["edge", "plain", "flipped"]
