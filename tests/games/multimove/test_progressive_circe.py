import pytest

import heterodox
from fairykit import InvalidDefinition, Variant
from fairykit.rules.circe import Circe
from heterodox_games.classic.chess import chess
from heterodox_games.drops.crazyhouse import crazyhouse
from tests.support.plain_turns import DRAW, PlainChess, edited, hold_equal, opening, seeded_games
from tests.support.positions import fen, play, refusal, setup

GAME = "progressive-circe"


@pytest.mark.parametrize(
    ("men", "move", "left"),
    [
        ("Ke1 Ra1 | Kh8 Na5", "Rxa5", "Ke1 Ra5 | Kh8 Nb8"),
        ("Kh1 Rb1 | Kh7 Nb8", "Rxb8", "Kh1 Rb8 | Kh7"),
        ("Kh1 Rd8 | Kh7 Qd5", "Rxd5", "Kh1 Rd5 | Kh7 Qd8"),
        ("Ke4 | Kh8 Re8 e5", "Kxe5", "Ke5 | Kh8 Re8 e7"),
        ("Ke1 Ra4 | Kh6 Bb4", "Rxb4", "Ke1 Rb4 | Kh6 Bf8"),
    ],
)
def test_rebirth(men, move, left):
    assert setup(GAME, men, "w - - 7 1").move(move).position() == fen(GAME, left, "b - - 0 2")


def test_a_rebirth_may_not_check_the_capturer():
    assert "check from the queen on d8" in refusal(setup(GAME, "Kd1 Ra1 | Kh7 Qa5"), "Rxa5")


def test_early_theory():
    game = play(heterodox.start(GAME), ["e4", "d5 dxe4"])
    assert game.position() == "rnbqkbnr/ppp1pppp/8/8/4p3/8/PPPPPPPP/RNBQKBNR w KQkq - 0 3"


def test_a_pawn_taken_en_passant_returns_on_its_own_file():
    game = setup(GAME, "Kh1 e5 | Kh8 d5", "w - d6 0 1").move("exd6")
    assert game.position().startswith("7k/3p4/3P4/8/")


@pytest.mark.parametrize("rights", ["e", "-"])
def test_a_reborn_rook_castles_only_with_an_unmoved_king(rights):
    game = play(setup(GAME, "Ka1 Rb4 | Ke8 Rd4", f"w {rights} - 0 1"), "Rxd4")
    assert ("e8g8,g8h8" in set(game.moves())) == (rights == "e")


def test_circe_is_a_rule_of_its_own():
    game = Variant("circe", base=chess, rules=[Circe()]).start()
    after = game.move("e4").move("d5").move("exd5")
    assert after.position() == "rnbqkbnr/pppppppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"
    with pytest.raises(InvalidDefinition, match="captured man to leave the game"):
        Variant("both", base=crazyhouse, rules=[Circe()]).start()


class PlainProgressiveCirce(PlainChess):
    def _reborn(self, state, cell, man):
        seat, letter = man
        files = {"P": cell[0], "Q": "d", "R": "ah", "B": "cf", "N": "bg"}[letter]
        homes = [file + ("27" if letter == "P" else "18")[seat] for file in files]
        if len(homes) > 1:
            homes = [home for home in homes if sum(map(ord, home + cell)) % 2 == 0]
        if homes[0] in state.board:
            return state
        state = edited(state, {homes[0]: man})
        return state._replace(unmoved=state.unmoved | {homes[0]}) if letter == "R" else state

    def steps(self, state):
        left = state.number - len(state.done)
        for move in self.moves(state) if left else ():
            after = self._reborn(move.after, *move.victim) if move.victim else move.after
            if self.in_check(after, state.seat) or (move.kind == "en passant" and state.done):
                continue
            if left == 1 or not self.in_check(after, 1 - state.seat):
                yield move.text, after._replace(done=(*state.done, move.kind))

    def may_end(self, state):
        return bool(state.done) and not any(self.steps(state))

    def can_finish(self, state):
        return bool(state.done) or any(self.steps(state))

    def hand_over(self, state):
        result = DRAW if len(state.done) < state.number else None
        return super().hand_over(state)._replace(number=state.number + 1, result=result)


@seeded_games(24)
def test_agrees_with_a_plain_statement(seed):
    position = opening(seed) and opening(seed).replace("0 9", "0 1")
    hold_equal(GAME, PlainProgressiveCirce(), seed, 4 if seed < 2 else 12, position)
