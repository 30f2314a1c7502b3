"""Chess from two arrays that the players choose in secret."""

from collections.abc import Mapping
from typing import Any

from fairykit import Position, Variant
from fairykit.rules.check import Check
from heterodox import GameBase, Option, Outcome, hookimpl
from heterodox.protocol.sampler import Seed, fresh_seed
from heterodox_games.classic.battle_setup import EMPTY_BOARD, SecretSetUp
from heterodox_games.classic.chess import chess


class CaughtInCheck(Check):
    """Whoever turns out to be in check, without having the first move, has lost."""

    def verdict(self, position: Position) -> Outcome | None:
        waiting = 1 - position.seat
        if position.number == 1 and self.referee.in_check(position, waiting):
            return Outcome.loss(self.info, waiting, "check at the set-up")
        return None

    def validate(self, position: Position) -> None:
        if position.number == 1:
            self.validate_kings(position)
        else:
            super().validate(position)


_play = Variant(
    "battle",
    base=chess,
    name="Battle Chess",
    family="Hidden information",
    summary="Both players set up in secret, anywhere on their own half.",
    about="""
        Each player secretly places the sixteen orthodox men anywhere on their own four ranks; pawns
        may share a file or stand on the first rank, and bishops may share a colour. A set-up is
        one turn of sixteen drops (R@a1,N@b1 and so on), and is final. When both are in, they are
        shown and the first move goes by lot. If the other player is then in check, that player
        loses at once.

        The rest is chess. A pawn steps singly from the first rank and has the double step from the
        second. King and rook can castle only if they were set up on their orthodox cells.
    """,
    credit="Invented by G. M. Mironov.",
    rules=[CaughtInCheck()],
    without=["no-back-pawns"],
    options=[Option("first", "lot", "Who has the first move.", ("lot", "white", "black"))],
    hidden=True,
)


class Battle:
    """Position text with men in hand is a set-up; any other is play."""

    info = _play.info

    @hookimpl
    def heterodox_game(self) -> "Battle":
        return self

    def start(
        self,
        position: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: Seed | None = None,
    ) -> GameBase:
        if position is not None and "[" not in position:
            return _play.start(position, options)
        lot = str(fresh_seed() if seed is None else seed)
        return SecretSetUp.read(_play.referee(options), position or EMPTY_BOARD, lot)

    def load(self, state: Mapping[str, Any]) -> GameBase:
        if "lot" not in state:
            return _play.load(state)
        return SecretSetUp.load(_play.referee_for(self.info.check_state(state)), state)


battle = Battle()
