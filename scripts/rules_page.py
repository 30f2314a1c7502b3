"""Rewrites the tables of docs/rules.md from the code. Run it after adding a rule or a point."""

import inspect
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from fairykit.core import points
from fairykit.core.rulebook import NORMS
from fairykit.files.catalogue import RULES, rule_class

PAGE = Path(__file__).parents[1] / "docs/rules.md"
_BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
Row = tuple[str, ...]


def refreshed(page: str) -> str:
    return _BLOCK.sub(lambda block: block[1] + _table(_rows(block[2])) + block[3], page)


def _rows(topic: str) -> Iterator[Row]:
    if topic == "rules":
        yield "Rule", "Decides", "Settings, with their defaults", "Effect", "In `fairykit.rules`"
        yield from map(_rule, sorted(RULES))
    elif topic == "norms":
        yield "Norm", "A rule that declares it under `needs` needs"
        yield from ((f"`{name}`", words) for name, words in NORMS.items())
    else:
        yield "Method", "Arguments", "Gives or does"
        for name, point in vars(getattr(points, topic)).items():
            if name in points.POINTS:
                arguments = ", ".join(list(inspect.signature(point).parameters)[1:])
                yield f"`{name}`", arguments, inspect.getdoc(point) or ""


def _rule(name: str) -> Row:
    rule = rule_class(name)
    settings = ", ".join(map(_setting, inspect.signature(rule).parameters.values()))
    effect = (inspect.getdoc(rule) or "").split("\n\n")[0]
    if settings:
        effect += f" {rule.__init__.__doc__ or ''}"
    path = f"{rule.__module__.removeprefix('fairykit.rules.')}.{rule.__name__}"
    return f"`{name}`", f"`{rule.name}`", settings, effect, f"`{path}`"


def _setting(setting: inspect.Parameter) -> str:
    default = setting.default
    if default is setting.empty or not default:
        return f"`{setting.name}`"
    return f"`{setting.name}` " + json.dumps(default, default=str).replace('"', "")


def _table(rows: Iterable[Row]) -> str:
    head, *body = ([" ".join(cell.replace("|", r"\|").split()) for cell in row] for row in rows)
    lines = [f"| {' | '.join(row)} |\n" for row in (head, *body)]
    return "".join([lines[0], "|---" * len(head) + "|\n", *lines[1:]])


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8")
