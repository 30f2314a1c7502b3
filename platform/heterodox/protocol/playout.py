"""Play that needs nothing but the protocol: random turns, and counting turns."""

from collections.abc import Iterator

from heterodox.protocol.contract import GameBase, View
from heterodox.protocol.sampler import Sampler


def random_turn(view: View, seat: int, sampler: Sampler) -> str:
    """A turn built step by step from drafts, since whole turns can be too many to list."""
    draft = view.compose(seat=seat)
    while draft.next:
        pick = sampler.below(len(draft.next) + draft.submittable)
        if pick == len(draft.next):
            break
        draft = view.compose(draft.next[pick].text, seat)
    return draft.text


def random_play(
    game: GameBase, sampler: Sampler, plies: int
) -> Iterator[tuple[int, str, GameBase]]:
    """The seat, the text and the resulting position of each turn, up to the end or `plies`."""
    for _ in range(plies):
        if game.status.outcome:
            return
        seat = sampler.choice(sorted(game.status.to_move))
        text = random_turn(game, seat, sampler)
        game = game.move(text, seat)
        yield seat, text, game


def perft(game: GameBase, depth: int) -> int:
    """The number of sequences of `depth` turns."""
    if depth <= 1:
        return sum(map(bool, game.moves())) if depth else 1
    return sum(perft(game.move(text), depth - 1) for text in game.moves())
