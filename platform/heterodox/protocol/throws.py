"""The throws of one game. Each has a key of its own, so to publish it gives no other away."""

from hashlib import blake2b
from typing import NamedTuple

from heterodox.protocol.sampler import Sampler

#: Begins a seed that lists the keys of its first throws.
_LISTED = "thrown:"


class Throws(NamedTuple):
    """A throw depends on the seed and on how many came before it, never on the moves."""

    #: None in a view, whose throws have nothing to do with those of the game.
    seed: str | None = None
    made: int = 0

    def next(self) -> tuple[Sampler, "Throws"]:
        sampler = Sampler(None if self.seed is None else self._key(self.made))
        return sampler, self._replace(made=self.made + 1)

    def spent(self) -> str:
        return _LISTED + ".".join(map(self._key, range(self.made)))

    def _key(self, number: int) -> str:
        """Stored seeds depend on this, so it must never change."""
        if self.seed and self.seed.startswith(_LISTED):
            listed = self.seed.removeprefix(_LISTED).split(".")
            if number < len(listed):
                return listed[number]
        return blake2b(f"{self.seed}/throw/{number}".encode(), digest_size=8).hexdigest()
