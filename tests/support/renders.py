"""Holds a picture to Abstract Play's schema and glyphs, and to our own schema."""

import json
from functools import cache

import jsonschema_rs

from heterodox.protocol.aprender import layers
from tests.support.outside import ROOT, shared


@cache
def _validators():
    paths = [shared("aprender/upstream/aprender.schema.json"), ROOT / "schemas/aprender.json"]
    schemas = [json.loads(path.read_bytes()) for path in paths if path.exists()]
    return [jsonschema_rs.validator_for(schema) for schema in schemas]


@cache
def _glyphs():
    return set(shared("aprender/glyphs.txt").read_text().split())


def assert_drawable(render):
    for validator in _validators():
        if not validator.is_valid(render):
            error = next(validator.iter_errors(render))
            raise AssertionError(f"at {error.instance_path}: {error.message:.400}")
    entries = [glyph for key in render.get("legend", ()) for glyph in layers(render, key)]
    unknown = {glyph["name"] for glyph in entries if "name" in glyph} - _glyphs()
    assert not unknown, f"Abstract Play's renderer has no glyph {sorted(unknown)}"
