"""POST /v1/records, and what Abstract Play's record says of a match."""

from base64 import b64encode

import pytest

from heterodox import matches, players
from tests.support.clients import play, start_match
from tests.support.outside import shared
from tests.support.stores import on_sqlite

pytestmark = on_sqlite
TEXT = '[Event "Club"]\n\n1. e4 {best} e5 (1... c5 2. Nf3 (2. c3!)) *\n\n1. d4 *'


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "records", "bots"]


def test_a_text_becomes_a_tree_whose_lines_can_be_played_on(visitor):
    answer = visitor.post("/v1/records", {"text": TEXT}).ok()
    lines = answer["tree"]["lines"]
    assert [(each["parent"], each["at"]) for each in lines] == [(None, None), (0, 1), (1, 1)]
    assert lines[2]["turns"] == [{"seat": 0, "move": "c2c3", "san": "c3", "glyphs": [1]}]
    assert (answer["end"]["plies"], answer["next"]) == (2, 2)
    now = visitor.post("/v1/games/chess/play", {"state": lines[2]["state"], "moves": ["d4"]}).ok()
    assert now["position"].startswith("rnbqkbnr/pp1ppppp/8/2p5/3PP3/8/")
    second = visitor.post("/v1/records", {"text": TEXT, "number": 2}).ok()
    assert (second["end"]["plies"], second["next"]) == (1, None)


def test_a_changed_tree_is_written(visitor):
    tree = visitor.post("/v1/records", {"text": TEXT}).ok()["tree"]
    tree["lines"].append({"parent": 0, "at": 0, "turns": [{"move": "g1f3", "comments": ["new"]}]})
    answer = visitor.post("/v1/records", {"tree": tree, "format": "pgn"}).ok()
    assert "1. e4 { best } ( 1. Nf3 { new } ) 1... e5 ( 1... c5" in answer["text"]
    assert ('[Event "Club"]' in answer["text"], answer["lost"]) == (True, [])
    answer = visitor.post("/v1/records", {"tree": tree | {"result": "1-0"}, "format": "json"}).ok()
    assert answer["lost"] == ["variations", "comments"]


def test_a_long_game_fits_the_budget(visitor):
    text = shared("games/shogi/20081220kyoochi.kif").read_text("cp932")
    assert visitor.post("/v1/records", {"text": text, "format": "ki2"}).ok()["end"]["plies"] == 142


def test_a_file_is_read_in_its_own_encoding(visitor):
    file = b64encode("先手：羽生\n▲７六歩 △３四歩".encode("cp932")).decode()
    answer = visitor.post("/v1/records", {"file": file}).ok()
    assert (answer["tree"]["players"][0], answer["end"]["plies"]) == ("羽生", 2)
    assert (answer["formats"][0], "wxf" in answer["formats"]) == ("kif", False)


def test_a_null_move_and_a_forfeit_have_the_state_that_follows_them(visitor):
    text = "1. e4 (1. d4 -- (1... d5 2. --) 2. c4) {[%forfeit 1 resignation]} 1-0"
    lines = visitor.post("/v1/records", {"text": text}).ok()["tree"]["lines"]
    states = [turn["state"] for each in lines for turn in each["turns"] if "state" in turn]
    after = [visitor.post("/v1/games/chess/play", {"state": each}).ok() for each in states]
    assert [each["status"]["to_move"] for each in after] == [[], [0], [1]]


def line(*moves, **place):
    return {"turns": [{"move": move} for move in moves], **place}


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ({}, (400, "invalid_body")),
        ({"file": "1. e4"}, (400, "invalid_body")),
        ({"text": "1. e4", "format": "kif"}, (400, "invalid_body")),
        ({"text": "1. e4", "format": "json"}, (422, "unwritable_record")),
        ({"text": "1. e4", "number": 2}, (422, "bad_record")),
        ({"text": "a shopping list"}, (422, "bad_record")),
        ({"text": "1. e4 (1. e5)"}, (422, "bad_record")),
        ({"text": "1. " + "Nf3 Nf6 Ng1 Ng8 " * 10_000}, (422, "too_costly")),
        ({"text": "1. e4 " + "(d4)" * 10_000}, (422, "too_costly")),
        ({"tree": {"game": "chess", "lines": [line("e4"), line("d4", parent=1, at=0)]}}, None),
        ({"tree": {"game": "chess", "lines": [line("e4"), line("d4", parent=0, at=1)]}}, None),
        ({"tree": {"game": "chess", "lines": [{"turns": [{}]}]}}, None),
        ({"tree": {"game": "chess", "started": "yesterday"}}, None),
        ({"tree": {"game": "chess", "players": ["a"], "result": "1-0"}, "format": "json"}, None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_refusals(visitor, body, problem):
    assert visitor.post("/v1/records", body).problem == (problem or (422, "bad_record"))


def test_abstract_play_learns_who_played_and_whether_it_counts(ann, bob):
    match = start_match("chess", ann, bob)
    play(match, [ann, bob], ["e4", "e5"])
    bob.post(f"{match}/resign").ok()
    shown, header = ann.get(match).ok(), ann.get(f"{match}/record?format=json").ok()["header"]
    assert [(each["userid"], each["is_ai"], each["result"]) for each in header["players"]] == [
        (shown["players"][0]["id"], False, 1),
        (shown["players"][1]["id"], False, 0),
    ]
    assert header["unrated"] is (not shown["rated"])


def test_an_aborted_match_is_not_called_a_draw(ann, bob):
    match = start_match("chess", ann, bob)
    ann.post(f"{match}/abort").ok()
    assert ann.get(f"{match}/record?format=json").problem == (409, "unwritable_record")
    assert b'[Result "*"]' in ann.get(f"{match}/record").body


def test_a_bot_is_flagged(site, ann, visitor):
    bot = players.named(site, "bot easy")
    match, changes = matches.begin(
        site, "chess", [players.named(site, "Ann").public(), bot.public()]
    )
    site.write(*changes)
    ann.post(f"/v1/matches/{match.id}/resign").ok()
    header = visitor.get(f"/v1/matches/{match.id}/record?format=json").ok()["header"]
    assert [each["is_ai"] for each in header["players"]] == [False, True]
