"""Seeded choices that come out the same on every Python, which `random` does not promise."""

from collections.abc import Sequence
from hashlib import blake2b
from os import urandom
from typing import TypeVar

T = TypeVar("T")
Seed = int | str


def fresh_seed() -> str:
    return urandom(16).hex()


class Sampler:
    """BLAKE2b in counter mode. Stored seeds depend on this, so it must never change."""

    def __init__(self, seed: Seed | None = None) -> None:
        self.seed = fresh_seed() if seed is None else seed
        self._draws = 0

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        self._draws += 1
        digest = blake2b(f"{self.seed}/{self._draws}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
