"""A stored match, opened for one person to look at."""

from collections.abc import Collection

from heterodox.context import Context
from heterodox.errors import BrokenPlugin
from heterodox.matches import answers
from heterodox.matches.answers import PARTS, Part
from heterodox.matches.commit import open_match
from heterodox.matches.journal import Paused
from heterodox.matches.log import entry_at
from heterodox.protocol import Json, refereeing
from heterodox.refusals import NotFound


class Sight:
    def __init__(self, site: Context, match_id: str, player_id: str | None) -> None:
        self._site = site
        self.revision = open_match(site, match_id)
        self.seat = self.revision.match.seat_of(player_id)

    @property
    def etag(self) -> str:
        with refereeing(self.revision.match.game, self._site.settings.work_budget):
            return answers.etag(self.revision, self.seat)

    def show(self, ply: int | None, display: str | None, parts: Collection[Part] = PARTS) -> Json:
        """The match as the API gives it: now, or with its board as it was after `ply` turns."""
        try:
            return self._show(ply, display, parts)
        except (
            BrokenPlugin
        ):  # A match that its game cannot show is paused, like one it cannot load.
            self.revision = open_match(self._site, self.revision.match.id, thorough=True)
            # One that is over, or whose movers can see it, is not; it is still shown as stored.
            self.revision.pause = (
                self.revision.pause or Paused.unreadable(self.revision.match).pause
            )
            return self._show(ply, display, parts)

    def _show(self, ply: int | None, display: str | None, parts: Collection[Part]) -> Json:
        site, match, past = self._site, self.revision.match, None
        if ply is not None and ply > match.ply:
            raise NotFound("unknown_ply", f"this match has only reached ply {match.ply}")
        if ply is not None and ply < match.ply:
            past = entry_at(site, match.id, match.entry_of(ply))
        with refereeing(match.game, site.settings.work_budget):
            return answers.show(self.revision, self.seat, display, past, parts)
