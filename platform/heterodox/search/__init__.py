"""Looking ahead in any game, on the protocol alone."""

from heterodox.search.imagining import imagine
from heterodox.search.tree import GameTree, Table, Tree

__all__ = ["GameTree", "Table", "Tree", "imagine"]
