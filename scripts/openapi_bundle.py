"""Gathers schemas/openapi.yaml and the files that it refers to into one document."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "schemas/openapi.yaml"
BUNDLE = ROOT / "plugins/heterodox_site/reference/openapi.json"
#: A file, and the keys that lead to a part of it.
Address = tuple[Path, tuple[str, ...]]


@cache
def _read(file: Path) -> Any:
    return yaml.safe_load(file.read_text("utf-8"))


def _part(address: Address) -> Any:
    file, keys = address
    found = _read(file)
    for key in keys:
        found = found[key]
    return found


class _Bundler:
    """Schemas become named components, from which generators make classes. The rest is inlined."""

    def __init__(self) -> None:
        self.schemas: dict[str, Any] = {}
        self._names: dict[Address, str] = {}

    def resolved(self, node: Any, file: Path) -> Any:
        if isinstance(node, list):
            return [self.resolved(each, file) for each in node]
        if not isinstance(node, dict):
            return node
        own = {key: self.resolved(each, file) for key, each in node.items() if key[0] != "$"}
        if node.get("type") == "array":
            own.setdefault("items", {})  # Generators insist on it.
        if "$ref" not in node:
            return own
        path, _, pointer = node["$ref"].partition("#")
        address = (file.parent / path).resolve() if path else file, tuple(pointer.split("/")[1:])
        if address[0].suffix == ".json" or (address[1][0], len(address[1])) == ("schemas", 2):
            return {"$ref": f"#/components/schemas/{self._name(address)}", **own}
        return self.resolved(_part(address), address[0]) | own

    def _name(self, address: Address) -> str:
        if address not in self._names:
            file, keys = address
            words = [file.stem] * (file.stem != "common") + list(keys[1:])
            parts = re.findall(r"[A-Za-z][a-z]*", " ".join(words))
            name = self._names[address] = "".join(part.capitalize() for part in parts)
            schema = self.resolved(_part(address), file)
            self.schemas[name] = {key: each for key, each in schema.items() if key != "title"}
        return self._names[address]


def bundled() -> str:
    bundler = _Bundler()
    document = bundler.resolved(_read(SOURCE), SOURCE)
    document["components"]["schemas"] = dict(sorted(bundler.schemas.items()))
    for path, item in document["paths"].items():
        feature = Path(_read(SOURCE)["paths"][path]["$ref"].partition("#")[0]).stem
        shared = item.pop("parameters", [])
        for operation in item.values():
            operation["tags"] = [feature]
            operation["parameters"] = [*shared, *operation.get("parameters", ())]
    return _by_lines(document, 3) + "\n"


def _by_lines(node: Any, depth: int) -> str:
    """A line for each operation and schema, so that a change shows as a small difference."""
    if not depth or not isinstance(node, dict):
        return json.dumps(node, ensure_ascii=False)
    lines = (f"{json.dumps(key)}: {_by_lines(each, depth - 1)}" for key, each in node.items())
    return "{\n" + ",\n".join(lines) + "\n}"
