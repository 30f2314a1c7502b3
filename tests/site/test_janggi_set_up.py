import pytest

from heterodox.serving.sweeper import sweep
from heterodox.system.settings import Settings
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "bots"]


@on_sqlite
@pytest.mark.parametrize("settings", [Settings(bot_milliseconds=5)])
def test_cho_chooses_a_set_up_after_han_and_then_moves(site, ann):
    terms = {"game": "janggi", "opponents": ["bot"], "seat": 0, "options": {"set_up": True}}
    challenge = ann.post("/v1/challenges", terms).ok()
    sweep(site)
    sweep(site)
    match = "/v1/matches/" + ann.get(f"/v1/challenges/{challenge['id']}").ok()["match"]
    ann.move(match, "BNNB").ok()
    ann.move(match, "a4a5").ok()
    hans, *chos = ann.moves(match)
    assert sorted(hans) == sorted("BBNN") and chos == ["BNNB", "a4a5"]
