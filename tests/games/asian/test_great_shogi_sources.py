"""The great shogis against their sources: the data of Shogi Variants, and the engine HaChu."""

import random
import re
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest

import heterodox
from fairykit.rules.repetition import occurrences
from tests.support.outside import missing
from tests.support.plain_great_shogi import FILES, PlainShogi

every_game = pytest.mark.parametrize("game_id", FILES)
HACHU = Path("/usr/games/hachu")


def texts_of(plain, game):
    """Our text for each of the source's men, learnt from where they stand in the two arrays."""
    army, texts = game.referee.army, {}
    for cell, piece in zip(plain.cells, game.now.cells, strict=True):
        assert (piece is None) == (cell not in plain.start)
        if piece:
            number, letter = plain.start[cell], piece.kind.letter
            assert piece.owner == (number < 0)
            assert texts.setdefault(number, piece.text) == piece.text
            form = plain.men[abs(number)].form
            assert bool(form) == (f"+{letter}" in army.kinds)
            if form:
                texts[form * (-1) ** piece.owner] = piece.but(letter=f"+{letter}").text
    return texts


def assert_same_men(plain, board, game):
    """Several of ours may be one kind of theirs, so men are compared by the kind's name."""
    names = {}
    for number, text in texts_of(plain, heterodox.start(game.info.id)).items():
        piece = game.referee.army.read_all(text)[0]
        names[number] = piece.kind.name, piece.owner, piece.royal
        assert piece.royal == plain.men[abs(number)].royal
    ours = [piece and (piece.kind.name, piece.owner, piece.royal) for piece in game.now.cells]
    assert ours == [names.get(board.get(cell)) for cell in plain.cells]


def play_alike(plain, board, game, plies, dice):
    for _ in range(plies):
        if game.status.outcome:
            return
        moves = plain.moves(board, (-1) ** game.now.seat)
        assert sorted(game.moves()) == sorted(moves), game.position()
        captures = [text for text, edits in moves.items() if len(edits.keys() & board) > 1]
        text = dice.choice(sorted(captures if captures and dice.random() < 0.6 else moves))
        board = {cell: man for cell, man in (board | moves[text]).items() if man}
        game = heterodox.load(game.move(text).dump())
        assert_same_men(plain, board, game)


def scattered(plain, game_id, dice, count):
    """A position with random men of every kind, promoted or not, and each side's first royal."""
    texts = texts_of(plain, heterodox.start(game_id))
    men = [1, -1, *dice.sample(sorted(texts), min(count, len(texts)))]
    board = dict(zip(dice.sample(plain.cells, len(men)), men, strict=True))
    rows = (
        "".join(texts[board[x, y]] if (x, y) in board else " " for x in range(plain.side))
        for y in reversed(range(plain.side))
    )
    placement = re.sub(" +", lambda gap: str(len(gap[0])), "/".join(rows))
    return board, heterodox.start(game_id, f"{placement} {dice.choice('bw')} - 1")


@every_game
def test_every_kind_moves_as_in_the_source(game_id):
    plain, dice = PlainShogi(game_id), random.Random(0)
    assert_same_men(plain, plain.start, heterodox.start(game_id))
    play_alike(plain, *scattered(plain, game_id, dice, 999), 4, dice)
    play_alike(plain, *scattered(plain, game_id, dice, 60), 4, dice)


@pytest.mark.slow
@every_game
def test_long_games_go_as_in_the_source(game_id):
    plain, dice = PlainShogi(game_id), random.Random(1)
    play_alike(plain, plain.start, heterodox.start(game_id), 120, dice)
    for count in (10, 30, 60, 100, 999) * 3:
        play_alike(plain, *scattered(plain, game_id, dice, count), 16, dice)


def as_hachu(text):
    cells = [f"{chr(112 - int(f))}{112 - ord(r)}" for f, r in re.findall(r"(\d+)([a-o])", text)]
    legs = [first + second for first, second in pairwise(cells)]
    return ",".join(legs) + "+" * text.endswith("+") if legs else "@@@@"


def hachu_refuses(game):
    """It lists, but will not play, a move that repeats a position or leaves a king attacked."""
    now, seat = game.now, 1 - game.now.seat
    return occurrences(now.state["repetition"]) > 1 or any(
        list(game.referee.attackers(now, king, seat)) for king in now.royals(seat)
    )


def hachu_moves(played):
    """It lists its moves when it is given an illegal one."""
    lines = ["xboard", "memory 16", "new", "variant dai", "force"]
    lines += [f"usermove {move}" for move in (*map(as_hachu, played), "a1a9")]
    said = subprocess.run(
        [HACHU], input="\n".join([*lines, "quit\n"]), capture_output=True, text=True, timeout=30
    ).stdout
    listed = re.findall(r"\d+\. (\w{8}) \w{8} (\S+)", said)
    return {move for code, move in listed if code != "00000000"}


@pytest.mark.parametrize(
    ("seeds", "plies"), [([0], 40), pytest.param(range(1, 7), 400, marks=pytest.mark.slow)]
)
def test_dai_shogi_has_the_moves_that_hachu_has(seeds, plies):
    if not HACHU.exists():
        missing("needs Debian's hachu")
    for seed in seeds:
        game, dice, played = heterodox.start("dai-shogi"), random.Random(seed), []
        while len(played) <= plies and not game.status.outcome:
            moves = sorted(game.moves())
            if len(played) % (plies // 8) == 0:
                ours, theirs = set(map(as_hachu, moves)), hachu_moves(played)
                # It may list a promotion without its refusal.
                assert ours == theirs | {move.rstrip("+") for move in theirs}, played
            safe = (m for m in dice.sample(moves, len(moves)) if not hachu_refuses(game.move(m)))
            if (move := next((move for move in safe if move != "pass"), None)) is None:
                break
            played.append(move)
            game = game.move(played[-1])
