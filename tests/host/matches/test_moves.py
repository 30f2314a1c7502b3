import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from heterodox import matches
from heterodox.refusals import Unavailable
from heterodox.serving.sweeper import sweep
from tests.support.clients import play, start_match
from tests.support.stores import before_write, on_sqlite


@pytest.fixture
def match(ann, bob):
    return start_match("count", ann, bob)


def test_a_move_is_answered_with_the_match_and_logged(ann, bob, visitor, match, time):
    answer = play(match, [ann, bob], [" 3 ", "4"])
    assert (answer["ply"], answer["position"], answer["status"]["to_move"]) == (2, "7", [0])
    assert [player["name"] for player in answer["players"]] == ["Ann", "Bob"]
    assert answer == bob.get(match).ok()
    first = visitor.get(f"{match}/moves").ok()["moves"][0]
    assert first == {
        "ply": 1,
        "seat": 0,
        "move": "3",
        "san": "+3",
        "announcements": [],
        "at": time(),
    }


def test_of_eight_moves_for_one_turn_exactly_one_is_stored(ann, match):
    turn, ready = ann.get(match).ok()["turn"], Barrier(8)

    def send(text):
        ready.wait()
        return ann.post(f"{match}/moves", {"move": text, "turn": turn})

    with ThreadPoolExecutor(8) as pool:
        answers = dict(zip("12345678", pool.map(send, "12345678"), strict=True))
    (winner,) = [text for text, answer in answers.items() if answer.status == 200]
    del answers[winner]
    assert [answer.problem for answer in answers.values()] == [(409, "stale_turn")] * 7
    assert ann.moves(match) == [winner]


def test_a_retry_gets_its_first_answer_even_after_play_has_moved_on(ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 600})
    body = {"move": "5", "turn": ann.get(match).ok()["turn"]}
    first = ann.post(f"{match}/moves", body).ok()
    time.advance(7)
    bob.move(match, "1")
    assert ann.post(f"{match}/moves", body).ok() == first
    assert ann.moves(match) == ["5", "1"]


@on_sqlite
@pytest.mark.parametrize("seed", range(4))
def test_every_move_of_an_eventful_match_can_be_repeated(site, ann, bob, cat, time, seed):
    """Seats move in any order, among offers, takebacks and gifts of time."""
    players, chance, sent = [ann, bob, cat], random.Random(seed), []
    match = start_match("count-3", *players, options={"free": seed % 2 == 0}, clock={"start": 999})
    for _ in range(25):
        time.advance(chance.random())
        seat = chance.choice(ann.get(match).ok()["status"]["to_move"])
        body = {"move": "1", "turn": players[seat].get(match).ok()["turn"]}
        sent.append((players[seat], body, players[seat].post(f"{match}/moves", body).ok()))
        if chance.random() < 0.3:
            players[seat].post(f"{match}/offers", {"kind": "takeback"}).ok()
            for other in (each for each in players if each is not players[seat]):
                other.post(f"{match}/offers/takeback/accept").ok()
        elif chance.random() < 0.3:
            ann.post(f"{match}/offers", {"kind": "draw"}).ok()
        elif chance.random() < 0.3:
            site.commit(match.split("/")[-1], lambda revision: revision.add_time(1, 5))
    cat.post(f"{match}/resign").ok()
    sweep(site)
    before = ann.get(match).ok()
    for player, body, first in sent:
        assert player.post(f"{match}/moves", body).ok() == first
        assert player.post(f"{match}/moves", body | {"move": "2"}).status == 409
    assert ann.get(match).ok() == before


@on_sqlite
def test_a_moves_receipt_is_an_item_only_if_it_is_large(site, ann, bob):
    def receipts():
        return sum(item.key.sort.startswith("receipt#") for item in site.store.scan())

    match = start_match("count", ann, bob)
    ann.move(match, "1").ok()
    assert receipts() == 0
    replies = [{"if": str(n), "then": "1"} for n in range(1, 10)]
    tree = [{"if": "2", "then": "1", "next": [each | {"next": replies} for each in replies[:2]]}]
    ann.put(f"{match}/premoves", {"premoves": tree, "turn": ann.get(match).ok()["turn"]}).ok()
    body = {"move": "2", "turn": bob.get(match).ok()["turn"]}
    first = bob.post(f"{match}/moves", body).ok()
    assert (receipts(), first["ply"]) == (2, 3)
    assert bob.post(f"{match}/moves", body).ok() == first


