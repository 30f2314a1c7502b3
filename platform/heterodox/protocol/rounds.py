"""What happens between the turns of a `Game`: throws, absent seats, and sealed rounds.

A simultaneous game is written as if its seats moved one after another. Each is shown the position
in which the round began, and their turns are played in that order once all are in.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from heterodox.errors import IllegalMove
from heterodox.protocol.stepping import Stepping

#: More steps than this with nobody to choose one are a fault in the game.
_LONGEST_INTERVAL = 10_000


class Rounds(Stepping):
    @cached_property
    def _round_places(self) -> dict[int, Self]:
        """For each seat of this round, a position in which it has the turn."""
        game, places = self, dict[int, Self]()
        while (seat := game._seat_on_turn) not in places and game._goes_on(seat):
            places[seat], game = game, game._without_turn_of(seat)
        return places

    def _awaited(self) -> Sequence[int]:
        if not self.info.simultaneous:
            return super()._awaited()
        done = {*self._host_table.left, *dict(self._host_table.sealed)}
        return [seat for seat in self._round_places if seat not in done]

    def _place_of(self, seat: int) -> Self:
        return self._round_places[seat] if self.info.simultaneous else self

    def _without_turn_of(self, seat: int) -> Self:
        game = self
        for _ in range(_LONGEST_INTERVAL):
            if not game._goes_on(seat):
                return game
            game = game._successor(game.play_absent())
        raise RuntimeError(f"play_absent() never ends the turn of seat {seat}")

    def _after_interval(self) -> tuple[Self, list[str]]:
        """The next position in which somebody has a choice, and the choices that came to light."""
        game, told = self, list[str]()
        if not (self.info.chance or self._host_table.left or self._host_table.sealed):
            return game, told
        for _ in range(_LONGEST_INTERVAL):
            if game.verdict():
                return game, told
            if game._throw_is_due():
                sampler, throws = game._host_table.throws.next()
                game = game._successor(game.throw(sampler) or "")._with_table(throws=throws)
            elif game._host_table.sealed and not game._awaited():
                game, told = game._unsealed()
            elif game._seat_on_turn in game._host_table.left and not game._host_table.sealed:
                game = game._without_turn_of(game._seat_on_turn)
            else:
                return game, told
        raise RuntimeError("throw() never lets a seat move")

    def _unsealed(self) -> tuple[Self, list[str]]:
        game, sealed, told = self._with_table(sealed=()), dict(self._host_table.sealed), []
        for seat in self._round_places:
            if not game._goes_on(seat):
                break
            text = sealed.get(seat)
            if text:
                told.append(f"{self.info.seat_names[seat]} chose {text}")
            try:
                game = game._after_turn(text, seat)[0] if text else game._without_turn_of(seat)
            except IllegalMove:  # An earlier seat's turn has made it impossible.
                told[-1] += ", which could not be played"
                game = game._without_turn_of(seat)
        return game, told
