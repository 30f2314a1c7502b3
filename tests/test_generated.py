"""The lists of games, keys and rules, and the variant file's schema, are those of the code."""

from scripts.generate import generated


def test_nothing_generated_is_stale():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert stale == [], "run python -m scripts.generate"