def test_a_retry_that_overtakes_its_original_is_stored_once(site, ann, match):
    body, overtaking = {"move": "5", "turn": ann.get(match).ok()["turn"]}, []
    with before_write(site.store, lambda: overtaking.append(ann.post(f"{match}/moves", body).ok())):
        assert [ann.post(f"{match}/moves", body).ok()] == overtaking
    assert ann.moves(match) == ["5"]


def test_an_idempotency_key_is_bound_to_its_body_and_its_player(ann, bob, match):
    key, turn = {"Idempotency-Key": "k"}, ann.get(match).ok()["turn"]
    ann.post(f"{match}/moves", {"move": "5", "turn": turn}, key).ok()
    assert ann.post(f"{match}/moves", {"move": "6", "turn": turn}, key).problem == (
        422,
        "key_reused",
    )
    assert bob.move(match, "2", key).ok()["position"] == "7"


@pytest.mark.parametrize("landed", [True, False])
def test_a_write_whose_reply_is_lost_is_stored_once(site, ann, match, landed):
    def write(*changes):
        del site.store.write
        if landed:
            site.store.write(*changes)
        raise Unavailable("timed out")

    site.store.write = write
    assert ann.move(match, "5").ok()["ply"] == 1
    assert ann.moves(match) == ["5"]


def test_only_the_player_to_move_may_move(ann, bob, cat, visitor, match):
    before = ann.get(match).ok()
    body = {"move": "1", "turn": before["turn"]}
    assert visitor.post(f"{match}/moves", body).problem == (401, "not_signed_in")
    assert cat.post(f"{match}/moves", body).problem == (403, "not_a_player")
    assert cat.move(match, "1").problem == (403, "not_a_player")
    assert bob.post(f"{match}/moves", body).problem == (409, "stale_turn")
    assert bob.move(match, "1").problem == (409, "not_your_turn")
    assert ann.get(match).ok() == before


def test_every_action_refuses_a_caller_with_no_right_to_it(site, ann, cat, visitor, match):
    ann.post(f"{match}/offers", {"kind": "draw"}).ok()
    before = list(site.store.scan())
    for method, action, body in [
        ("POST", "draft", {}),
        ("PUT", "premoves", {"premoves": [], "turn": "t"}),
        ("POST", "resign", None),
        ("POST", "abort", None),
        ("POST", "claim", None),
        ("POST", "offers", {"kind": "draw"}),
        ("POST", "offers/draw/accept", None),
        ("DELETE", "offers/draw", None),
        ("POST", "rematch", None),
    ]:
        assert visitor.request(method, f"{match}/{action}", body).status == 401
        assert cat.request(method, f"{match}/{action}", body).problem == (403, "not_a_player")
    assert list(site.store.scan()) == before


def test_a_refused_move_changes_nothing(site, ann, match, caplog):
    before = list(site.store.scan())
    assert ann.move(match, "0").problem == (422, "illegal_move")
    assert ann.move(match, "1" * 5000).problem == (422, "unreadable_move")
    assert ann.move(match, "slow").problem == (422, "too_costly")
    assert ann.move(match, "bug").problem == (500, "broken_plugin")
    assert ann.move(match, "spoil").problem == (500, "broken_plugin")
    assert ann.post(f"{match}/moves", {"move": "1"}).problem == (400, "invalid_body")
    assert ann.post(f"{match}/moves", {"move": "0", "turn": "x"}).problem == (409, "stale_turn")
    assert "game 'count' failed" in caplog.text
    assert list(site.store.scan()) == before
    assert ann.move(match, "1").ok()["ply"] == 1


def test_an_unknown_match_is_not_found_however_long_its_id(ann):
    for match_id in ("nothing", "x" * 3000):
        assert ann.get(f"/v1/matches/{match_id}").problem == (404, "unknown_match")
        assert ann.post(f"/v1/matches/{match_id}/resign").problem == (404, "unknown_match")


