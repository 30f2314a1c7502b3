"""The fair way to look ahead: from what a seat knows, and never from the game itself."""

from typing import cast

from heterodox.protocol import GameBase, GameOfChance, Seed, View


def imagine(view: View, seed: Seed) -> GameBase | None:
    """A game that fits the view, with its throws and sealed turns drawn from this seed.

    Each seed gives one possible future, so a search should average over several. None for a game
    whose secrets are of its own making.
    """
    info = view.info
    if info.hidden and not (info.simultaneous and hasattr(view, "imagined")):
        return None
    if info.chance or info.simultaneous:
        return cast(GameOfChance, view).imagined(seed)
    return cast(GameBase, view)
