"""Looking back through a hidden game that has a result."""

import pytest

from tests.support.clients import play, start_match
from tests.support.stores import on_sqlite

pytestmark = on_sqlite


def men(render):
    return sum(
        cell not in ("", "-", "_") for cell in render["pieces"].replace("\n", ",").split(",")
    )


@pytest.mark.parametrize("game", ["kriegspiel", "fogofwar"])
def test_a_player_sees_both_armies_from_their_own_side(ann, bob, game):
    match = start_match(game, ann, bob)
    play(match, [ann, bob], ["e2e4", "e7e5"])
    assert men(bob.get(f"{match}?ply=1").ok()["render"]) == 16
    ann.post(f"{match}/resign").ok()
    white, black = (each.get(f"{match}?ply=1").ok()["render"] for each in (ann, bob))
    assert (men(white), men(black)) == (32, 32)
    assert (white["board"].get("rotate", 0), black["board"]["rotate"]) == (0, 180)


def test_a_void_match_shows_no_more_than_it_did(ann, bob):
    match = start_match("kriegspiel", ann, bob)
    ann.move(match, "e2e4").ok()
    bob.post(f"{match}/abort").ok()
    assert men(bob.get(f"{match}?ply=0").ok()["render"]) == 16
