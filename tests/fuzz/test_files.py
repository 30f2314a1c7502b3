"""Betza strings, variant files and game records are read, or refused with the documented error."""

import tomllib
from contextlib import suppress

import pytest
from hypothesis import strategies as st

import heterodox
from fairykit import InvalidDefinition
from fairykit.core.betza import betza
from heterodox import HeterodoxError, InvalidOptions, Sampler, TooCostly, records
from heterodox.protocol.budget import budget
from heterodox.protocol.playout import random_play
from heterodox.records import BadRecord, Record, Turn
from heterodox.system.settings import Settings
from tests.support.fuzzing import effort, fuzz, spoilt_json, spoilt_text
from tests.support.outside import ROOT
from tests.support.records import BY_NAME, read

terms = st.tuples(
    st.text("fblrvshmceinjpgq", max_size=3),
    st.sampled_from([*"WFDNAHCZGKQRB", "NN", "WW", "DD", "(4,1)", "(0,9)", "(99,99)"]),
    st.sampled_from(["", "", "0", "2", "999"]),
).map("".join)
moves = st.lists(terms, min_size=1, max_size=2).map("".join)


def examples_in_the_manual():
    blocks = (ROOT / "docs/variant-files.md").read_text().split("```")
    return [block.removeprefix("toml") for block in blocks if block.startswith("toml")]


def play_a_little(definition):
    """A definition that is accepted makes a game that can be played, stored and drawn."""
    with suppress(TooCostly), budget(Settings().work_budget):
        try:
            game = heterodox.start("custom", options={"definition": definition}, seed=0)
        except (InvalidDefinition, InvalidOptions):
            return
        for _, _, after in random_play(game, Sampler(0), 4):
            assert heterodox.load(after.dump()).render() == after.render()


@effort(100, 5000)
def test_betza_text(examples):
    def attempt(draw):
        text = draw(moves.flatmap(spoilt_text))
        with suppress(InvalidDefinition):
            assert "".join(term.spelling for term in betza(text)) == text

    fuzz(examples, attempt)


@effort(30, 2000)
def test_any_piece_on_any_board(examples):
    bases = st.sampled_from("chess torus mobius circular glinski raumschach three-player".split())
    fuzz(examples, lambda draw: play_a_little({"base": draw(bases), "pieces": {"N": draw(moves)}}))


@effort(40, 3000)
def test_variant_files(examples):
    texts = examples_in_the_manual()
    tables = st.sampled_from([tomllib.loads(text) for text in texts])
    definitions = spoilt_text(*texts) | tables.flatmap(spoilt_json)
    fuzz(examples, lambda draw: play_a_little(draw(definitions)))


@effort(20, 1500)
@pytest.mark.parametrize(
    ("name", "game_id"),
    [
        *((name, "shogi") for name in ("kif", "ki2", "csa", "usi")),
        *((name, "xiangqi") for name in ("wxf", "chinese", "iccs")),
        ("kif", "chu-shogi"),
        *(("pgn", game_id) for game_id in ("chess960", "progressive", "four-handed")),
        ("bpgn", "bughouse"),
        ("json", "duck"),
    ],
)
def test_records(name, game_id, examples):
    game = heterodox.start(game_id, seed=0)
    played = [after.last() for _, _, after in random_play(game, Sampler(0), 6)]
    turns = [Turn(each.seat, each.move, each.san) for each in played]
    names = game.info.seat_names
    result = "1-0" if name == "json" else None
    record = Record(game=game_id, entries=turns, seed=0, players=names, result=result)
    text = BY_NAME[name].write(record)
    assert records.replay(*read(text)).plies == 6

    def attempt(draw):
        with suppress(HeterodoxError):
            for record in read(draw(spoilt_text(text))):
                assert isinstance(record, BadRecord) or records.replay(record).plies >= 0

    fuzz(examples, attempt)
