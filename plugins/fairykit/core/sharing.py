"""Neutral men are lent to whichever seat is about to use them, so no rule need know of them."""

from fairykit.core.pieces import Edit, Piece, Placement
from fairykit.core.position import Position
from heterodox import spend


def shared_by(position: Position, seat: int) -> list[Placement]:
    """The neutral men that are on loan to a seat."""
    own = position.placements[seat]
    shared = [placed for placed in own if placed.piece.shared]
    spend(len(own) / 32 + len(shared) / 2)
    return shared


def handed_over(man: Piece) -> Piece:
    return man.but(owner=1 - man.owner)


def taken_from(position: Position, seat: int) -> list[Edit]:
    """The edits that lend this seat's neutral men to the other."""
    shared = shared_by(position, seat)
    # Each edit copies both seats' lists of men.
    spend(len(shared) * (0.5 + sum(map(len, position.placements)) / 256))
    return [(placed.cell, handed_over(placed.piece)) for placed in shared]


def turned_against(position: Position, seat: int) -> Position:
    """The position as the seat's enemy would find it, with every neutral man at their service."""
    key = turned_against, seat
    if key not in position.memo:
        edits = taken_from(position, seat)
        position.memo[key] = position.edited(edits) if edits else None
    return position.memo[key] or position
