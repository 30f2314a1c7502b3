"""A kit for games in which stones are placed and moved. It does the clicks and the drawing."""

from boardkit.geometry.grids import Hexagon, Rhombus, Squares
from boardkit.geometry.lattice import Lattice
from boardkit.geometry.network import Network
from boardkit.geometry.tracks import Columns, Pits
from boardkit.stones.game import Specimen, Stones
from boardkit.stones.position import Step

__all__ = [
    "Columns",
    "Hexagon",
    "Lattice",
    "Network",
    "Pits",
    "Rhombus",
    "Specimen",
    "Squares",
    "Step",
    "Stones",
]
