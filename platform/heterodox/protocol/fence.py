"""The fence around a game's code."""

import logging
from contextlib import AbstractContextManager

import orjson

from heterodox.errors import BrokenPlugin, HeterodoxError, InvalidState
from heterodox.protocol.budget import Budget
from heterodox.protocol.contract import Draft, Json, NextStep, Outcome, Played, Status
from heterodox.protocol.info import GameInfo
from heterodox.refusals import Refusal

logger = logging.getLogger(__name__)


class _Fence(Budget):
    __slots__ = ("_distrusts", "_game_id")

    def __init__(self, game_id: str, units: int, *, distrusts: bool) -> None:
        self._game_id, self._units, self._distrusts = game_id, units, distrusts

    def failed(self, error: Exception) -> None:
        if isinstance(error, HeterodoxError):
            return
        game_id = self._game_id
        if self._distrusts:
            logger.warning("game %r failed on a client's state", game_id, exc_info=error)
            raise InvalidState(f"{game_id} cannot go on from this state: {error!r:.200}") from error
        logger.error("game %r failed", game_id, exc_info=error, extra={"fields": {"game": game_id}})
        raise BrokenPlugin(f"the game {game_id!r} failed; nothing has changed") from error


def refereeing(game_id: str, units: int) -> AbstractContextManager[None]:
    """Run a game under a work budget. A bug in it is logged by name and spoils only this call."""
    return _Fence(game_id, units, distrusts=False)


def distrusting(game_id: str, units: int) -> AbstractContextManager[None]:
    """The same on a client's state, which takes the blame if the game trips over it."""
    return _Fence(game_id, units, distrusts=True)


def checked_display(info: GameInfo, display: str | None) -> str | None:
    if display and display not in info.displays:
        known = f"it has {', '.join(info.displays)}" if info.displays else "it has only one"
        raise Refusal("unknown_display", f"{info.name} has no display {display!r:.40}; {known}")
    return display or None


def show_played(played: Played) -> Json:
    return {
        "seat": played.seat,
        "move": played.move,
        "san": played.san,
        "announcements": played.announcements,
    }


def prewritten(step: NextStep) -> NextStep:
    """Write the JSON of a step once, if many drafts will offer it."""
    # What orjson returns keeps a buffer many times its length.
    object.__setattr__(step, "_json", bytes(memoryview(_written(step))))
    return step


def _written(step: NextStep) -> bytes:
    fields = {"text": step.text, "label": step.label, "clicks": step.clicks}
    return orjson.dumps(fields, default=vars)


def show_draft(draft: Draft) -> Json:
    """The steps go straight to JSON: `attrs.asdict` would take longer than finding them did."""
    steps = [step._json or _written(step) for step in draft.next]
    return {
        "text": draft.text,
        "submittable": draft.submittable,
        "message": draft.message,
        "next": orjson.Fragment(b"[%s]" % b",".join(steps)),
        "code": draft.code,
    }


def show_status(status: Status, overruled_by: Outcome | None = None) -> Json:
    """A status as the API gives it, perhaps with an outcome that the rules did not reach."""
    outcome = overruled_by or status.outcome
    return {
        "to_move": [] if outcome else sorted(status.to_move),
        "outcome": outcome.dump() if outcome else None,
        "out": sorted(status.out),
        "lines": [{"label": label, "text": text} for label, text in status.lines],
    }
