"""The log grows in step with the match, and gives back every state as it was."""

import random

import orjson
import pytest
from hypothesis import given
from hypothesis import settings as tries
from hypothesis import strategies as st

import heterodox
from heterodox import matches
from heterodox.matches import deltas
from heterodox.matches.log import entry_at
from tests.support.clients import start_match
from tests.support.stores import on_sqlite

LETTERS = st.text("ab", max_size=40)
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | LETTERS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=8,
)


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "records"]


@tries(max_examples=150, deadline=None)
@given(VALUES, VALUES)
def test_a_delta_turns_one_value_into_the_other(old, new):
    stored = orjson.loads(orjson.dumps(deltas.between(old, new)))
    assert deltas.applied(old, stored) == new


def long_game(plies):
    """Random crazyhouse that does not end, as its moves and the state after each."""
    game, chance = heterodox.start("crazyhouse"), random.Random(1)
    for _ in range(plies):
        moves = list(game.moves())
        chance.shuffle(moves)
        move, game = next(
            (move, after) for move in moves if not (after := game.move(move)).status.outcome
        )
        yield move, game.dump()


def play_out(site, match, moves):
    def some(revision, moves):
        for move in moves:
            revision.move(revision.match.to_move[0], move)

    for start in range(0, len(moves), 40):
        site.commit(match.split("/")[-1], lambda it, at=start: some(it, moves[at : at + 40]))


def test_every_state_of_a_long_match_is_kept_and_can_be_returned_to(site, ann, bob):
    moves, states = zip(*long_game(80), strict=True)
    match = start_match("crazyhouse", ann, bob)
    play_out(site, match, moves)
    stored = matches.read(site, match.split("/")[-1])
    assert stored.chain
    assert tuple(turn.state for turn in matches.turns(site, stored)) == states
    assert [entry_at(site, stored.id, ply).state for ply in (79, 33)] == [states[78], states[32]]
    ann.post(f"{match}/offers", {"kind": "takeback"}).ok()
    bob.post(f"{match}/offers/takeback/accept").ok()
    assert matches.read(site, stored.id).state == states[77]
    body = {"move": moves[78], "turn": ann.get(match).ok()["turn"]}
    first, again = (ann.post(f"{match}/moves", body).ok() for _ in range(2))
    assert first == again
    assert entry_at(site, stored.id, 82).state == states[78]


@on_sqlite
def test_ten_times_the_plies_store_and_read_about_ten_times_the_bytes(site, ann, bob, monkeypatch):
    moves, query, read = [move for move, _ in long_game(1000)], site.store.query, []

    def counted(*arguments, **options):
        page = query(*arguments, **options)
        read.extend(page.items)
        return page

    def size(items):
        return sum(len(orjson.dumps(item.data)) for item in items)

    monkeypatch.setattr(site.store, "query", counted)
    sizes = []
    for plies in (100, 1000):
        match = start_match("crazyhouse", ann, bob)
        play_out(site, match, moves[:plies])
        read.clear()
        assert f" {plies // 2}. " in ann.get(f"{match}/record").body.decode().replace("\n", " ")
        own = (item for item in site.store.scan() if match[-24:] in item.key.partition)
        sizes.append((size(own), size(read)))
    assert all(long < 12 * short for short, long in zip(*sizes, strict=True))
