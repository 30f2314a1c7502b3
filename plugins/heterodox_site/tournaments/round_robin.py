"""Everyone meets everyone, by Berger's tables."""

from heterodox_site.tournaments.model import Pairing, Round


def count(players: int, *, double: bool) -> int:
    return (players - 1 + players % 2) * (2 if double else 1)


def pair(players: int, number: int) -> Round:
    """The round of this number, from 0. A second cycle has the sides changed."""
    turning = count(players, double=False)
    cycle, step = divmod(number, turning)
    # One place stands still while the others turn. With an odd field it is nobody's.
    centre = step * (turning + 1) // 2 % turning
    pairs = [[centre, turning] if step % 2 == 0 else [turning, centre]]
    pairs += [[(centre + n) % turning, (centre - n) % turning] for n in range(1, turning // 2 + 1)]
    return [
        Pairing([centre], scores=[0]) if players in pair else Pairing(pair[:: -1 if cycle else 1])
        for pair in pairs
    ]
