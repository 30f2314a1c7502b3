"""For rules that count on plain ranks and files."""

from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from fairykit.core.board import Board


def require_flat(board: Board, who: str) -> None:
    if not isinstance(board, Rectangle) or board.seats != 2 or set(board.seams) != {"edge"}:
        raise InvalidDefinition(f"{who} needs a rectangle for two, without seams")
