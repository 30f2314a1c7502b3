"""Tries a new game at once, so that no mistake waits until somebody is playing."""

from boardkit.errors import InvalidDefinition
from fairykit.core.movement import Term
from fairykit.core.pieces import NEUTRAL, Piece
from fairykit.files.checking import at
from fairykit.files.limits import Limits
from fairykit.play.referee import Referee
from fairykit.variant import Variant
from heterodox import spend

#: How many cells, spread over the board, each man is tried on.
_SAMPLES = 3
#: What a Betza term adds to a man's reach, even if it leads nowhere.
_TERM_COST = 8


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


def prove_start(variant: Variant) -> None:
    game = variant.start(seed=0)
    if outcome := game.status.outcome:
        raise InvalidDefinition(f"the game would be over before it began: {outcome.reason}")
    variant.load(game.dump()).render()
