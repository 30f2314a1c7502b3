"""Short ways to set up a position and to ask what can be played in it."""

import re

import pytest

import heterodox
from heterodox import registry

_MAN = re.compile(r"(\+?[A-Z]*|\*)([a-z]+[0-9]+[A-Z]?|[0-9]+[a-z])(.*)")


def fen(game_id, men, rest="w - - 0 1", *, hand=None, options=None):
    """Position text from `Ke1 a2 | Ke8`: each seat's men in turn, where a bare cell is a pawn.

    Whatever follows a cell's name is the man's marks, as in `Qd8~`.
    """
    board = registry.rules(game_id).referee(options).board
    texts = {}
    for seat, side in enumerate(men.split("|")):
        for man in side.split():
            letter, cell, marks = _MAN.fullmatch(man).groups()
            letter = f"({letter})" if len(letter.lstrip("+")) > 1 else letter or "P"
            letter = (letter.lower() if seat % 2 else letter) + "'" * (seat > 1)
            texts[board.index[cell]] = letter + marks
    rows = ("".join("*" if c is None else texts.get(c, " ") for c in row) for row in board.rows)
    placement = re.sub(" +", lambda gap: str(len(gap[0])), "/".join(rows))
    return f"{placement}{'' if hand is None else f'[{hand}]'} {rest}"


def assert_men(game, men):
    """The board holds these men, written as for `fen`, and no others."""
    assert game.position().split()[0] == fen(game.info.id, men).split()[0]


def moves_of(game, cell):
    return {move for move in game.moves() if move.startswith(cell)}


def setup(game_id, men, rest="w - - 0 1", *, hand=None, **options):
    return heterodox.start(game_id, fen(game_id, men, rest, hand=hand, options=options), options)


def reach(game_id, men, origin, **options):
    """The cells that one man's moves end on. The position needs no kings: it tests geometry."""
    referee = registry.rules(game_id).referee(options)
    position = referee.fen.read(fen(game_id, men, "w", options=options))
    steps = referee.reach(position, referee.board.index[origin])
    return {referee.board.names[step.target] for step in steps}


def play(game, turns):
    """The game after turns separated by spaces, each stored and loaded again on the way."""
    for turn in turns.split() if isinstance(turns, str) else turns:
        game = heterodox.load(game.move(turn).dump())
    return game


def refusal(game, text, seat=None):
    """The message with which a turn is refused."""
    with pytest.raises(heterodox.IllegalMove) as refused:
        game.move(text, seat)
    return refused.value.message


def result(game):
    outcome = game.status.outcome
    return outcome and outcome.result
