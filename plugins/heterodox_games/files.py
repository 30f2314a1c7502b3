"""The games that are variant files: `heterodox_games.files:makruk` is some folder's makruk.toml."""

from pathlib import Path

from fairykit import Variant
from fairykit.files.definition import declare
from fairykit.files.reading import parse


def __getattr__(game_id: str) -> Variant:
    for path in Path(__file__).parent.glob(f"*/{game_id}.toml"):
        # The tests prove each file, so that no cold start has to.
        return declare(parse(path.read_text("utf-8")), game_id)
    raise AttributeError(game_id)
