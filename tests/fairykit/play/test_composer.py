import orjson
import pytest
from attrs import asdict

import heterodox
from heterodox import Click, Sampler
from heterodox.protocol.fence import show_draft
from heterodox.protocol.playout import random_play
from tests.support.positions import play, setup

START = heterodox.start("chess")


def cell(name):
    return Click(8 - int(name[1]), "abcdefgh".index(name[0]))


def clicked(game, *clicks):
    draft = game.compose()
    for click in clicks:
        draft = game.compose(draft.text, click=cell(click) if isinstance(click, str) else click)
    return draft


def marked(picture, kind):
    found = (*picture["board"].get("markers", ()), *picture.get("annotations", ()))
    return {
        Click(at["row"], at["col"])
        for mark in found
        if kind in (mark["type"], mark.get("colour"))
        for at in mark.get("points") or mark["targets"]
    }


def test_a_selected_man_offers_its_moves():
    draft = clicked(START, "g1")
    assert (draft.text, draft.submittable) == ("g1", False)
    assert {(step.label, step.clicks) for step in draft.next} == {
        ("Nf3", (cell("f3"),)),
        ("Nh3", (cell("h3"),)),
    }
    assert marked(START.render(0, "g1"), "dots") == {cell("f3"), cell("h3")}


def test_a_click_on_another_man_changes_the_selection_and_on_the_same_clears_it():
    assert clicked(START, "g1", "e2").text == "e2"
    assert clicked(START, "g1", "g1").text == ""


def test_a_useless_click_is_explained():
    assert clicked(START, "g1", "g3").message == "The knight on g1 cannot move to g3."
    assert clicked(START, "a1").message == "The rook on a1 has no legal move."
    assert clicked(START, Click(40, 40)).text == ""


def test_a_finished_draft_can_be_submitted():
    assert clicked(START, "e2", "e4").submittable


def test_a_promotion_is_picked_from_a_tray():
    game = setup("chess", "Ke1 b7 | Kh7")
    draft = clicked(game, "b7", "b8")
    tray = game.render(0, draft.text)["areas"][0]["pieces"]
    picked = {clicked(game, "b7", "b8", Click(-1, -1, key)).text for key in tray}
    assert not draft.submittable
    assert picked == {"b7b8q", "b7b8r", "b7b8b", "b7b8n"}


def test_a_bad_draft_is_refused():
    with pytest.raises(heterodox.IllegalMove, match="cannot move to e5"):
        START.compose("e2e5")


def test_the_waiting_seat_is_offered_nothing():
    assert START.compose(seat=1).next == ()


def test_the_picture_shows_the_last_move_and_the_check():
    picture = play(START, "e4 f6 Qh5").render(1)
    assert picture["board"]["rotate"] == 180
    assert marked(picture, "move") == {cell("d1"), cell("h5")}
    assert marked(picture, "#e02020") == {cell("e8")}


def test_rivals_are_labelled_by_file_by_rank_or_by_both():
    game = heterodox.start("chess", "8/8/6k1/8/8/Q7/8/Q1Q4K w - - 0 1")
    labels = {step.text: step.label for step in game.compose().next}
    assert [labels[text] for text in ("a1b2", "a3b2", "c1b2", "a3a8")] == [
        "Qa1b2", "Q3b2", "Qcb2", "Qa8",
    ]  # fmt: skip


@pytest.mark.parametrize("game_id", ["chess", "berolina", "circular", "grasshopper", "glinski"])
def test_the_quick_offers_and_their_json_are_the_thorough_ones(game_id, monkeypatch):
    games = [game for *_, game in random_play(heterodox.start(game_id), Sampler(0), 60)]
    quick = [game.compose() for game in games]
    monkeypatch.setattr(type(games[0].referee.offers), "of_simple", lambda *_: None)
    assert quick == [game.compose() for game in games]
    for draft in quick:
        assert orjson.dumps(show_draft(draft)) == orjson.dumps(asdict(draft))


def test_a_picture_can_be_changed_without_spoiling_the_next():
    before = orjson.dumps(picture := START.render())
    for layer in picture["legend"].values():
        layer["colour"] = "#123456"
    assert orjson.dumps(START.render()) == before
