"""Looking ahead in any game, on the protocol alone."""

from heterodox.search.choosing import choose
from heterodox.search.drafts import drafted
from heterodox.search.effort import Effort
from heterodox.search.imagining import imagine
from heterodox.search.scores import lead
from heterodox.search.tree import GameTree, Table, Tree

__all__ = ["Effort", "GameTree", "Table", "Tree", "choose", "drafted", "imagine", "lead"]
