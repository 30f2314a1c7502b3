"""The fair way to look ahead: from what a seat knows, and never from the game itself."""

from typing import cast

from heterodox.protocol import GameBase, GameOfChance, Seed, View


def imagine(view: View, seed: Seed) -> GameBase | None:
    """A game that fits the view, with its throws and sealed turns drawn from this seed.

    Each seed gives one possible future, so a search should average over several. None for a game
    with secrets of its own making.
    """
    info = view.info
    if info.chance or info.simultaneous:
        can_tell = not info.hidden or (info.simultaneous and hasattr(view, "imagined"))
        return cast(GameOfChance, view).imagined(seed) if can_tell else None
    # A game with secrets may have none left, and then shows itself even to a spectator.
    is_open = hasattr(view, "view") and view.view(None) is view
    return cast(GameBase, view) if is_open else None
