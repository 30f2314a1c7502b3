"""A rectangle on which both armies start from the same edge."""

from boardkit.drawing.layout import Layout
from boardkit.geometry.graph import Vector
from fairykit.boards.rectangle import Rectangle


class SideBySide(Rectangle):
    """Forward is up the board for both seats, and both see it the same way round."""

    def orient(self, vector: Vector, facing: int, cell: int) -> Vector:
        return vector

    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        return super().rank(number)

    def last_cells(self, facing: int) -> frozenset[int]:
        return super().last_cells(0)

    def lay_out(self) -> Layout:
        layout = super().lay_out()
        layout.rotations = (0, 0)
        return layout
