import io
import json

import chess.pgn
import jsonschema
import pytest

import heterodox
from heterodox import Sampler, matches, records
from heterodox.protocol.playout import random_turn
from heterodox_site.records.formats import FORMATS
from tests.support.clients import play, start_match
from tests.support.outside import shared
from tests.support.samples import every_third_game
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "records"]


def replayed(answer):
    assert answer.status == 200, answer.body
    (record,) = records.read(answer.body, FORMATS)
    replay = records.replay(record)
    return replay.game.position(), replay.plies, replay.result or "*"


@on_sqlite
def test_a_match_is_a_pgn_of_the_turns_that_stand(ann, bob, visitor):
    match = start_match("chess", ann, bob)
    play(match, [ann, bob], ["e4", "e5", "Ke2"])
    ann.post(f"{match}/offers", {"kind": "takeback"}).ok()
    bob.post(f"{match}/offers/takeback/accept").ok()
    ann.move(match, "Nf3").ok(), bob.post(f"{match}/resign").ok()
    answer = visitor.get(f"{match}/record")
    game = chess.pgn.read_game(io.StringIO(answer.body.decode()))
    assert [move.uci() for move in game.mainline_moves()] == ["e2e4", "e7e5", "g1f3"]
    assert [game.headers[tag] for tag in ("White", "Black", "Result")] == ["Ann", "Bob", "1-0"]
    assert answer.headers["content-disposition"].endswith('.pgn"')
    assert visitor.get(f"{match}/record?format=kif").problem == (400, "invalid_parameter")
    schema = json.loads(shared("aprender/upstream/gamerecord.json").read_text())
    jsonschema.Draft7Validator(schema).validate(visitor.get(f"{match}/record?format=json").json)


@on_sqlite
@pytest.mark.parametrize("game", ["chess960", "bughouse", "shogi", "duck"])
def test_an_unfinished_match_replays_without_its_seed(site, visitor, game):
    info = heterodox.start(game).info
    players = [visitor.sign_up(f"Seat {seat}") for seat in range(info.seats)]
    match = start_match(game, *players)
    stored = matches.read(site, match.split("/")[-1])
    now = players[0].move(match, random_turn(heterodox.load(stored.state), 0, Sampler(1))).ok()
    assert visitor.get(f"{match}/record?format=json").problem == (409, "unwritable_record")
    for query in ("", "?format=pgn"):
        answer = visitor.get(f"{match}/record{query}")
        assert replayed(answer) == (now["position"], 1, "*")
        assert stored.seed.encode() not in answer.body


@on_sqlite
@every_third_game("info", 2)
def test_whatever_is_exported_replays(site, visitor, info):
    seated = [{"id": str(seat), "name": f"Seat {seat}"} for seat in range(info.seats)]
    match, changes = matches.begin(site, info.id, seated)
    site.write(*changes)

    def play_and_resign(revision):
        while not revision.match.outcome:
            seat = min(revision.match.to_move)
            if revision.match.entry in (0, 1, 2, 4):
                revision.move(seat, random_turn(revision.game, seat, Sampler(1)))
            else:
                revision.forfeit(seat, "resignation")

    match = site.commit(match.id, play_and_resign)
    ended = heterodox.load(match.state).position(), match.ply, match.outcome.result
    for query in ("", "?format=json"):
        assert replayed(visitor.get(f"/v1/matches/{match.id}/record{query}")) == ended
