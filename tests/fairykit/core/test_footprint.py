import gc
import weakref

import heterodox
from fairykit.core.pieces import footprint


def test_tables_past_the_bound_are_let_go_and_a_game_in_use_plays_on(monkeypatch):
    idle = weakref.ref(heterodox.start("janus").referee)
    game = heterodox.start("chess")
    monkeypatch.setattr(footprint, "bound", 10)
    heterodox.start("raumschach", options={"auto_draw": False}).move("c2Ac3A")
    footprint.add(11)
    gc.collect()
    assert idle() is None
    assert heterodox.load(game.move("e4").dump()).move("e5").last().move == "e7e5"
