"""Loads every game and plugin, and exits with what is wrong. It sees only the zip's files."""

import ast
import json
import logging
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import find_spec, resolve_name
from pathlib import Path

from heterodox import registry, site
from heterodox.system.entry_points import entry_points
from heterodox.system.plugins import calls

#: A plugin's commands may import these, which the zip leaves out: no command runs on Lambda.
_FOR_COMMANDS = {"click", "rich", "typer", "heterodox.cli"}
#: An import is optional under a test of the first kind, or a guard of the second.
_CONDITIONAL = re.compile(r"TYPE_CHECKING|__name__|sys\.|os\.name|find_spec")
_FORGIVING = re.compile(r"\b(ImportError|ModuleNotFoundError|Exception)\b")
_OURS = {"heterodox_games", "heterodox_site"}


class Faults(logging.Handler):
    """The host logs a broken plugin and goes on, so what it logs counts as a fault too."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.found: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.found.append(record.getMessage())

    def attempt(self, what: str, action: Callable[[], object]) -> None:
        logged = len(self.found)
        try:
            action()
        except Exception as error:
            if len(self.found) == logged:
                self.found.append(f"{what}: {error!r}")


def _start(game_id: str) -> None:
    state = json.dumps(registry.start(game_id, seed=0).dump())
    registry.load(json.loads(state)).render()


def _use_libraries() -> None:
    """Those that few requests import, and from which the zip leaves something out."""
    import boto3
    import jwt
    import tomlkit
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    from heterodox.system.text import decode
    from heterodox_site.ratings.ledger import NEWCOMER, updated
    from heterodox_site.tournaments.swiss import pair

    boto3.client("dynamodb")
    key = Ed25519PrivateKey.generate()
    jwt.decode(jwt.encode({}, key, "EdDSA"), key.public_key(), ["EdDSA"])
    tomlkit.dumps({"name": decode("Gliński".encode())})
    updated([NEWCOMER] * 2, [[0], [1]], [1, 2])
    pair(4, range(4), [], 0)


def _missing_imports(module: str, seen: set[str]) -> Iterator[str]:
    """Imports inside functions too, which would fail only once a player reached them."""
    spec = None if module in seen else find_spec(module)
    seen.add(module)
    if not (spec and spec.origin and spec.origin.endswith(".py")):
        return
    for name, needed in _imports(ast.parse(Path(spec.origin).read_bytes()), spec.parent or ""):
        if any(f"{name}.".startswith(f"{each}.") for each in _FOR_COMMANDS):
            continue
        if not _exists(name):
            if needed:
                yield f"{module} imports {name}, which is not in the zip"
        elif name.partition(".")[0] == module.partition(".")[0]:
            yield from _missing_imports(name, seen)


def _imports(node: ast.AST, package: str) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it must be a module."""
    match node:
        case ast.Import(names):
            yield from ((each.name, True) for each in names)
        case ast.ImportFrom(module, names, level):
            source = resolve_name("." * level + (module or ""), package)
            yield source, True
            yield from ((f"{source}.{each.name}", False) for each in names)
        case ast.If(test) if _CONDITIONAL.search(ast.unparse(test)):
            pass
        case ast.Try() | ast.With() if _FORGIVING.search(_guards(node)):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child, package)


def _guards(node: ast.Try | ast.With) -> str:
    if isinstance(node, ast.With):
        return " ".join(map(ast.unparse, node.items))
    return " ".join(ast.unparse(each.type) if each.type else "Exception" for each in node.handlers)


def _exists(name: str) -> bool:
    try:
        return name in sys.modules or find_spec(name) is not None
    except ImportError:
        return False


def main() -> None:
    logging.getLogger().addHandler(faults := Faults())
    for module in ("heterodox.aws", "heterodox.store.dynamodb", "heterodox.serving.sweeper"):
        faults.attempt(module, partial(import_module, module))
    faults.attempt("a library", _use_libraries)
    for game_id in registry.ids():
        faults.attempt(f"game {game_id!r}", partial(_start, game_id))
    hooks = site.installed_plugins().hook
    for hook in (hooks.heterodox_routes, hooks.heterodox_record_formats):
        for name, call in calls(hook):
            faults.attempt(f"plugin {name!r} in {hook.name}", call)
    if not faults.found:
        entries = (*entry_points(registry.GROUP), *entry_points(site.GROUP))
        seen: set[str] = set()
        for module in sorted({entry.value.partition(":")[0].strip() for entry in entries}):
            if module.partition(".")[0] not in _OURS:
                faults.found += _missing_imports(module, seen)
    sys.exit("\n".join(f"package: {fault}" for fault in faults.found) or None)


if __name__ == "__main__":
    main()
