"""A position with its referee, as the host's `GameBase`."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, Self

from boardkit.drawing.scene import Scene
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.notation.fen import within_length
from fairykit.notation.moves import PlayedStep
from fairykit.notation.pasted import unpasted
from fairykit.play.composer import Sketch
from fairykit.play.last_turn import LastTurn
from fairykit.play.referee import Referee
from heterodox import (
    Click,
    Draft,
    GameInfo,
    IllegalMove,
    InvalidState,
    Outcome,
    Played,
    Status,
    View,
)
from heterodox.protocol import Json, check_seat, game_over

UNPUNISHED_FLAG = "timeout against insufficient material"
Lines = tuple[tuple[str, str], ...]
_text = attrgetter("text")
# Twice as quick as calling the class, on the path of every move.
_played = partial(tuple.__new__, PlayedStep)


class FairyGame:
    """Immutable. Status and SAN are worked out when first asked for, which perft never does."""

    __slots__ = ("_goes_on", "_last", "_status", "now", "referee")
    #: Only one seat is ever to move, so a record need not say which.
    one_mover = True

    def __init__(
        self, referee: Referee, now: Position, last: LastTurn | list[PlayedStep] | None = None
    ) -> None:
        self.referee = referee
        self.now = now
        self._last = last
        self._status: Status | None = None
        #: Whether it is known that no goal or draw has ended the game.
        self._goes_on = False

    @classmethod
    def read(cls, referee: Referee, text: str, *, typed: bool = True) -> Self:
        """A game that begins at this position. What people have `typed` must be plausible."""
        now = referee.fen.read(unpasted(within_length(text)) if typed else text)
        if typed:
            referee.validate(now)
        referee.recall(now, {})
        return cls(referee, now)

    @classmethod
    def load(cls, referee: Referee, state: Mapping[str, Any]) -> Self:
        """Play can lead where no game would begin, so the position is taken as it stands."""
        if referee.formats or "formats" in state:
            state = referee.upgraded(state)
        text, last, outcome = state.get("position"), state.get("last"), state.get("outcome")
        if not isinstance(text, str):
            raise InvalidState("the state has no position text")
        now = referee.fen.read(text)
        if outcome is not None:
            now.outcome = Outcome.load(referee.info, outcome)
        referee.recall(now, state.get("past", {}))
        game = cls(referee, now, LastTurn.load(referee.info, last))
        # A state is written with its outcome, so the draws need not be looked for again.
        game._goes_on = outcome is None and "outcome" in state and not referee.rulebook.verdict
        return game

    def dump(self) -> Json:
        referee, last, outcome = self.referee, self.last_turn(), self.status.outcome
        past = {}
        for rule in referee.rulebook.remembering:
            past[rule.name] = rule.dump(self.now)
        state = {
            "game": referee.info.id,
            "format": referee.info.format,
            "options": referee.options.copy(),
            "position": referee.fen.write(self.now),
            "past": past,
            "last": last and last.dump(),
            "outcome": outcome and outcome.dump(),
        }
        return state | {"formats": referee.formats.copy()} if referee.formats else state

    @property
    def info(self) -> GameInfo:
        return self.referee.info

    @property
    def status(self) -> Status:
        if self._status is None:
            referee, now = self.referee, self.now
            outcome = referee.outcome(now)
            lines: Lines = ()
            for more in referee.rulebook.lines:
                lines += (*more(now),)
            self._status = _status(now.seat, outcome, lines, referee.turn.out(now))
        return self._status

    def position(self) -> str:
        return self.referee.fen.write(self.now)

    def last_turn(self) -> LastTurn | None:
        last = self._last
        if isinstance(last, list):
            outcome = self.status.outcome
            wins = outcome is not None and _is_mate_or_goal(self, outcome, last[0].before.seat)
            last = self._last = LastTurn.of(self.referee, last, wins=wins)
        return last

    def last(self) -> Played | None:
        last = self.last_turn()
        return last and last.played()

    def _refuse_if_over(self) -> None:
        if outcome := self.status.outcome:
            raise game_over(outcome) from None

    def moves(self, seat: int | None = None) -> Iterator[str]:
        referee, now = self.referee, self.now
        if (seat is not None and seat != now.seat) or referee.has_ended(now):
            return iter(())
        self._goes_on = True
        return map(_text, referee.legal_steps(now)) if referee.single_step else referee.turns(now)

    def move(self, text: str, seat: int | None = None) -> Self:
        referee, now = self.referee, self.now
        if not self._goes_on and referee.has_ended(now):
            self._refuse_if_over()
        try:
            if seat is not None and seat != now.seat:
                check_seat(referee.info, seat, (now.seat,))
            if step := referee.plain_move(now, text) or referee.plain_san(now, text):
                steps = [_played((now, step, referee.play(now, step)))]
            else:
                steps = referee.read_turn(now, text, self._last_target)
        except IllegalMove:
            self._refuse_if_over()
            raise
        after = steps[-1].after
        referee.end_turn(now, after)
        return type(self)(referee, after, steps)

    def _last_target(self) -> int | None:
        last = self.last_turn()
        trail = last.trail_on(self.referee.board) if last else ()
        return trail[0][1] if trail else None

    def spell(self, move: str, notation: str) -> str:
        """A legal turn in one of the game's other notations, such as `ki2` or `wxf`."""
        own = self.referee.notation
        steps = own.read_turn(self.now, move)
        return ",".join(own.spell(before, step, notation) for before, step, _ in steps)

    def null_move(self) -> Self:
        """The position had the mover passed, which no rule allows but analysts suppose."""
        self._refuse_if_over()
        referee, now = self.referee, self.now
        if referee.in_check(now, now.seat):
            raise IllegalMove("illegal_move", "a player in check cannot be supposed to pass")
        after = referee.play(now, Step("--", None, None, None, (), (), tag="pass"))
        referee.end_turn(now, after)
        return type(self)(referee, after)

    def forfeit(self, seat: int, reason: str) -> Self:
        check_seat(self.info, seat)
        self._refuse_if_over()
        after = self.now.copy()
        self.referee.turn.forfeit(after, seat, reason)
        if after.outcome and reason == "timeout" and self.referee.nobody_can_beat(self.now, seat):
            after.outcome = self.referee.turn.place(
                self.now, Outcome.draw(self.info, UNPUNISHED_FLAG)
            )
        return type(self)(self.referee, after, self.last_turn())

    def agree(self) -> Self:
        self._refuse_if_over()
        after = self.now.copy()
        after.outcome = self.referee.turn.agree(after)
        return type(self)(self.referee, after, self.last_turn())

    def view(self, viewer: int | None) -> View:
        if viewer is not None:
            check_seat(self.info, viewer)
        if self.info.hidden and not self.status.outcome:
            for rule in self.referee.rulebook.rules:
                if view := rule.view(self, viewer):
                    return view
        return self

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        if refusal := self._refusal(seat):
            if draft:
                raise refusal
            return Draft("", False, refusal.message, (), refusal.code if click else None)
        sketch = Sketch(self.referee, self.now, draft)
        if click:
            sketch = sketch.clicked(self.referee.board.layout.read(click, self.now.seat))
        return sketch.draft()

    def _refusal(self, seat: int | None) -> IllegalMove | None:
        try:
            self._refuse_if_over()
            if seat is not None:
                check_seat(self.info, seat, self.status.to_move)
        except IllegalMove as refusal:
            return refusal
        return None

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        """A seat sees only what it knows. With no viewer, whoever holds the game sees it all."""
        if viewer is not None and (view := self.view(viewer)) is not self:
            return view.render(viewer, draft, display)
        return self.referee.board.layout.draw(self.scene(viewer, draft, display))

    def scene(self, viewer: int | None, draft: str, display: str | None) -> Scene:
        """The picture, before the board's layout turns it into APRender."""
        if draft:
            self._refuse_if_over()
        painter, last = self.referee.painter, self.last_turn()
        sketch = Sketch(self.referee, self.now, draft) if draft else None
        shown = sketch.position if sketch else self.now
        scene = painter.scene(shown, viewer, display)
        if shown.steps:
            painter.add_trail(scene, shown, shown.trail)
        elif last:
            painter.add_trail(scene, shown, last.trail_on(self.referee.board))
        if sketch:
            sketch.show(scene)
        elif self.referee.offers_buttons and not self._refusal(viewer):
            Sketch(self.referee, self.now, "").show(scene)
        return scene

    def evaluate(self, seat: int) -> float:
        """The seat's material less its enemies', in pawns."""
        army, now = self.referee.army, self.now
        rules = self.referee.rulebook.using("evaluate")
        return sum(
            (-1 if owner in army.enemies[seat] else 1)
            * (
                sum(army.value(now[cell]) for cell in now.men(owner))
                + sum(rule.evaluate(now, owner) for rule in rules)
            )
            for owner in range(self.info.seats)
        )

    def contest(self) -> tuple[Any, Position]:
        """A quicker tree for `heterodox.search` than whole games make, and its root."""
        from fairykit.play.contest import PositionContest  # Only bots need it.

        return PositionContest(self.referee), self.now

    def __repr__(self) -> str:
        return f"<{self.info.id} {self.position()}>"


@lru_cache(maxsize=256)
def _status(seat: int, outcome: Outcome | None, lines: Lines, out: frozenset[int]) -> Status:
    return Status(frozenset(() if outcome else (seat,)), outcome, lines, out)


def _is_mate_or_goal(game: FairyGame, outcome: Outcome, seat: int) -> bool:
    """Whether the seat's turn earns SAN's `#`, which a win by stalemate does not."""
    if outcome.ranks[seat] != 1 or max(outcome.ranks) == 1:
        return False
    return outcome.reason == "checkmate" or game.referee.verdict(game.now) is not None
