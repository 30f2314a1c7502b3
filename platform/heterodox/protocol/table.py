"""What `Game` keeps beside the position text, so that no game's own code has to."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from heterodox.errors import InvalidState
from heterodox.protocol.contract import Json, Outcome
from heterodox.protocol.info import GameInfo
from heterodox.protocol.throws import Throws

#: How far the swap rule has come. Each is also the last word of `position()`.
SWAP_NEXT, SWAP_NOW, SWAPPED = SWAP_STAGES = "swap-next", "swap-now", "swapped"


class Table(NamedTuple):
    throws: Throws = Throws()
    #: The seats that have left, the earliest first.
    left: tuple[int, ...] = ()
    #: Each seat that has chosen in this round, with its turn; None where a view may not know it.
    sealed: tuple[tuple[int, str | None], ...] = ()
    swap: str | None = None

    def seen_by(self, viewer: int | None) -> "Table":
        sealed = tuple((seat, turn if seat == viewer else None) for seat, turn in self.sealed)
        return self._replace(throws=self.throws._replace(seed=None), sealed=sealed)

    def placed(self, info: GameInfo, outcome: Outcome) -> Outcome:
        """The outcome with those who left behind all others, the earliest last."""
        if not self.left:
            return outcome
        standings = [
            (len(self.left) - min(map(self.left.index, side)), 0)
            if side[0] in self.left
            else (0, outcome.ranks[side[0]])
            for side in info.sides
        ]
        ranks = {
            seat: 1 + sum(other < own for other in standings)
            for side, own in zip(info.sides, standings, strict=True)
            for seat in side
        }
        return Outcome.ranked(info, [ranks[seat] for seat in range(info.seats)], outcome.reason)

    def dump(self) -> Json:
        """Only what is in use, so the state of a plain game has none of it."""
        parts = {
            "seed": self.throws.seed,
            "throws": self.throws.made or None,
            "left": list(self.left) or None,
            "sealed": list(map(list, self.sealed)) or None,
            "swap": self.swap,
        }
        return {name: part for name, part in parts.items() if part is not None}

    @classmethod
    def load(cls, info: GameInfo, state: Mapping[str, Any]) -> "Table":
        """A part that the game has not declared is left alone: it may be the game's own."""
        throws, left = Throws(), state.get("left", []) if len(info.sides) > 2 else []
        sealed = state.get("sealed", []) if info.simultaneous else []
        swap = state.get("swap") if info.swap else None
        if info.chance:
            throws = Throws(state.get("seed"), state.get("throws", 0))
        _require(isinstance(throws.seed, str | None), "seed must be text")
        _require(type(throws.made) is int and throws.made >= 0, "throws must be a count")
        _require(swap in (None, *SWAP_STAGES), f"swap must be one of {', '.join(SWAP_STAGES)}")
        _require(
            _are_seats(info, left)
            and all(len({seat in left for seat in side}) == 1 for side in info.sides),
            "left must list the seats of whole sides",
        )
        _require(
            isinstance(sealed, list)
            and all(map(_is_choice, sealed))
            and _are_seats(info, [seat for seat, _ in sealed]),
            "sealed must list seats, each with its turn",
        )
        return cls(throws, tuple(left), tuple(map(tuple, sealed)), swap)


def _are_seats(info: GameInfo, seats: Any) -> bool:
    """Whether these are some of the seats, but not all, and each only once."""
    return (
        isinstance(seats, list)
        and all(type(seat) is int and 0 <= seat < info.seats for seat in seats)
        and len(set(seats)) == len(seats) < info.seats
    )


def _is_choice(item: Any) -> bool:
    return isinstance(item, list) and len(item) == 2 and isinstance(item[1], str | None)


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise InvalidState(f"the state's {what}")
