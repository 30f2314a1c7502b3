"""An OpenAPI document as one page of HTML, with no script and nothing to fetch."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import escape

from heterodox.protocol import Json

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: auto; padding: 1rem; }
details { border-top: 1px solid #8886; padding: 0.4rem 0; overflow-wrap: anywhere; }
summary { cursor: pointer; }
h2 { text-transform: capitalize; }
nav a { margin-right: 0.6rem; }
small { opacity: 0.8; }
:root { color-scheme: light dark; }
"""


def page(document: Json) -> str:
    features: dict[str, list[str]] = defaultdict(list)
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            features[operation["tags"][0]] += _operation(method, path, operation)
    features["schemas"] = [
        f'<h3 id="{name}">{name}</h3>{_schema(schema)}'
        for name, schema in document["components"]["schemas"].items()
    ]
    links = " ".join(f'<a href="#{name}">{name}</a>' for name in features)
    sections = (f'<h2 id="{name}">{name}</h2>{"".join(parts)}' for name, parts in features.items())
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Heterodox API</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{_STYLE}</style><main><h1>Heterodox API</h1>"
        '<p>Tools read the same from <a href="openapi.json">openapi.json</a>. Every refusal is a '
        "problem document with a <code>code</code> and a <code>detail</code>.</p>"
        f"<nav>{links}</nav>{''.join(sections)}</main></html>"
    )


def _operation(method: str, path: str, operation: Json) -> Iterator[str]:
    title = f"<code><b>{escape(method.upper())}</b> {escape(path)}</code>"
    yield f"<details><summary>{title} {escape(operation.get('summary', ''))}</summary>"
    needs_token = all(operation.get("security", [True]) or [False])
    yield f"<p>{escape(operation.get('description', ''))} {'Needs a token.' * needs_token}</p>"
    yield _list(
        f"<code>{escape(each['name'])}</code> in the {each['in']}: {_schema(each | each['schema'])}"
        for each in operation["parameters"]
    )
    if "requestBody" in operation:
        yield f"<h4>Body</h4>{_content(operation['requestBody'])}"
    for status, response in operation["responses"].items():
        if status != "default":
            yield f"<h4>{status}: {escape(response['description'])}</h4>{_content(response)}"
    yield "</details>"


def _content(message: Json) -> str:
    return _list(
        f"{escape(media)}: {_schema(each.get('schema', {}))}"
        for media, each in message.get("content", {}).items()
    )


def _schema(schema: Json) -> str:
    said = f" <small>{escape(schema['description'])}</small>" if "description" in schema else ""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f'<a href="#{name}">{name}</a>{said}'
    for key, joiner in (("allOf", " and "), ("oneOf", " or "), ("anyOf", " or ")):
        if key in schema and "properties" not in schema:
            return joiner.join(map(_schema, schema[key])) + said
    kinds = [*map(json.dumps, schema.get("enum", ()))] or schema.get("type", "any")
    words = escape(kinds if isinstance(kinds, str) else " or ".join(kinds))
    if "items" in schema:
        return f"{words}{said} of {_schema(schema['items'])}"
    required = schema.get("required")
    fields = (
        f"<code>{escape(name)}</code>{'' if name in (required or ()) else ' (optional)'}: "
        + _schema(each)
        for name, each in schema.get("properties", {}).items()
    )
    return words + said + _list(fields)


def _list(items: Iterable[str]) -> str:
    listed = "".join(f"<li>{item}</li>" for item in items)
    return listed and f"<ul>{listed}</ul>"
