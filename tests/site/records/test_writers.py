"""Whatever is written replays to the same position, in every game."""

import io
import json

import chess.pgn
import jsonschema_rs
import pytest
from attrs import evolve

from heterodox import Sampler, registry
from heterodox.protocol.playout import random_play
from heterodox.records import Forfeit, Record, Turn, resolve, usual_format
from heterodox_site.records.formats import FORMATS
from tests.support.outside import ROOT, shared
from tests.support.records import BY_NAME, read, replayed
from tests.support.toy_games import Race, Sealed


def played(game_id, plies, *, resigns=False, options=None, position=None):
    """A record of random play, and the game at its end. A resignation comes half-way."""
    game, entries = registry.start(game_id, position, options, seed=5), []
    for half in range(2):
        for seat, _, after in random_play(game, Sampler(half), plies // 2):
            game = after
            entries.append(Turn(seat, game.last().move, game.last().san))
        if resigns and not half and not game.status.outcome:
            entries.append(Forfeit(0, "resignation"))
            game = game.forfeit(0, "resignation")
    outcome = game.status.outcome
    record = Record(
        game=game_id,
        entries=entries,
        options=game.dump()["options"],
        position=position,
        seed=5,
        players=[f"Player {seat}" for seat in range(game.info.seats)],
        result=outcome and outcome.result,
        reason=outcome and outcome.reason,
    )
    return record, game


def assert_read_back(record, game):
    for each in FORMATS:
        # Abstract Play's record holds only a game with a result.
        if each.name == "json" and not record.result:
            record = evolve(record, result="-".join(["1"] + ["0"] * (len(game.info.sides) - 1)))
        if record.game in each.games or not each.games:
            end = replayed(each.write(record))
            assert (end.game.position(), end.game.last()) == (game.position(), game.last()), (
                each.name
            )
            if each.name != "usi":
                assert end.result in ([record.result] if record.result else [None, "*"]), each.name
                assert list(read(each.write(record))[0].players) == record.players, each.name


@pytest.mark.parametrize("game_id", registry.ids())
def test_every_game(game_id):
    many = registry.rules(game_id).info.seats > 2
    record, game = played(game_id, 12 if many else 6, resigns=many)
    assert_read_back(record, game)
    assert list(resolve(record).record.entries) == record.entries


@pytest.mark.slow
@pytest.mark.parametrize("game_id", registry.ids())
def test_every_game_at_length_and_under_each_option(game_id):
    assert_read_back(*played(game_id, 160))
    assert_read_back(*played(game_id, 20, resigns=True))
    for option in registry.rules(game_id).info.options:
        for value in (True, False) if option.type == "boolean" else option.choices:
            assert_read_back(*played(game_id, 30, options={option.name: value}))


@pytest.mark.parametrize(
    ("toy", "options"), [(Race, {"head_start": True}), (Sealed, None)], ids=["race", "digits"]
)
def test_games_that_are_not_chess(monkeypatch, toy, options):
    monkeypatch.setitem(registry._loaded, toy.info.id, toy)
    assert_read_back(*played(toy.info.id, 8, options=options))


@pytest.mark.parametrize("game_id", ["chess", "shogi"])
@pytest.mark.parametrize("plies", [4, 6])
def test_a_resignation_on_or_off_turn(game_id, plies):
    assert_read_back(*played(game_id, plies, resigns=True))


def test_free_paced_bughouse():
    assert_read_back(*played("bughouse", 40, options={"pace": "free"}))


@pytest.mark.parametrize(
    ("game_id", "position"),
    [
        ("chess", None),
        ("chess", "r3k2r/8/8/8/8/8/4P3/R3K2R b KQkq - 0 17"),
        ("chess960", None),
        ("crazyhouse", None),
    ],
)
def test_python_chess_reads_our_pgn(game_id, position):
    record, _ = played(game_id, 60, position=position)
    text = BY_NAME["pgn"].write(record)
    theirs = chess.pgn.read_game(io.StringIO(text))
    assert not theirs.errors
    assert [move.uci() for move in theirs.mainline_moves()] == [
        turn.move for turn in record.entries
    ]
    assert text.split("\n\n")[1].startswith("17... " if position else "1. ")


@pytest.mark.parametrize("name", ["pgn", "kif", "csa", "json"])
def test_a_name_cannot_add_to_a_record(name):
    record, game = played("shogi", 2)
    names = ['a"]\n[Result "1-0', "b\\\n%TORYO\n3 投了"]
    end = replayed(BY_NAME[name].write(evolve(record, players=names, result="1/2-1/2")))
    assert (end.game.position(), end.result) == (game.position(), "1/2-1/2")


def test_usual_formats():
    names = [usual_format(game, FORMATS).name for game in ("duck", "shogi", "bughouse")]
    assert names == ["pgn", "kif", "bpgn"]


@pytest.mark.parametrize("game_id", ["chess", "bughouse"])
def test_abstract_plays_schema(game_id):
    schema = json.loads(shared("aprender/upstream/gamerecord.json").read_bytes())
    schema["$schema"] = "http://json-schema.org/draft-07/schema#"
    record, game = played(game_id, 10, resigns=True)
    written = json.loads(BY_NAME["json"].write(record))
    jsonschema_rs.validate(schema, written, validate_formats=True)
    scores = [player["result"] for player in written["header"]["players"]]
    assert [score == max(scores) for score in scores] == [r == 1 for r in game.status.outcome.ranks]


def test_a_record_from_abstract_play_itself():
    players = [{"name": "A", "result": 0}, {"name": "B", "result": 1}]
    moves = [["e4", {"move": "e5", "result": [{"type": "move"}]}], ["abandoned"]]
    end = replayed(
        json.dumps(
            {"header": {"game": {"name": "Chess"}, "players": players}, "moves": moves}, indent=1
        )
    )
    assert (end.plies, end.result) == (2, "0-1")


def read_json(players, **header):
    record = {"header": {"game": {"name": "Chess"}, "players": players, **header}, "moves": []}
    return next(iter(BY_NAME["json"].read(json.dumps(record))))


def test_null_in_a_json_record_is_unknown_and_not_a_name():
    record = read_json([{"name": None, "result": 1}, {"name": "Bob", "result": 0}], event=None)
    assert (list(record.players), dict(record.tags)) == (["?", "Bob"], {})


def test_a_json_record_is_told_which_field_it_lacks():
    assert read_json([{"result": 1}, {"result": 0}]).message == "the record lacks the field 'name'"


def test_the_example_in_the_manual_runs():
    manual = (ROOT / "docs/records.md").read_text()
    names = {}
    exec(manual.split("```python")[1].split("```")[0], names)
    assert '[Variant "Duck"]' in names["text"]
