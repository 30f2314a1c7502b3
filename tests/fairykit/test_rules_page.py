"""docs/rules.md is true: its tables are the code's, and its examples run."""

import re
import runpy

from fairykit.core import points
from heterodox.conformance import check
from tests.support.outside import ROOT

PAGE = (ROOT / "docs/rules.md").read_text("utf-8")


def test_the_tables_are_up_to_date():
    refreshed = runpy.run_path(str(ROOT / "scripts/rules_page.py"))["refreshed"]
    assert refreshed(PAGE) == PAGE, "run: python scripts/rules_page.py"


def test_each_idea_has_an_example_that_runs_and_conforms():
    names, shown = {"__name__": "examples"}, set()
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, names)
    for name in re.findall(r"^class (\w+)\(Rule\)", PAGE, re.MULTILINE):
        variant = names["Variant"]("mine", base=names["chess"], about="?", rules=[names[name]()])
        check(variant, seeds=[1], plies=8, breadth=1)
        shown |= {
            points.POINTS[each].__qualname__ for each in vars(names[name]).keys() & points.POINTS
        }
    ideas = {point.__qualname__.split(".")[0] for point in points.POINTS.values()}
    assert {point.split(".")[0] for point in shown} == ideas
