"""The value of every key for one section: its parent's, changed by its own."""

import re
from collections.abc import Mapping
from typing import Any

from attrs import Factory, define

from boardkit.errors import InvalidDefinition
from fairykit.files.checking import at, unknown
from fairykit.files.ini import values
from fairykit.files.ini.keys import ENGINE_ONLY, KEYS, OLDER, OVERRIDING, SHORTHANDS, SIDES
from fairykit.files.ini.piece_types import CUSTOM, TYPES, region_key
from fairykit.files.ini.values import EVERYWHERE

_REGIONS = {region_key(each, side) for each in TYPES for side in SIDES}
_KNOWN = {*KEYS, *SHORTHANDS, *OVERRIDING, *OLDER, *TYPES, *_REGIONS, *ENGINE_ONLY}
_PIECE = re.compile(r"([A-Za-z])(?:\s*:\s*(.*))?")


@define
class Settings:
    values: dict[str, Any] = Factory(lambda: {name: key.default for name, key in KEYS.items()})
    #: The upper-case letter of each type that is in the game.
    letters: dict[str, str] = Factory(dict)
    #: The moves of the custom types, and of the king if it has others.
    moves: dict[str, str] = Factory(dict)
    #: What only a built-in variant can say, and passes on: see `built_in.ini`.
    traits: frozenset[str] = frozenset()

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    def sides(self, key: str) -> list[Any]:
        return [self.values[key + side] for side in SIDES]

    def changed(self, given: Mapping[str, str]) -> "Settings":
        for key in given:
            if key not in _KNOWN:
                raise unknown("key", key, sorted(_KNOWN))
        given = {key: text for key, text in given.items() if text}
        new = Settings(self.values.copy(), self.letters.copy(), self.moves.copy(), self.traits)
        for name in (name for name in TYPES if name in given):
            with at(name):
                new._set_piece(name, values.uncommented(given[name]))
        types = {letter: name for name, letter in new.letters.items()}
        new._set_older(given)
        for key, meant in (SHORTHANDS | {key: (key,) for key in KEYS} | OVERRIDING).items():
            for name in meant if key in given else ():
                with at(key):
                    value = KEYS[name].read(given[key], types)
                new.values[name] = new[name] | value if isinstance(value, dict) else value
        for key in (key for key in given if key in _REGIONS):
            with at(key):
                new.values[key] = values.cells(given[key], types)
        return new

    def _set_piece(self, name: str, text: str) -> None:
        if name == "king":
            self.traits -= {"palace-king"}
        if text == "-":
            self.moves.pop(name, None)
            self._remove(name)
            return
        if not (piece := _PIECE.fullmatch(text)):
            raise InvalidDefinition(f"give the piece's letter, or - for none, not {text!r:.40}")
        letter, moves = piece[1].upper(), piece[2]
        for holder in [each for each, held in self.letters.items() if held == letter]:
            self._remove(holder)
        self.letters[name] = letter
        if name in CUSTOM or name == "king":
            self.moves[name] = TYPES[name].moves if moves is None else moves
        elif moves is not None:
            raise InvalidDefinition("only the king and a customPiece can be given moves")
        if name in CUSTOM and "e" in self.moves[name]:
            for side in SIDES:
                self.values[f"enPassantTypes{side}"] += (name,)

    def _remove(self, name: str) -> None:
        self.letters.pop(name, None)
        for key in (f"promotionPieceTypes{side}" for side in SIDES):
            self.values[key] = tuple(each for each in self[key] if each != name)

    def _set_older(self, given: Mapping[str, str]) -> None:
        older = {}
        for key, read in ({"maxRank": values.rank} | OLDER).items():
            if key in given:
                with at(key):
                    older[key] = read(given[key], {})
        height = older.get("maxRank", self["maxRank"])

        def set_ranks(key: str, first: int, last: int) -> None:
            own = frozenset(cell for cell in EVERYWHERE if first <= cell[1] <= last)
            self.values[f"{key}White"] = own
            self.values[f"{key}Black"] = frozenset((x, height + 1 - y) for x, y in own)

        if "promotionRank" in older:
            set_ranks("promotionRegion", older["promotionRank"], height)
        # The least rank is read only in the absence of the other.
        if "doubleStepRank" in older:
            set_ranks("doubleStepRegion", 2, older["doubleStepRank"])
        elif "doubleStepRankMin" in older:
            set_ranks("doubleStepRegion", older["doubleStepRankMin"], 2)
        if older.get("dropOnTop"):
            self.values["enclosingDrop"] = "top"
