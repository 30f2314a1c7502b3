"""The latest turn, as it is told to players and kept in the state."""

from typing import Any, NamedTuple

from fairykit.core.board import Board
from fairykit.core.position import Trail
from fairykit.notation.moves import PlayedStep
from fairykit.play.referee import Referee
from heterodox import GameInfo, InvalidState, Played
from heterodox.protocol import Json

#: A client's state can hold any trail, and each path costs an arrow.
_PATHS_DRAWN = 400


class LastTurn(NamedTuple):
    """Every move reads one and makes one, so those skip the generated constructor."""

    seat: int
    move: str
    san: str
    announcements: tuple[str, ...]
    #: Where men came from and went, such as "e2>e4 >d5".
    trail: str

    @classmethod
    def of(cls, referee: Referee, steps: list[PlayedStep], *, wins: bool) -> "LastTurn":
        before, after = steps[0].before, steps[-1].after
        names, trail = referee.board.names, []
        for origin, target in after.trail:
            start = "" if origin is None else names[origin]
            trail.append(f"{start}>{'' if target is None else names[target]}")
        said: tuple[str, ...] = ()
        for announce in referee.rulebook.announce:
            said += (*announce(before, after),)
        move, san = referee.scribe.write(steps, wins=wins)
        return tuple.__new__(cls, (before.seat, move, san, said, " ".join(trail)))

    def played(self) -> Played:
        return Played(self.seat, self.move, self.san, self.announcements)

    def trail_on(self, board: Board) -> Trail:
        trail, cell = [], board.index.get
        for path in self.trail.split()[-_PATHS_DRAWN:]:
            origin, _, target = path.partition(">")
            trail.append((cell(origin), cell(target)))
        return tuple(trail)

    def dump(self) -> Json:
        seat, move, san, said, trail = self
        return {"seat": seat, "move": move, "san": san, "said": list(said), "trail": trail}

    @classmethod
    def load(cls, info: GameInfo, stored: Any) -> "LastTurn | None":
        if stored is None:
            return None
        try:
            seat, move, san = stored["seat"], stored["move"], stored["san"]
            said, trail = stored["said"], stored["trail"]
            # Joining raises TypeError unless everything is text.
            "".join([move, san, trail, *said])
            if type(seat) is int and 0 <= seat < len(info.seat_names) and type(said) is list:
                return tuple.__new__(cls, (seat, move, san, tuple(said), trail))
        except (TypeError, KeyError):
            pass
        raise InvalidState("the state's last turn needs a seat, move, san, said and trail")
