import pytest

import heterodox
from tests.support.plain_turns import (
    PlainChess,
    cells_of,
    edited,
    forward,
    hold_equal,
    opening,
    rank_of,
    seeded_games,
    shifted,
    win_for,
)
from tests.support.positions import play, refusal, result, setup

GAME = "avalanche"
LATER = "w - - 0 9"


def test_every_turn_but_the_first_has_a_push():
    game = heterodox.start(GAME)
    assert "the turn is over" in refusal(game, "e2e4&a7a6")
    game = game.move("e4")
    assert len(list(game.moves())) == 159
    assert "an enemy pawn must now be pushed" in refusal(game, "e5")
    assert "one step onto an empty cell" in refusal(game, "e5&e4e5")


@pytest.mark.parametrize("text", ["e7e5&a2a3", "e7e5,a2a3", "e5/a3", "e5 a3", "e7-e5 / a2-a3"])
def test_spellings(text):
    last = heterodox.start(GAME).move("e4").move(text).last()
    assert (last.move, last.san) == ("e7e5&a2a3", "e5&a3")


def test_the_push_may_shield_the_king():
    game = setup(GAME, "Ka4 Bc4 | Kh8 Rh4 e5 h7", LATER)
    assert result(game.move("Bd3/e4")) is None
    assert "in check from the rook on h4" in refusal(game, "Bd3/h6")
    assert [step.text for step in game.compose("Bd3").next] == ["c4d3&e5e4"]
    assert result(setup(GAME, "Kh1 Bg1 Na1 h2 | Kh8 Bb7 e5", LATER).move("Nb3/e4")) is None


def test_a_move_that_no_push_can_shield_is_refused():
    assert "is pinned" in refusal(setup(GAME, "Ka4 Bc4 | Kh8 Rh4 h7", LATER), "Bd3/h6")


def test_castling_cannot_rely_on_the_push():
    game = setup(GAME, "Ke1 Rh1 | Ka8 Bb6 d5", "w K - 0 9")
    assert "in check" in refusal(game, "O-O/d4")


def test_a_push_into_check_loses():
    game = setup(GAME, "Ke2 Nb1 | Ke8 f4 a7", LATER)
    lost = play(game, "Nc3/f3")
    assert result(lost) == result(heterodox.start(GAME, lost.position())) == "0-1"
    assert result(game.move("Nc3/a6")) is None


def test_that_loss_stands_even_with_mate():
    assert result(setup(GAME, "Kg6 Ra1 | Kh8 Bb1 e4", LATER).move("Ra8/e3")) == "0-1"


def test_a_pushed_pawn_promotes_at_its_owners_choice():
    game = setup(GAME, "Kg1 a2 | Kh8 d2", LATER)
    assert [step.text for step in game.compose("a3").next] == ["a2a3&d2d1"]
    game = play(game, "a3/d1")
    for won in (game.move("d1=Q"), game.move("d1=R")):
        assert result(won) == result(heterodox.start(GAME, won.position())) == "0-1"
    assert result(game.move("d1=N,Nc3/a4")) is None
    assert "must promote first" in refusal(game, "Kg8/a4")
    assert "a move must follow" in refusal(game, "d1=B")
    assert len(game.render(1)["areas"][0]["pieces"]) == 4


def test_a_promotion_with_check_wins_even_out_of_check():
    won = setup(GAME, "Kg1 Ra8 | Kh8 d1", "b - - 0 9").move("d1=Q")
    assert result(won) == result(heterodox.start(GAME, won.position())) == "0-1"


@pytest.mark.parametrize(
    ("men", "reason"),
    [
        ("Kg3 | Kh8 d1", "d1 should have promoted"),
        ("Kg1 a8 b8 | Kh6", "should have promoted"),
        ("Kg1 Ra8 | Kh8", "in check but is not to move"),
        ("Kg1 g7 | Kh8", "in check but is not to move"),
    ],
)
def test_impossible_positions(men, reason):
    with pytest.raises(heterodox.InvalidPosition, match=reason):
        setup(GAME, men, LATER)


def test_position_text_names_only_an_end_that_the_game_has():
    with pytest.raises(heterodox.InvalidPosition, match="not one of push-into-check, promotion"):
        setup(GAME, "Kg1 a2 | Kh8", f"{LATER} turn:stalemate")


class PlainAvalanche(PlainChess):
    def _pushes(self, state):
        enemy = 1 - state.seat
        for cell in cells_of(state.board, (enemy, "P")):
            to = shifted(cell, 0, forward(enemy))
            if to not in state.board and (state.number, state.seat) != (1, 0):
                yield f"&{cell}{to}", edited(state, {cell: None, to: (enemy, "P")})

    def steps(self, state):
        seat = state.seat
        waiting = [cell for cell in cells_of(state.board, (seat, "P")) if rank_of(cell, seat) == 8]
        if waiting:
            for letter in "QRBN":
                after = edited(state, {waiting[0]: (seat, letter)})
                won = win_for(seat) if self.in_check(after, 1 - seat) else None
                yield f"{waiting[0]}={letter}", after._replace(result=won)
        elif not state.done:
            for move in self.moves(state):
                unsafe_castling = move.kind == "castle" and self.in_check(move.after, seat)
                if move.kind != "en passant" and not unsafe_castling:
                    yield move.text, move.after._replace(done=("move",))
        elif state.done == ("move",):
            for text, after in self._pushes(state):
                if not self.in_check(after, seat):
                    yield text, after._replace(done=("push",))
                elif not self.in_check(state, seat):
                    yield text, after._replace(result=win_for(1 - seat))

    def may_end(self, state):
        if state.done == ("move",):
            return not any(self._pushes(state)) and not self.in_check(state, state.seat)
        return bool(state.done)


@seeded_games(50)
def test_agrees_with_a_plain_statement(seed):
    hold_equal(GAME, PlainAvalanche(), seed, 10 if seed < 2 else 80, opening(seed))
