"""What the engine's account does each time that it looks at the site."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from heterodox.protocol import Json
from heterodox_site.engine.api import Api, SiteFailed
from heterodox_site.engine.process import Engine, EngineFailed
from heterodox_site.engine.repertoire import Reading, reading

#: A turn that could not be played is tried again after so long.
_RETRY_SECONDS = 30
#: No turn takes more than this part of the time that is left.
_SHARE_OF_CLOCK = 1 / 20

logger = logging.getLogger(__name__)


class Player:
    def __init__(
        self, api: Api, engines: Sequence[Engine], names: Mapping[str, str], seconds: float
    ) -> None:
        self._api, self._engines, self._names, self._seconds = api, engines, names, seconds
        self._id = api.get("me")["id"]
        self._info = cache(lambda game: api.get(f"games/{game}"))
        #: The challenges and matches that are left alone, and until when.
        self._set_aside: dict[str, float] = {}
        self.failures = 0

    def accept_challenges(self) -> None:
        for challenge in list(self._api.each("me/challenges", "challenges")):
            seats = filter(None, challenge["seats"])
            if any(seat["id"] == self._id and not seat["accepted"] for seat in seats):
                self._attend(challenge["id"], self._accept)

    def take_turns(self) -> None:
        for match in list(self._api.each("me/matches", "matches", status="to_move")):
            self._attend(match["id"], self._move)

    def _attend(self, id: str, action: Callable[[str], None]) -> None:
        """One match's trouble holds up no other."""
        if self._set_aside.get(id, 0) > time.monotonic():
            return
        try:
            action(id)
        except (EngineFailed, SiteFailed) as error:
            status = error.status if isinstance(error, SiteFailed) else None
            if status in (0, 401):
                raise
            if status != 409:  # Otherwise things have moved on, as by a takeback.
                logger.warning("%s: %r", id, error.message)
                self._set_aside[id] = time.monotonic() + _RETRY_SECONDS
                self.failures += 1

    def _reading(self, terms: Json, position: str) -> Reading | None:
        info = self._info(terms["game"])
        found = reading(self._engines, self._names, info, terms["options"], position)
        if found is None:
            logger.warning("%s: the engine does not play %r so", terms["id"], terms["game"])
            self._set_aside[terms["id"]] = float("inf")
        return found

    def _accept(self, id: str) -> None:
        terms = self._api.get(f"challenges/{id}")
        setting = {name: terms[name] for name in ("options", "position")}
        start = self._api.post(f"games/{terms['game']}/play", **setting)
        if self._reading(terms, start["position"]):
            self._api.post(f"challenges/{id}/accept")

    def _move(self, id: str) -> None:
        path = f"matches/{id}"
        match = self._api.get(path)
        if match["seat"] not in match["status"]["to_move"]:
            return
        if (found := self._reading(match, match["position"])) is None:
            return
        # With the whole game, the engine knows of repetitions.
        start = self._api.get(path, ply="0")["position"]
        moves = [turn["move"] for turn in self._api.each(f"{path}/moves", "moves")]
        seconds = self._seconds
        if clock := match["clock"]:
            seconds = min(seconds, clock["remaining"][match["seat"]] * _SHARE_OF_CLOCK)
        try:
            self._send(match, found.best_move(id, start, moves, seconds))
        except SiteFailed as error:
            if error.status != 422 or not moves:
                raise
            # An engine stops reading at a move that its own rules forbid.
            self._send(match, found.best_move(id, match["position"], [], seconds))

    def _send(self, match: Json, move: str) -> None:
        path = f"matches/{match['id']}"
        if move != "resign":
            self._api.post(f"{path}/moves", move=move, turn=match["turn"])
        elif self._api.get(path)["turn"] == match["turn"]:
            self._api.post(f"{path}/resign")
        else:
            return
        logger.info("%s: played %r", match["id"], move)
