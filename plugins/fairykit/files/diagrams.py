"""A picture of one man's moves on its game's own board."""

from math import dist

from boardkit.drawing.scene import CHECK_COLOUR, Scene
from fairykit.core.pieces import NEUTRAL, Kind, Piece
from fairykit.play.referee import Referee
from heterodox.protocol import Json

HOP_COLOUR = "#0a6fd6"


def diagram(referee: Referee, kind: Kind) -> Json:
    """Dots where it moves, red where it captures, and blue where it must hop a man to arrive.

    Moves that depend on other men in any further way, such as borrowed ones, are not shown.
    """
    piece = referee.army.piece(kind.letter, NEUTRAL if kind.neutral else 0)
    origin, painter = _stand(piece), referee.painter
    scene = Scene(len(referee.board.cells), None, None)
    scene.legend[referee.army.legend_key(piece)] = painter.layers(piece)
    scene.stacks[origin].append(referee.army.legend_key(piece))
    lines = piece.placements[origin].lines
    direct = [line for line in lines if not line.screen]
    scene.targets = sorted({cell for line in direct if line.quiet for cell in line.cells})
    captures = {cell for line in direct if line.captures for cell in line.cells}
    hops = {cell for line in lines if line.screen for cell in line.cells}
    scene.flood(CHECK_COLOUR, *sorted(captures))
    scene.flood(HOP_COLOUR, *sorted(hops - captures))
    return referee.board.layout.draw(scene)


def _stand(piece: Piece) -> int:
    """The cell nearest the middle; for a pawn, or a man that is confined, one where it begins."""
    board = piece.army.board
    points = board.coordinates
    centre = [sum(axis) / len(points) for axis in zip(*points, strict=True)]
    middle = sorted(board.cells, key=lambda cell: (dist(points[cell], centre), -cell))
    at_home = next((cell for cell in middle if cell in piece.start_cells), middle[0])
    return at_home if piece.kind.pawn or not piece.placements[middle[0]].lines else middle[0]