def test_seats_that_move_at_once_do_not_reject_each_other(site, ann, bob):
    match = start_match("count", ann, bob, options={"free": True})
    with before_write(site.store, lambda: bob.move(match, "2").ok()):
        assert ann.move(match, "1").ok()["position"] == "3"
    assert ann.moves(match) == ["2", "1"]


def test_a_resignation_that_beats_a_move_is_the_one_result(site, ann, bob, match):
    with before_write(site.store, lambda: bob.post(f"{match}/resign").ok()):
        assert ann.move(match, "1").problem == (409, "game_over")
    assert ann.get(match).ok()["status"]["outcome"]["result"] == "1-0"
    assert ann.moves(match) == []


def test_a_winning_move_that_beats_a_resignation_is_the_one_result(site, ann, bob):
    match = start_match("count", ann, bob, position="95")
    with before_write(site.store, lambda: ann.move(match, "5").ok()):
        assert ann.post(f"{match}/resign").problem == (409, "game_over")
    outcome = ann.get(match).ok()["status"]["outcome"]
    assert outcome == {"ranks": [1, 2], "reason": "hundred", "result": "1-0"}


def test_three_play_on_after_one_resigns(site, ann, bob, cat):
    match = start_match("count-3", ann, bob, cat)
    ann.move(match, "1")
    status = bob.post(f"{match}/resign").ok()["status"]
    assert (status["to_move"], status["out"], status["outcome"]) == ([2], [1], None)
    assert bob.post(f"{match}/resign").problem == (409, "out_of_game")
    assert play(match, [cat, ann], "23")["ply"] == 3
    assert ann.moves(match) == ["1", "2", "3"]
    assert ann.get(f"{match}?ply=2").ok()["position"] == "3"
    assert ann.post(f"{match}/resign").ok()["status"]["outcome"]["ranks"] == [2, 3, 1]
    log = matches.entries(site, matches.read(site, match.split("/")[-1]))
    assert [entry.kind for entry in log] == ["start", "move", "forfeit", "move", "move", "forfeit"]


@on_sqlite
def test_a_resignation_loses_for_the_team(ann, bob, cat, dan):
    match = start_match("count-4", ann, bob, cat, dan)
    outcome = dan.post(f"{match}/resign").ok()["status"]["outcome"]
    assert (outcome["ranks"], outcome["result"]) == ([2, 1, 1, 2], "0-1")


def test_the_past_is_paged_and_rendered(ann, bob, visitor, match):
    play(match, [ann, bob], "12345")
    pages, after = [], "0"
    while after:
        page = visitor.get(f"{match}/moves?limit=2&after={after}").ok()
        pages.append([turn["move"] for turn in page["moves"]])
        after = page["next"]
    assert pages == [["1", "2"], ["3", "4"], ["5"]]
    beyond = visitor.get(f"{match}/moves?after=9").ok()
    assert (beyond["moves"], beyond["next"]) == ([], None)
    assert [ann.get(f"{match}?ply={ply}").ok()["position"] for ply in (0, 2, 5)] == ["0", "3", "15"]
    assert ann.get(f"{match}?ply=2").ok()["turn"] is None
    assert ann.get(f"{match}?ply=6").problem == (404, "unknown_ply")
    assert ann.get(f"{match}?ply=-1").problem == (400, "invalid_parameter")


@on_sqlite
def test_an_etag_holds_until_the_viewer_would_see_a_change(ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 600})
    for change in (
        lambda: ann.move(match, "1"),
        lambda: ann.post(f"{match}/offers", {"kind": "draw"}),
    ):
        known = {"If-None-Match": bob.get(match).headers["etag"]}
        time.advance(1.3)
        unchanged = bob.get(match, known)
        assert (unchanged.status, unchanged.body) == (304, b"")
        assert ann.get(match, known).status == 200
        change().ok()
        assert bob.get(match, known).status == 200


@on_sqlite
def test_a_match_is_drawn_at_its_greatest_length(ann, bob, match, monkeypatch):
    monkeypatch.setattr("heterodox.matches.revision.MAX_ENTRIES", 3)
    outcome = play(match, [ann, bob], "111")["status"]["outcome"]
    assert (outcome["result"], outcome["reason"]) == ("1/2-1/2", "match length")
