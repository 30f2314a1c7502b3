"""Two matches that differ only in a secret must look the same to all who do not know it."""

import re

from heterodox.serving.sweeper import sweep
from tests.support.clients import play, start_match
from tests.support.stores import on_sqlite


def seen_by(client, match):
    """All that the client can learn of a match, less what merely names it."""
    answers = [client.get(match + rest) for rest in ("", "?ply=0", "?ply=1", "/moves")]
    answers.append(client.post(f"{match}/draft", {"click": {"row": 1, "col": 3}}))
    match_id = match.split("/")[-1]
    rows = client.get("/v1/players/Ann/matches").ok()["matches"]
    seen = [(each.json, each.headers.get("etag")) for each in answers]
    text = repr([seen, [row for row in rows if row["id"] == match_id]])
    return re.sub(r"'turn': '\w+'", "", text.replace(match_id, ""))


def test_kriegspiel_tells_nobody_an_unseen_move(site, ann, bob, visitor, events):
    first, second = (start_match("kriegspiel", ann, bob) for _ in range(2))
    play(first, [ann, bob], ["e2e4", "h7h6", "g1f3"])
    play(second, [ann, bob], ["a2a3", "h7h6", "b1c3"])
    assert seen_by(ann, first) != seen_by(ann, second)
    for client in (bob, visitor):
        assert seen_by(client, first) == seen_by(client, second)
    assert bob.moves(first) == [None, "h7h6", None]
    sweep(site)
    assert events
    assert "g1f3" not in repr(events)


def test_battle_tells_nobody_a_set_up(ann, bob, visitor):
    first, second = (start_match("battle", ann, bob) for _ in range(2))
    waiting = bob.get(first).ok()["turn"]
    for match, men in ((first, "RNBQKBNR" + "P" * 8), (second, "P" * 8 + "KQRRBBNN")):
        cells = (file + rank for rank in "12" for file in "abcdefgh")
        ann.move(match, ",".join(map("{}@{}".format, men, cells))).ok()
    assert seen_by(ann, first) != seen_by(ann, second)
    for client in (bob, visitor):
        assert seen_by(client, first) == seen_by(client, second)
    assert bob.get(first).ok()["turn"] == waiting


@on_sqlite
def test_the_umpires_no_gives_no_reason_and_the_end_reveals_all(ann, bob, visitor):
    match = start_match("kriegspiel", ann, bob)
    play(match, [ann, bob], ["e2e4", "e7e5"])
    blocked, nothing_to_take = ann.move(match, "e4e5"), ann.move(match, "e4d5")
    assert blocked.status == 422
    assert blocked.json == nothing_to_take.json
    premoves = {"premoves": [{"if": "d2d4", "then": "e5d4"}], "turn": bob.get(match).ok()["turn"]}
    assert bob.put(f"{match}/premoves", premoves).problem == (422, "no_premoves")
    assert not {"state", "seed"} & ann.get(match).ok().keys()
    bob.post(f"{match}/resign").ok()
    assert visitor.moves(match) == ["e2e4", "e7e5"]
    assert {"state", "seed"} <= visitor.get(match).ok().keys()
