"""Clocks, in seconds. A clock is a sum over stored times, so nothing ticks."""

from collections.abc import Collection, Sequence
from typing import Self

from attrs import Factory, define, frozen

from heterodox.refusals import Refusal

#: A start and an end.
Span = tuple[float, float]

DAY = 24 * 60 * 60
MAX_SECONDS = 366 * DAY
CORRESPONDENCE_SECONDS = DAY / 2


@frozen
class TimeControl:
    start: float
    increment: float = 0
    #: The most that increments can build up to.
    cap: float | None = None
    #: Whether the flag falls by itself, rather than when an opponent claims it.
    hard: bool = True

    def check(self) -> None:
        for name, seconds, least in (
            ("start", self.start, 1),
            ("increment", self.increment, 0),
            ("cap", self.cap, self.start),
        ):
            if seconds is not None and not least <= seconds <= MAX_SECONDS:
                message = f"the clock's {name} must be from {least} to {MAX_SECONDS} seconds"
                raise Refusal("invalid_clock", message)

    @property
    def correspondence(self) -> bool:
        """Whether it is slow enough for the players to leave the board between turns."""
        return max(self.start, self.increment) >= CORRESPONDENCE_SECONDS

    @property
    def low(self) -> float:
        """The time left at which a player is warned."""
        return min(self.start / 5, DAY)


@define
class Clock:
    control: TimeControl
    #: Each seat's time as it stood at `since`; below zero once it has run out.
    remaining: list[float]
    since: float
    paused_until: list[float]
    warned: list[bool]
    #: Counts the changes that no move explains, so that pollers notice them.
    adjustments: int = 0
    #: The time that each seat has been given by admins, if any has; no takeback undoes it.
    added: list[float] = Factory(list)

    @classmethod
    def started(cls, control: TimeControl, seats: int, now: float) -> Self:
        return cls(control, [control.start] * seats, now, [0] * seats, [False] * seats)

    def deadline(self, seat: int) -> float:
        """When the seat's time runs out, if it is to move."""
        return round(self._runs_from(seat) + self.remaining[seat], 3)

    def _runs_from(self, seat: int) -> float:
        return max(self.since, self.paused_until[seat])

    def charge(self, running: Collection[int], now: float, outages: Sequence[Span]) -> None:
        """Bring the clock up to now, leaving out vacations and outages, which must not overlap."""
        for seat in running:
            self._charge(seat, now, outages)
        self.since = max(self.since, now)

    def _charge(self, seat: int, until: float, outages: Sequence[Span]) -> None:
        begun = self._runs_from(seat)
        excused = sum(max(0, min(end, until) - max(start, begun)) for start, end in outages)
        self.remaining[seat] = round(self.remaining[seat] - max(0, until - begun - excused), 3)

    def overdue(self, running: Collection[int]) -> list[int]:
        """The seats whose time has run out, the first to do so first."""
        late = (seat for seat in running if self.remaining[seat] <= 0)
        return sorted(late, key=self.remaining.__getitem__)

    def moved(self, seat: int) -> None:
        left, cap = max(0, self.remaining[seat]), self.control.cap
        earned = left + self.control.increment
        self._set(seat, earned if cap is None else max(left, min(earned, cap)))

    def add(self, seat: int, seconds: float) -> None:
        self._set(seat, max(0, self.remaining[seat]) + seconds)
        self.added = self._added()
        self.added[seat] += seconds
        self.adjustments += 1

    def _added(self) -> list[float]:
        return self.added or [0] * len(self.remaining)

    def reading(self) -> list[float]:
        """What `restore` needs to put the clock back to how it stands now."""
        return [round(a - b, 3) for a, b in zip(self.remaining, self._added(), strict=True)]

    def restore(self, reading: Sequence[float]) -> None:
        for seat, added in enumerate(self._added()):
            self._set(seat, reading[seat] + added)

    def _set(self, seat: int, seconds: float) -> None:
        self.remaining[seat] = round(seconds, 3)
        self.warned[seat] &= seconds <= self.control.low

    def pause(self, seat: int, until: float) -> None:
        self.paused_until[seat] = until
        self.adjustments += 1

    def follow(self, seat: int, vacation: Span, *, running: bool, outages: Sequence[Span]) -> bool:
        """Take in a vacation, which may have begun or ended since `since`. True if it is news."""
        start, until = vacation
        if max(until, self.since) == self._runs_from(seat):
            return False
        if running:
            self._charge(seat, start, outages)
        self.pause(seat, until)
        return True

    def warn(self, running: Collection[int]) -> list[int]:
        """The seats that have newly become short of time."""
        low = self.control.low
        short = [seat for seat in running if self.remaining[seat] <= low and not self.warned[seat]]
        for seat in short:
            self.warned[seat] = True
        return short

    def next_alarm(self, running: Collection[int]) -> float | None:
        """When the next warning is due or flag falls."""
        alarms = [self.deadline(s) - self.control.low for s in running if not self.warned[s]]
        if self.control.hard:
            alarms += map(self.deadline, running)
        return min(alarms, default=None)
