"""Tries a new game at once, so that no mistake waits until somebody is playing."""

from collections.abc import Iterator
from contextlib import contextmanager

from boardkit.errors import InvalidDefinition
from fairykit.core.movement import Term
from fairykit.core.pieces import NEUTRAL, Piece
from fairykit.files.checking import at
from fairykit.files.limits import Limits
from fairykit.play.referee import Referee
from fairykit.variant import Variant
from heterodox import spend
from heterodox.protocol import Json

#: How many cells, spread over the board, each man is tried on.
_SAMPLES = 3
#: What a Betza term adds to a man's reach, even if it leads nowhere.
_TERM_COST = 8
#: The keys that change nothing in a game.
_LABELS = ("$schema", "id", "name", "about", "credit", "family", "summary", "aliases", "base")
_INHERITED = {
    "array": "in the starting position",
    "pieces": "for the base's piece {}",
    "rules": "under the base's rules",
    "castling": "for castling",
    "promotion": "for promotion",
}


def prove_men(referee: Referee, limits: Limits | None) -> dict[str, int]:
    """Refuse a man that cannot move on this board. Returns the reach of each kind."""
    reaches = {}
    for letter, kind in referee.army.kinds.items():
        with at(f"pieces.{letter}"):
            for movement in kind.movements:
                if isinstance(movement, Term):
                    movement.vectors(referee.board)
            piece = referee.army.piece(letter, NEUTRAL if kind.neutral else 0)
            cells = referee.board.cells
            sample = [*cells[:: len(cells) // _SAMPLES + 1], *sorted(piece.start_cells)[:1]]
            reaches[letter] = max(_reach(piece, cell, limits) for cell in sample)
    return reaches


def _reach(piece: Piece, cell: int, limits: Limits | None) -> int:
    def held(total: int) -> int:
        if limits:
            limits.hold("reach", total, f"cells in the moves of {piece.kind.letter}")
        return total

    total = held(_TERM_COST * len(piece.movements))
    for movement in piece.movements:
        try:
            for line in movement.lines(piece.army.board, piece, cell):
                total = held(total + len(line.cells) + len(line.clear) + len(line.screen))
        except InvalidDefinition as error:
            spelling = getattr(movement, "spelling", "")
            raise InvalidDefinition(f"{spelling}: {error}" if spelling else str(error)) from None
    spend(total // 2)
    return total


@contextmanager
def blaming_only(keys: Json) -> Iterator[None]:
    """A fault under a key that the file lacks is in what it inherits, and comes of its changes."""
    try:
        yield
    except InvalidDefinition as error:
        path, _, reason = error.message.partition(": ")
        key, _, letter = path.partition(".")
        given = key in keys and (
            not letter or letter.upper() in (f"{k}".upper() for k in keys[key])
        )
        if given or key not in _INHERITED or reason.startswith("the base's"):
            raise
        changes = ", ".join(key for key in keys if key not in _LABELS) or "base"
        raise InvalidDefinition(f"{changes}: {_INHERITED[key].format(letter)}, {reason}") from None


def prove_start(variant: Variant) -> None:
    game = variant.start(seed=0)
    if outcome := game.status.outcome:
        raise InvalidDefinition(f"the game would be over before it began: {outcome.reason}")
    variant.load(game.dump()).render()
