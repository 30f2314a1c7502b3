"""Writes docs/reference.md from the source: `python -m scripts.reference`."""

import ast
import inspect
import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from fairykit import Rule
from heterodox import Game

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
#: Each class that is shown in full, as it is imported.
CLASSES = (
    "fairykit.Variant",
    "fairykit.Changes",
    "fairykit.Kind",
    "fairykit.Piece",
    "fairykit.Position",
    "fairykit.Step",
    "fairykit.Button",
    "fairykit.core.board.Board",
    "fairykit.Rule",
    "fairykit.Turn",
    "fairykit.play.referee.Referee",
    "fairykit.core.army.Army",
    "heterodox.GameInfo",
    "heterodox.Option",
    "heterodox.Outcome",
    "heterodox.Game",
    "boardkit.stones.Stones",
    "boardkit.stones.Lattice",
)
_INTRODUCTION = """# Reference

The classes that you use to write a game, with their public members. The
[tutorial](tutorial.md) and [Rules](rules.md) show them in use, and explain the terms. For example,
a `Variant` starts a game, and each move returns a new one:

```python
from fairykit import Variant
from fairykit.rules.compulsory_capture import CompulsoryCapture
from heterodox_games.classic.chess import chess

game = Variant("greedy", base=chess, rules=[CompulsoryCapture()]).start()
assert list(game.move("e4").move("d5").moves()) == ["e4d5"]
```

`make docs` writes this page from the source, so make changes there.
"""
Row = tuple[str, ...]


def page() -> str:
    names = [path.rpartition(".")[2] for path in CLASSES]
    links = [f"[{name}](#{name.lower()})" for name in names] + ["[Rule classes](#rule-classes)"]
    parts = [_INTRODUCTION, " · ".join(links) + "\n", *map(_section, CLASSES)]
    rules = _table(("Import", "Name", "Arguments", "What it does"), _rule_rows())
    return "\n".join([*parts, f"## Rule classes\n\n{rules}"])


def _section(path: str) -> str:
    module, _, name = path.rpartition(".")
    shown = getattr(import_module(module), name)
    # A class shows what it inherits, unless that has a section of its own.
    owners = [each for each in reversed(shown.__mro__) if _is_ours(each)]
    owners = [shown] if Rule in owners[:-1] else owners
    owners = owners[owners.index(Game) + 1 :] if Game in owners[:-1] else owners
    members: dict[str, Row] = {}
    for owner in owners:
        for key, row in _members(owner, name):
            if key not in members or row[1] or key == "__init__":
                members[key] = row
    about = ast.get_docstring(_definition(shown)[0])
    paragraphs = [f"## {name}", f"`from {module} import {name}`", about]
    table = _table(("Member", "Meaning"), iter(members.values()))
    return "\n\n".join(filter(None, [*paragraphs, table]))


def _is_ours(kind: type) -> bool:
    return kind.__module__.partition(".")[0] in ("fairykit", "boardkit", "heterodox")


@cache
def _definition(kind: type) -> tuple[ast.ClassDef, list[str]]:
    """A class's syntax tree, and the lines of its file."""
    source = inspect.getsource(import_module(kind.__module__))
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    return next(node for node in classes if node.name == kind.__name__), source.split("\n")


def _members(kind: type, called: str) -> Iterator[tuple[str, Row]]:
    definition, lines = _definition(kind)
    for node in definition.body:
        if not isinstance(node, ast.FunctionDef):
            yield from _attributes(node, lines)
        elif node.name == "__init__":
            yield node.name, (f"`{called}({_arguments(node)})`", ast.get_docstring(node) or "")
            for statement in node.body:
                yield from _attributes(statement, lines, of_self=True)
        elif node.name == "__getitem__" or not node.name.startswith("_"):
            yield node.name, (f"`{_signature(node)}`", ast.get_docstring(node) or "")


def _attributes(
    node: ast.stmt, lines: list[str], *, of_self: bool = False
) -> Iterator[tuple[str, Row]]:
    """The public names that a statement sets, with the `#:` comment above it."""
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    parts = target.elts if isinstance(target, ast.Tuple) else [target]
    names = [ast.unparse(part) for part in parts if isinstance(part, ast.Attribute) == of_self]
    names = [name.removeprefix("self.") for name in names]
    if names := [name for name in names if not name.startswith("_")]:
        first = node.lineno - 1
        while lines[first - 1].lstrip().startswith("#:"):
            first -= 1
        comment = " ".join(line.strip()[2:] for line in lines[first : node.lineno - 1])
        text = "`, `".join(names)
        if isinstance(node, ast.AnnAssign):
            text += f": {_annotation(node.annotation)}"
        if node.value and not of_self and not isinstance(node.value, ast.Call):
            text += f" = {ast.unparse(node.value)}"
        yield names[0], (f"`{text}`", comment)


def _annotation(node: ast.expr) -> str:
    """Without the quotes of forward references."""
    text = ast.unparse(node)
    return text if "Literal" in text else text.replace("'", "")


def _arguments(function: ast.FunctionDef) -> str:
    return ast.unparse(function.args).partition(", ")[2]


def _signature(function: ast.FunctionDef) -> str:
    result = _annotation(function.returns) if function.returns else "None"
    if any("property" in ast.unparse(each) for each in function.decorator_list):
        return f"{function.name}: {result}"
    return f"{function.name}({_arguments(function)}) -> {result}"


def _rule_rows() -> Iterator[Row]:
    package = import_module("fairykit.rules")
    for found in sorted(pkgutil.iter_modules(package.__path__), key=lambda each: each.name):
        module = import_module(f"{package.__name__}.{found.name}")
        for name, kind in vars(module).items():
            is_rule = isinstance(kind, type) and issubclass(kind, Rule)
            if is_rule and kind.__module__ == module.__name__ and not name.startswith("_"):
                about = inspect.cleandoc(kind.__doc__ or "").split("\n\n")[0]
                own_name = f"`{kind.name}`" if hasattr(kind, "name") else ""
                yield f"`{module.__name__}.{name}`", own_name, _settings(kind), about


def _settings(kind: type) -> str:
    for owner in filter(_is_ours, kind.__mro__):
        for node in _definition(owner)[0].body:
            if isinstance(node, ast.FunctionDef) and node.name == "__init__":
                return f"`{_arguments(node)}`" if _arguments(node) else ""
    return ""


def _table(heading: Row, rows: Iterator[Row]) -> str:
    lines = (
        " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row)
        for row in (heading, ("---",) * len(heading), *rows)
    )
    return "".join(f"| {line} |\n" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
