import pytest

from tests.support.clients import play, start_match
from tests.support.stores import before_write, on_sqlite


@pytest.fixture
def match(ann, bob):
    return start_match("count", ann, bob)


def offer(player, match, kind):
    return player.post(f"{match}/offers", {"kind": kind})


def accept(player, match, kind):
    return player.post(f"{match}/offers/{kind}/accept")


def test_a_draw_needs_everyone_who_is_still_playing(ann, bob, cat):
    match = start_match("count-3", ann, bob, cat)
    offer(ann, match, "draw").ok()
    accept(ann, match, "draw").ok()
    answer = accept(cat, match, "draw").ok()
    assert answer["offers"] == [{"kind": "draw", "by": 0, "accepted": [0, 2]}]
    assert answer["status"]["outcome"] is None
    assert accept(bob, match, "draw").ok()["status"]["outcome"]["ranks"] == [1, 1, 1]


@on_sqlite
def test_a_draw_offer_outlasts_its_makers_move_but_not_the_reply(ann, bob, match):
    offer(ann, match, "draw")
    assert ann.move(match, "1").ok()["offers"]
    assert not bob.move(match, "1").ok()["offers"]
    assert accept(bob, match, "draw").problem == (409, "no_offer")


@on_sqlite
def test_an_offer_can_be_declined_and_crossing_offers_agree(ann, bob, match):
    assert offer(ann, match, "truce").problem == (422, "unknown_offer")
    offer(ann, match, "draw")
    assert bob.delete(f"{match}/offers/draw").ok()["offers"] == []
    assert offer(bob, match, "draw").ok()["status"]["outcome"] is None
    assert offer(ann, match, "draw").ok()["status"]["outcome"]["reason"] == "agreement"


def test_a_takeback_returns_to_before_the_askers_last_turn(ann, bob, match):
    assert offer(ann, match, "takeback").problem == (409, "nothing_to_take_back")
    play(match, [ann, bob], "12")
    old = {"move": "9", "turn": ann.get(match).ok()["turn"]}
    play(match, [ann, bob], "34")
    offer(ann, match, "takeback").ok()
    assert offer(bob, match, "takeback").problem == (409, "offer_pending")
    answer = accept(bob, match, "takeback").ok()
    assert (answer["ply"], answer["position"], answer["status"]["to_move"]) == (2, "3", [0])
    assert ann.post(f"{match}/moves", old).problem == (409, "stale_turn")
    play(match, [ann, bob], "35")
    assert ann.moves(match) == ["1", "2", "3", "5"]
    assert ann.get(f"{match}?ply=3").ok()["position"] == "6"


@on_sqlite
def test_takebacks_can_follow_one_another_to_the_start(ann, bob, match):
    play(match, [ann, bob], "123")
    for asker, other, left in ((ann, bob, ["1", "2"]), (bob, ann, ["1"]), (ann, bob, [])):
        offer(asker, match, "takeback").ok()
        accept(other, match, "takeback").ok()
        assert ann.moves(match) == left
    assert (ann.move(match, "7").ok()["position"], ann.moves(match)) == ("7", ["7"])


@on_sqlite
def test_a_takeback_never_undoes_a_resignation(ann, bob, cat):
    match = start_match("count-3", ann, bob, cat)
    ann.move(match, "1")
    cat.post(f"{match}/resign")
    bob.move(match, "2")
    assert offer(ann, match, "takeback").problem == (409, "nothing_to_take_back")
    assert offer(bob, match, "takeback").problem == (409, "nothing_to_take_back")
    ann.move(match, "3")
    offer(ann, match, "takeback").ok()
    status = accept(bob, match, "takeback").ok()["status"]
    assert (status["out"], ann.moves(match)) == ([2], ["1", "2"])


def test_a_takeback_that_beats_a_move_is_the_one_result(site, ann, bob, match):
    ann.move(match, "1")
    offer(ann, match, "takeback")
    with before_write(site.store, lambda: accept(bob, match, "takeback").ok()):
        assert bob.move(match, "2").problem == (409, "stale_turn")
    assert ann.moves(match) == []


def test_a_move_that_beats_a_takeback_is_the_one_result(site, ann, bob, match):
    ann.move(match, "1")
    offer(ann, match, "takeback")
    with before_write(site.store, lambda: bob.move(match, "2").ok()):
        assert accept(bob, match, "takeback").problem == (409, "no_offer")
    assert ann.moves(match) == ["1", "2"]


@on_sqlite
def test_a_match_can_be_aborted_only_before_both_have_moved(ann, bob, match):
    play(match, [ann, bob], "12")
    assert ann.post(f"{match}/abort").problem == (409, "too_late_to_abort")
    fresh = start_match("count", ann, bob, rated=True)
    ann.move(fresh, "1")
    answer = bob.post(f"{fresh}/abort").ok()
    assert (answer["status"]["outcome"]["result"], answer["rated"]) == ("*", False)


@on_sqlite
def test_an_offer_that_must_be_new_does_not_accept_one_that_stands(ann, bob, match):
    body = {"kind": "draw", "only_new": True}
    ann.post(f"{match}/offers", body).ok()
    assert bob.post(f"{match}/offers", body).problem == (409, "offer_pending")
    assert bob.get(match).ok()["offers"] == [{"kind": "draw", "by": 0, "accepted": [0]}]


@on_sqlite
def test_a_declined_offer_is_told_until_its_maker_moves(ann, bob, match):
    unchanged = {"If-None-Match": bob.get(match).headers["etag"]}
    offer(bob, match, "draw").ok()
    ann.delete(f"{match}/offers/draw").ok()
    told = {"kind": "draw", "by": 1, "seat": 0}
    assert bob.get(match, unchanged).ok()["declined"] == told
    assert ann.move(match, "1").ok()["declined"] == told
    assert bob.move(match, "1").ok()["declined"] is None


@on_sqlite
def test_moving_on_declines_an_offer_but_withdrawing_does_not(ann, bob, match):
    ann.move(match, "1").ok()
    offer(ann, match, "takeback").ok()
    assert bob.move(match, "1").ok()["declined"] == {"kind": "takeback", "by": 0, "seat": 1}
    assert offer(ann, match, "draw").ok()["declined"] is None
    assert ann.delete(f"{match}/offers/draw").ok()["declined"] is None


@on_sqlite
def test_the_list_of_moves_says_who_left_and_who_can_take_back(ann, bob, cat, visitor):
    match = start_match("count-3", ann, bob, cat)

    def able():
        everyone = (ann, bob, cat, visitor)
        return [each.get(f"{match}/moves").ok()["can_take_back"] for each in everyone]

    play(match, [ann, bob], "11")
    assert able() == [True, True, False, False]
    bob.post(f"{match}/resign").ok()
    assert able() == [False] * 4
    play(match, [cat, ann], "11")
    offer(ann, match, "takeback").ok()
    accept(cat, match, "takeback").ok()
    ann.post(f"{match}/resign").ok()
    assert visitor.get(f"{match}/moves?after=3").ok()["departures"] == [
        {"seat": 1, "ply": 2, "reason": "resignation"},
        {"seat": 0, "ply": 3, "reason": "resignation"},
    ]


@on_sqlite
def test_whoever_aborts_is_among_the_departures(ann, bob, match):
    bob.post(f"{match}/abort").ok()
    left = [{"seat": 1, "ply": 0, "reason": "abandonment"}]
    assert ann.get(f"{match}/moves").ok()["departures"] == left
