"""Holds the games that are not chess to OpenSpiel, turn by turn, in random play."""

import random
import re

import pyspiel
import pytest

from heterodox_games.abstract.amazons import Amazons
from heterodox_games.abstract.chinese_checkers import ChineseCheckers
from heterodox_games.abstract.hex import Hex
from heterodox_games.abstract.lines_of_action import LinesOfAction
from heterodox_games.abstract.oware import Oware
from heterodox_games.chance.backgammon import Backgammon
from heterodox_games.chance.goofspiel import Goofspiel


def games(quick, slow):
    counts = [range(quick), pytest.param(range(100, 100 + slow), marks=pytest.mark.slow)]
    return pytest.mark.parametrize("seeds", counts, ids=["quick", "slow"])


def begin(name, **parameters):
    return pyspiel.load_game(name, parameters).new_initial_state()


def named(state):
    return {state.action_to_string(action): action for action in state.legal_actions()}


def assert_same_result(game, state):
    returns = state.returns()
    ranks = [1 + (score < max(returns)) for score in returns]
    assert game.status.outcome and list(game.status.outcome.ranks) == ranks, game.position()


def follow(game, state, turns, choose):
    """Play to the end. `turns` gives OpenSpiel's actions for each turn, under our name for it."""
    while not state.is_terminal():
        theirs = turns(game, state)
        assert game.status.to_move == {state.current_player()}, game.position()
        assert sorted(game.moves()) == sorted(theirs), game.position()
        text = choose(sorted(theirs))
        game = type(game).load(game.move(text).dump())
        for action in theirs[text]:
            state.apply_action(action)
    assert_same_result(game, state)


def renamed(rename):
    return lambda _, state: {rename(name): [action] for name, action in named(state).items()}


