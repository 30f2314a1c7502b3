"""Asking for only some fields of an answer."""

import orjson
import pytest
from attrs import asdict

import heterodox
from fairykit.play.game import FairyGame
from heterodox.matches.answers import PARTS
from heterodox.protocol.fence import show_draft, show_played
from tests.support.clients import start_match

PLAY = "/v1/games/chess/play"


@pytest.fixture
def forbid_drawing(monkeypatch):
    def forbid():
        monkeypatch.delattr(FairyGame, "render")
        monkeypatch.delattr(FairyGame, "compose")

    return forbid


def test_each_part_of_play_is_as_in_the_whole_answer(ann):
    for body in ({"moves": ["e4"]}, {"moves": ["e4"], "click": {"row": 1, "col": 4}}):
        whole = ann.post(PLAY, body).ok()
        assert len(whole) == 6
        for part in whole:
            assert ann.post(PLAY, body | {"parts": [part]}).ok() == {part: whole[part]}


def test_what_play_is_not_asked_for_is_not_worked_out(ann, forbid_drawing):
    forbid_drawing()
    answer = ann.post(PLAY, {"moves": ["e4"], "parts": ["state", "status"]}).ok()
    assert (set(answer), answer["status"]["to_move"]) == ({"state", "status"}, [1])


def test_play_refuses_the_same_whatever_it_is_asked_for(ann):
    for mistake in ({"draft": "e2e5"}, {"display": "none"}, {"moves": ["e5"]}):
        assert (
            ann.post(PLAY, mistake | {"parts": ["state"]}).problem
            == ann.post(PLAY, mistake).problem
        )
    refusal = ann.post(PLAY, {"parts": ["board"]})
    assert refusal.problem == (400, "invalid_body")
    assert "one of state, position" in refusal.json["detail"]


def test_the_click_that_ends_a_turn_plays_it_if_asked_to(ann):
    body = {"finish": True, "follow": True, "parts": ["turns", "position", "draft"]}
    chosen = ann.post(PLAY, body | {"click": {"row": 7, "col": 6}}).ok()
    assert (chosen["turns"], chosen["draft"]["text"]) == ([], "g1")
    ending = body | {"moves": ["e2e4"], "draft": "g8", "click": {"row": 2, "col": 5}}
    played = ann.post(PLAY, ending).ok()
    assert [(turn["seat"], turn["san"]) for turn in played["turns"]] == [(0, "e4"), (1, "Nf6")]
    assert played["position"].startswith("rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w")
    assert played["draft"]["text"] == ""
    assert ann.post("/v1/games/duck/play", body | {"draft": "e2e4"}).ok()["turns"] == []


def test_the_view_follows_the_player_to_move(ann):
    path, body = "/v1/games/kriegspiel/play", {"parts": ["position"], "follow": True}
    for move in ({"moves": ["e2e4"]}, {"draft": "e2e4", "finish": True}):
        assert ann.post(path, body | move).ok()["position"].startswith("rnbqkbnr/pppppppp/8/8/8/")


def test_each_part_of_a_match_is_as_in_the_whole_answer(ann, bob):
    match = start_match("chess", ann, bob)
    assert set(ann.get(match).ok()) == set(PARTS) - {"state", "seed"}
    assert ann.get(f"{match}?parts=state,seed,ply").ok() == {"ply": 0}
    assert set(ann.post(f"{match}/draft", {"parts": ["draft"]}).ok()) == {"draft"}
    assert ann.post(f"{match}/resign?parts=seat").ok() == {"seat": 0}
    whole = ann.get(match).ok()
    assert set(whole) == set(PARTS)
    for part in PARTS:
        assert ann.get(f"{match}?parts={part}").ok() == {part: whole[part]}


def test_a_move_is_answered_in_parts_and_repeated_in_whole(ann, bob, forbid_drawing, monkeypatch):
    match = start_match("chess", ann, bob)
    move = {"move": "e4", "turn": ann.get(match).ok()["turn"]}
    forbid_drawing()
    assert ann.post(f"{match}/moves", move | {"parts": ["ply"]}).ok() == {"ply": 1}
    monkeypatch.undo()
    assert ann.post(f"{match}/moves", move).ok()["last"]["san"] == "e4"
    assert ann.moves(match) == ["e2e4"]


def test_an_unknown_part_is_refused_before_anything_changes(ann, bob):
    match = start_match("chess", ann, bob)
    move = {"move": "e4", "turn": ann.get(match).ok()["turn"], "parts": ["statu"]}
    assert ann.post(f"{match}/moves", move).problem == (400, "invalid_body")
    refusal = ann.post(f"{match}/resign?parts=statu")
    assert refusal.problem == (400, "invalid_parameter")
    assert "did you mean 'status'" in refusal.json["detail"]
    assert ann.get(match).ok()["status"]["to_move"] == [0]


def test_a_draft_and_a_turn_are_shown_with_all_their_fields():
    game = heterodox.start("chess", "k7/4P3/8/8/8/8/8/K7 b - - 0 1").move("Kb7")
    draft, last = game.compose(), game.last()
    assert orjson.dumps(show_draft(draft)) == orjson.dumps(asdict(draft))
    assert orjson.dumps(show_played(last)) == orjson.dumps(asdict(last))
