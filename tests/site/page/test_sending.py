"""The button that sends a turn can be reached."""

from tests.support.browser import PHONE
from tests.support.clients import start_match
from tests.support.match_screen import my_move, watch
from tests.support.touch import tap


def test_send_is_on_a_small_screen_and_above_an_offer(arrive, player):
    ann, bob = player(), player()
    path = start_match("chess", ann, bob, clock={"start": 600})
    bob.post(f"{path}/offers", {"kind": "draw"}).ok()
    visitor = watch(arrive(ann, **PHONE | {"viewport": {"width": 390, "height": 700}}), path)
    my_move(visitor)
    for square in ("e2", "e4"):
        tap(visitor, visitor.square(square))
    tap(visitor, visitor.button("Send move"))
    assert bob.moves(path) == ["e2e4"]
