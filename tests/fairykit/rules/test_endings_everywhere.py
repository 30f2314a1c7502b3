"""The general endings on boards and tables that their home games never had."""

import pytest

from heterodox.conformance import check

RULES = [
    {"passing": True, "bikjang": True, "tiebreak": "points"},
    {"facing-kings": True, "standing-king": True, "campmate": True},
    {"flag": {"men": "N", "region": "last 3 ranks", "safe": True}, "in-a-row": {"men": "N B"}},
    {"bare-king": True, "stalemate": "loss", "checkmate": "win", "repetition": {"result": "loss"}},
    {"attrition": "Q", "in-line": {"length": 3, "men": "N"}, "full-board": True},
    {"walls": "behind"},
    {"cloning": "N", "flipping": "adjacent", "drop-limit": "apart"},
    {"counting": {"khon": "B"}, "palace-lines": {"cells": "first 2 ranks", "men": "R"}},
    {"arranging": True},
]
BASES = ["chess", "glinski", "cylinder", "circular", "raumschach", "three-player", "four-handed"]


def conforms(base, rules, **effort):
    check("custom", options={"definition": {"base": base, "rules": rules}}, **effort)


@pytest.mark.parametrize("rules", RULES[:4], ids=" ".join)
def test_among_three(rules):
    conforms("three-player", rules, seeds=[0], plies=9, every=9, breadth=1)


@pytest.mark.slow
@pytest.mark.parametrize("base", BASES)
@pytest.mark.parametrize("rules", RULES, ids=" ".join)
def test_on_every_board(base, rules):
    conforms(base, rules, seeds=[1], plies=40, every=20, breadth=2)
