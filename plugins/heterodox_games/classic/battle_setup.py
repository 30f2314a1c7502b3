"""Battle chess until both set-ups are in."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

from attrs import evolve, frozen

from fairykit import Piece, Position, Turn, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.men.orthodox import ORTHODOX_MEN
from fairykit.play.game import FairyGame
from fairykit.play.last_turn import LastTurn
from fairykit.play.partial_view import PartialView
from fairykit.play.referee import Referee
from fairykit.rules.castling import Castling
from fairykit.rules.drops import Drops
from heterodox import (
    Click,
    Draft,
    GameInfo,
    IllegalMove,
    InvalidPosition,
    InvalidState,
    Outcome,
    Played,
    Sampler,
    Status,
    View,
)
from heterodox.protocol import Json, check_seat, game_over

ARMY = "KQRRBBNNPPPPPPPP"
EMPTY_BOARD = f"8/8/8/8/8/8/8/8[{ARMY}{ARMY.lower()}] w - - 0 1"
_BOARD = Rectangle(8, 8)
#: Each seat's four ranks, in the order a1, b1 ... h8 in which a set-up is written.
_HALVES = [
    [cell for rank in ranks for cell in _BOARD.rank(rank)] for ranks in (range(1, 5), range(5, 9))
]


class Placing(Drops):
    def cells_for(self, piece: Piece) -> Iterable[int]:
        return _HALVES[piece.owner]

    def may_hold(self, piece: Piece) -> bool:
        return not piece.marks

    def explain(self, position: Position, text: str) -> str | None:
        cell = self.board.index.get(text.partition("@")[2])
        if cell is not None and cell not in _HALVES[position.seat]:
            return f"{self.board.names[cell]} is not on your own four ranks"
        return super().explain(position, text)


class AllAtOnce(Turn):
    many_steps = True

    def is_complete(self, position: Position) -> bool:
        return not position.state[Placing.name][position.seat]

    def can_finish(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, text: str) -> str | None:
        left = position.state[Placing.name][position.seat]
        if not text:
            return f"{len(left)} of your {len(ARMY)} men are still to be placed"
        if "@" not in text and "*" not in text:
            return f"first set up all {len(ARMY)} men on your own four ranks, as drops with commas"
        return None


_placing = Variant(
    "battle",
    board=_BOARD,
    army=[kind._replace(moves="") for kind in ORTHODOX_MEN],
    rules=[Placing(), AllAtOnce()],
).referee()


@frozen
class SecretSetUp:
    #: The referee of the play that follows.
    referee: Referee
    #: Both sides' men, placed or in hand.
    now: Position
    #: The seed of the lot for the first move.
    lot: str
    outcome: Outcome | None = None

    @classmethod
    def read(cls, referee: Referee, text: str, lot: str) -> Self:
        setup = cls(referee, _placing.fen.read(text), lot)
        for seat, name in enumerate(referee.info.seat_names):
            placed = [setup.now[cell] for cell in setup.now.men(seat)]
            men = Counter(piece.text.upper() for piece in placed or setup._hand(seat))
            if men != Counter(ARMY) or (placed and setup._hand(seat)):
                raise InvalidPosition(f"{name}'s sixteen men must be all placed or all in hand")
            if not set(setup.now.men(seat)) <= set(_HALVES[seat]):
                raise InvalidPosition(f"{name} must set up on {name}'s own four ranks")
        if not setup.status.to_move:
            raise InvalidPosition("both set-ups are in, so the position needs no hands")
        return setup

    @classmethod
    def load(cls, referee: Referee, state: Mapping[str, Any]) -> Self:
        text, lot, outcome = state.get("position"), state["lot"], state.get("outcome")
        if not isinstance(text, str) or not isinstance(lot, str):
            raise InvalidState("the state of a set-up needs position text and a lot")
        ended = None if outcome is None else Outcome.load(referee.info, outcome)
        return evolve(cls.read(referee, text, lot), outcome=ended)

    def dump(self) -> Json:
        return {
            "game": self.info.id,
            "format": self.info.format,
            "options": self.referee.options.copy(),
            "position": self.position(),
            "lot": self.lot,
            "outcome": self.outcome and self.outcome.dump(),
        }

    @property
    def info(self) -> GameInfo:
        return self.referee.info

    @property
    def status(self) -> Status:
        waiting = [] if self.outcome else [seat for seat in (0, 1) if self._hand(seat)]
        lines = [("Set-up", f"waiting for {self.info.seat_names[seat]}") for seat in waiting]
        return Status(frozenset(waiting), self.outcome, tuple(lines))

    def position(self) -> str:
        return _placing.fen.write(self.now)

    def last(self) -> Played | None:
        for seat in (0, 1):
            if self.now.men(seat):
                text = _spelt(self.now, seat)
                return Played(seat, text, text)
        return None

    def _hand(self, seat: int) -> Sequence[Piece]:
        hand: Sequence[Piece] = self.now.state[Placing.name][seat]
        return hand

    def _known_to(self, seat: int | None) -> FairyGame:
        known = Position([None] * len(self.now.cells), seat or 0)
        known.state[Placing.name] = tuple(self._hand(s) if s == seat else () for s in (0, 1))
        for cell in () if seat is None else self.now.men(seat):
            known.put(cell, self.now[cell])
        return FairyGame(_placing, known)

    def _seat(self, text: str, seat: int | None) -> int:
        """The seat that is given, or whose half the text begins in, or else the first waiting."""
        if self.outcome:
            raise game_over(self.outcome)
        if seat is None:
            rank = re.search("[1-8]", text)
            seat = int(rank[0] > "4") if rank else min(self.status.to_move)
        check_seat(self.info, seat, self.status.to_move)
        return seat

    def moves(self, seat: int | None = None) -> Iterator[str]:
        for mover in sorted(self.status.to_move):
            if seat in (None, mover):
                yield from map(",".join, _arrays(ARMY, _HALVES[mover]))

    def move(self, text: str, seat: int | None = None) -> Any:
        """The second set-up begins play, a game of another class, which `Self` cannot express."""
        seat = self._seat(text, seat)
        placed = self._known_to(seat).move(text).now
        after = self.now.edited((cell, placed[cell]) for cell in placed.men(seat))
        after.state[Placing.name] = tuple(() if s == seat else self._hand(s) for s in (0, 1))
        if self._hand(1 - seat):
            return evolve(self, now=after)
        opening, names, setup = self._opening(after), self.info.seat_names, _spelt(after, seat)
        said = (
            f"{names[1 - seat]} set up {_spelt(after, 1 - seat)}",
            f"{names[opening.seat]} moves first",
        )
        return FairyGame(self.referee, opening, LastTurn(seat, setup, setup, said, ""))

    def _opening(self, both: Position) -> Position:
        """The position that play begins from."""
        first = self.referee.options["first"]
        side = Sampler(self.lot).choice("wb") if first == "lot" else first[0]
        placement = _placing.fen.placement(both)
        men = self.referee.fen.men_of(placement)
        rights = self.referee.rulebook.get(Castling).rights
        at_home = [man is usual for man, usual in zip(men, self.referee.array, strict=True)]
        castling = "".join(
            letter
            for letters, king, corners in zip(
                ("KQ", "kq"), rights.thrones, rights.corners, strict=True
            )
            for letter, corner in zip(letters, reversed(corners), strict=True)
            if king is not None and at_home[king] and at_home[corner]
        )
        return FairyGame.read(self.referee, f"{placement} {side} {castling or '-'} - 0 1").now

    def forfeit(self, seat: int, reason: str) -> Self:
        check_seat(self.info, seat)
        return self._ended(Outcome.loss(self.info, seat, reason))

    def agree(self) -> Self:
        return self._ended(Outcome.draw(self.info, "agreement"))

    def _ended(self, outcome: Outcome) -> Self:
        if self.outcome:
            raise game_over(self.outcome)
        return evolve(self, outcome=outcome)

    def view(self, viewer: int | None) -> View:
        if viewer is not None:
            check_seat(self.info, viewer)
        if self.outcome:
            return self
        known, last = self._known_to(viewer), self.last()
        if last and last.seat != viewer:
            last = Played(last.seat, None, None)
        return PartialView(self.info, self.status, viewer, known, known.position(), last)

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        try:
            seat = self._seat(draft, seat)
        except IllegalMove as refusal:
            if draft:
                raise
            return Draft("", False, refusal.message, (), refusal.code if click else None)
        return self._known_to(seat).compose(draft, seat, click)

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        if draft or (viewer is not None and not self.outcome):
            seat = self._seat(draft, viewer) if draft else viewer
            return self.view(seat).render(seat, draft, display)
        return FairyGame(_placing, self.now).render(viewer, "", display)


def _spelt(position: Position, seat: int) -> str:
    placed = (cell for cell in _HALVES[seat] if position.cells[cell])
    return ",".join(f"{position[cell].kind.letter}@{_BOARD.names[cell]}" for cell in placed)


def _arrays(letters: str, cells: Sequence[int]) -> Iterator[tuple[str, ...]]:
    """Every way to drop these men on these cells, each once."""
    if not letters:
        yield ()
        return
    for i, cell in enumerate(cells[: len(cells) - len(letters) + 1]):
        for letter in dict.fromkeys(letters):
            for rest in _arrays(letters.replace(letter, "", 1), cells[i + 1 :]):
                yield (f"{letter}@{_BOARD.names[cell]}", *rest)
