"""The built-in routes as `make docs` gathered them, and those that other plugins add."""

import re
from inspect import getdoc, isroutine
from pathlib import Path

import orjson

from heterodox.protocol import Json
from heterodox.site import Site
from heterodox.web import Route

_BUILT_IN = Path(__file__).with_name("openapi.json")
#: A field of a path, perhaps with one of Falcon's converters.
_FIELD = re.compile(r"\{(\w+)[^}]*\}")
_ANY_OBJECT = {"application/json": {"schema": {"type": "object"}}}


def document_of(site: Site) -> Json:
    document: Json = orjson.loads(_BUILT_IN.read_bytes())
    paths = document["paths"]
    problem = paths["/v1/games"]["get"]["responses"]["default"]
    for routes in site.ask_all(site.hook.heterodox_routes):
        for route in (Route(*each) for each in routes):
            # What our own plugins serve beyond the document are pages for browsers.
            if not _module_of(route.handler).startswith("heterodox_site."):
                operations = paths.setdefault(_FIELD.sub(r"{\1}", route.path), {})
                operations.setdefault(route.method.lower(), _described(route, problem))
    return document


def _module_of(handler: object) -> str:
    return str(getattr(getattr(handler, "func", handler), "__module__", ""))


def _described(route: Route, problem: Json) -> Json:
    """What can be told from the route itself, and from its handler's docstring."""
    words = re.findall(r"[A-Za-z0-9]+", _FIELD.sub(r"by/\1", route.path.removeprefix("/v1")))
    said = getdoc(route.handler) if isroutine(route.handler) else None
    summary, _, description = (said or f"{route.method} {route.path}").partition("\n\n")
    takes_body = route.method.upper() in ("POST", "PUT", "PATCH")
    answer = {"description": "Done."} | ({} if route.status == 204 else {"content": _ANY_OBJECT})
    return {
        "operationId": route.method.lower() + "".join(word.capitalize() for word in words),
        "summary": summary,
        "description": description,
        "tags": ["plugins"],
        "security": [{}, {"bearer": []}],
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in _FIELD.findall(route.path)
        ],
        **({"requestBody": {"content": _ANY_OBJECT}} if takes_body else {}),
        "responses": {str(route.status): answer, "default": problem},
    }