@games(3, 60)
def test_hex(seeds):
    for seed in seeds:
        size, pick = (5, 11)[seed // 2 % 2], random.Random(seed).choice

        def choose(texts, pick=pick, swaps=seed % 2):
            return "swap" if swaps and "swap" in texts else pick(texts)

        state = begin("hex", board_size=size, swap=True)
        follow(Hex.start(options={"size": size}), state, renamed(str), choose)


@games(1, 60)
def test_lines_of_action(seeds):
    turns = renamed(lambda name: name.replace("x", "-"))
    for seed in seeds:
        follow(LinesOfAction.start(), begin("lines_of_action"), turns, random.Random(seed).choice)


@games(6, 500)
def test_oware(seeds):
    pits = dict(zip("ABCDEFabcdef", "a1 b1 c1 d1 e1 f1 f2 e2 d2 c2 b2 a2".split(), strict=True))

    def turns(game, state):
        *scores, seeds = re.fullmatch(
            r"\d \| (\d+) (\d+) \| (.*)", state.observation_string(0)
        ).groups()
        assert [game.seeds[game.board.index[pit]] for pit in pits.values()] == [
            *map(int, seeds.split())
        ]
        assert game.scores == [*map(int, scores)]
        return renamed(pits.get)(game, state)

    for seed in seeds:
        follow(Oware.start(), begin("oware"), turns, random.Random(seed).choice)


@games(1, 40)
def test_amazons(seeds):
    def cell(action):
        return f"{'abcdefghij'[action % 10]}{10 - action // 10}"

    for seed in seeds:
        game, state, choose = Amazons.start(), begin("amazons"), random.Random(seed).choice
        while not state.is_terminal():
            moves = {
                f"{cell(source)}-{cell(target)}": (source, target)
                for source in state.legal_actions()
                for target in state.child(source).legal_actions()
            }
            assert {step.label for step in game.compose().next} == set(moves)
            for action in moves[move := choose(sorted(moves))]:
                state.apply_action(action)
            shots = {cell(action): action for action in state.legal_actions()}
            assert {step.label for step in game.compose(move).next} == set(shots)
            state.apply_action(shots[shot := choose(sorted(shots))])
            game = game.move(f"{move},{shot}")
        assert_same_result(game, state)


def star_turns(game, state):
    """OpenSpiel hops one at a time, and has the first seat at the top."""
    found, mover, names = {}, state.current_player(), game.board.names[::-1]
    unfinished = [(state, None, [])]
    for now, start, actions in unfinished:
        for name, action in named(now).items():
            if name != "Pass":
                source, target = (names[int(cell)] for cell in re.split("[-=]>", name))
                if (text := f"{start or source}-{target}") not in found:
                    after = now.child(action)
                    goes_on = after.current_player() == mover
                    found[text] = [*actions, action, *([named(after)["Pass"]] if goes_on else [])]
                    if goes_on:
                        unfinished.append((after, start or source, [*actions, action]))
    return found or {"pass": state.legal_actions()}


def play_star(players, seed, eagerness):
    """Random play never gets home, so a share of the turns are the longest towards the goal."""
    game, state = (
        ChineseCheckers.start(options={"players": players}),
        begin("chinese_checkers", players=players),
    )
    dice, latest = random.Random(seed), [game]

    def turns(game, state):
        latest[0] = game
        return star_turns(game, state)

    def gain(text):
        board, tip = latest[0].board, latest[0].goal(latest[0].seat)[0]
        source, target = (board.distance(board.index[name], tip) for name in text.split("-"))
        return source**2 - target**2 + dice.random()

    def choose(texts):
        return (
            max(texts, key=gain) if texts[1:] and dice.random() < eagerness else dice.choice(texts)
        )

    follow(game, state, turns, choose)
    return state.returns()


@pytest.mark.parametrize(
    ("players", "seeds"),
    [(2, 1), *(pytest.param(count, 5, marks=pytest.mark.slow) for count in (2, 3, 4, 6))],
)
def test_chinese_checkers(players, seeds):
    won = [any(play_star(players, seed, 0.95)) for seed in range(seeds)]
    assert any(won)


@pytest.mark.slow
def test_chinese_checkers_at_random_is_drawn_at_the_same_turn():
    assert play_star(3, 0, 0) == [0, 0, 0]


def checkers(state):
    """Each seat's checkers on its points 1 to 24. The first seat's point 24 is OpenSpiel's 0."""
    return (
        tuple(state.board(0, 24 - point) for point in range(1, 25)),
        tuple(state.board(1, point - 1) for point in range(1, 25)),
        re.search("Scores.*", str(state))[0],
    )


def our_checkers(game):
    white, black = game.men
    return tuple(white[1:25]), tuple(black[1:25]), f"Scores, X: {white[0]}, O: {black[0]}"


def their_endings(state):
    """OpenSpiel plays a double as two actions."""
    found = {}
    for after in map(state.child, state.legal_actions()):
        again = after.current_player() == state.current_player()
        found |= their_endings(after) if again else {checkers(after): after}
    return found


def our_endings(game):
    """A turn for each position that one can reach, found step by step."""
    found, unfinished, seen = {}, [(game, [])], set()
    for now, steps in unfinished:
        for step in now.steps():
            if (position := now.play(step)) not in seen:
                seen.add(position)
                after = Backgammon(position, game.options)
                if after.dice:
                    unfinished.append((after, [*steps, step]))
                else:
                    found[our_checkers(after)] = ",".join([*steps, step])
    return found


def throw_alike(state, game):
    for action, _ in state.chance_outcomes():
        after = state.child(action)
        dice = sorted(map(int, re.search(r"Dice: (\d\d)", str(after))[1]), reverse=True)
        if (after.current_player(), dice) == (game.seat, list(game.dice[:2])):
            return after
    raise AssertionError(f"OpenSpiel has no such throw: {game.position()}")


@games(1, 60)
def test_backgammon(seeds):
    for seed in seeds:
        game, state = Backgammon.start(seed=seed), begin("backgammon")
        choose = random.Random(seed).choice
        while not state.is_terminal():
            theirs, ours = their_endings(throw_alike(state, game)), our_endings(game)
            assert set(ours) == set(theirs), game.position()
            ending = choose(sorted(ours))
            game, state = game.move(ours[ending]), theirs[ending]
        assert_same_result(game, state)


@games(5, 200)
def test_goofspiel(seeds):
    for seed in seeds:
        game, state, dice = Goofspiel.start(seed=seed), begin("goofspiel"), random.Random(seed)
        while not state.is_terminal():
            state.apply_action(int(dict(game.status.lines)["Prize"]) - 1)
            bids = [dice.choice(state.legal_actions(seat)) for seat in (0, 1)]
            for seat in dice.sample([0, 1], 2):
                assert list(game.moves(seat)) == [str(n + 1) for n in state.legal_actions(seat)]
                game = game.move(str(bids[seat] + 1), seat)
            state.apply_actions(bids)
        for seat in (0, 1):  # OpenSpiel plays the last round by itself.
            (last,) = game.moves(seat)
            game = game.move(last, seat)
        assert "Points: {} {}".format(*game.scores) in str(state)
        assert_same_result(game, state)
