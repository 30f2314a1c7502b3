from xml.etree import ElementTree

import pytest

from tests.support.clients import start_match


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "pictures"]


@pytest.fixture
def store_address(sqlite_address):
    return sqlite_address


def occupied(answer):
    """The names of the squares that hold a piece."""
    assert answer.status == 200, answer.body
    assert answer.headers["content-type"].startswith("image/svg+xml")
    return {
        "abcdefgh"[int(each.get("data-col"))] + str(8 - int(each.get("data-row")))
        for each in ElementTree.fromstring(answer.body).iter()
        if each.get("data-piece") and each.get("data-row") != "-1"
    }


def ranks(*numbers):
    return {f"{file}{rank}" for file in "abcdefgh" for rank in numbers}


def test_a_game_is_drawn_at_its_start_or_in_a_given_position(visitor):
    assert occupied(visitor.get("/v1/games/chess/board.svg")) == ranks(1, 2, 7, 8)
    target = "/v1/games/chess/board.svg?position=k7/8/8/8/8/8/8/6RK+w+-+-+0+1"
    assert occupied(visitor.get(target)) == {"a8", "g1", "h1"}


def test_a_random_start_is_the_same_until_a_seed_is_given(visitor):
    target = "/v1/games/chess960/board.svg"
    assert visitor.get(target).body == visitor.get(target).body
    assert len({visitor.get(f"{target}?seed={seed}").body for seed in "abc"}) > 1


@pytest.mark.parametrize(
    ("target", "problem"),
    [
        ("games/nothing/board.svg", (404, "unknown_game")),
        ("games/chess/board.svg?position=x", (422, "invalid_position")),
        ("games/chess/board.svg?viewer=2", (422, "no_such_seat")),
        ("games/chess/board.svg?display=x", (422, "unknown_display")),
        ("matches/nothing/board.svg", (404, "unknown_match")),
    ],
)
def test_a_bad_request_is_a_problem(visitor, target, problem):
    assert visitor.get(f"/v1/{target}").problem == problem


def test_a_match_is_drawn_at_any_ply_and_its_tag_changes_with_a_move(ann, bob):
    match = start_match("chess", ann, bob)
    known = {"If-None-Match": bob.get(f"{match}/board.svg").headers["etag"]}
    assert bob.get(f"{match}/board.svg", known).status == 304
    ann.move(match, "e4").ok()
    assert occupied(bob.get(f"{match}/board.svg", known)) == ranks(1, 2, 7, 8) ^ {"e2", "e4"}
    assert occupied(bob.get(f"{match}/board.svg?ply=0")) == ranks(1, 2, 7, 8)


def test_a_hidden_match_shows_each_viewer_only_their_own_men(visitor, ann, bob):
    match = start_match("kriegspiel", ann, bob)
    ann.move(match, "e2e4").ok()
    assert occupied(ann.get(f"{match}/board.svg")) == ranks(1, 2) ^ {"e2", "e4"}
    assert occupied(bob.get(f"{match}/board.svg")) == ranks(7, 8)
    assert occupied(visitor.get(f"{match}/board.svg")) == set()


def test_the_render_of_a_draft_can_be_drawn(visitor):
    render = visitor.post("/v1/games/chess/play", {"draft": "g1f3"}).ok()["render"]
    assert occupied(visitor.post("/v1/pictures", {"render": render})) >= {"f3"}
    assert visitor.post("/v1/pictures", {"render": {}}).problem == (422, "undrawable")


def test_a_picture_comes_with_any_render_if_it_is_asked_for(ann, bob):
    path = start_match("chess", ann, bob)
    for ask in (
        lambda query: ann.post(f"/v1/games/chess/play{query}", {"moves": ["e4"]}),
        lambda query: ann.post(f"{path}/draft{query}", {"draft": "e2"}),
        lambda query: bob.get(path + query),
    ):
        answer = ask("?picture=true").ok()
        drawn = ann.post("/v1/pictures", {"render": answer["render"]})
        assert answer["picture"] == drawn.body.decode()
        assert "picture" not in ask("").ok()
