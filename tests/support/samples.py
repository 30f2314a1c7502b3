"""Tests of every game, of which `make test` runs a third and `make test-slow` the rest."""

import pytest

import heterodox


def every_third_game(name, offset):
    """Gives a test each game's `info`, or its id under any other name. `offset` is 0, 1 or 2."""
    cases = [
        pytest.param(
            info if name == "info" else info.id,
            id=info.id,
            marks=() if number % 3 == offset else pytest.mark.slow,
        )
        for number, info in enumerate(heterodox.games())
    ]
    return pytest.mark.parametrize(name, cases)
