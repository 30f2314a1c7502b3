"""Puts a section's definition together."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from boardkit.errors import InvalidDefinition
from fairykit.files.ini import endings, hands, men
from fairykit.files.ini.castling import add_castling, add_stakes
from fairykit.files.ini.draft import Draft, sided
from fairykit.files.ini.inheritance import settled
from fairykit.files.ini.limits import check_limits
from fairykit.files.ini.sections import read_sections
from fairykit.files.ini.settings import Settings
from fairykit.files.ini.start import WALL
from heterodox.protocol import Json

_WALLS = {
    "arrow": "arrow",
    "duck": "moving",
    "edge": "edge",
    "past": "behind",
    "static": "anywhere",
}
_FLIPS = {"reversi": "enclosed", "ataxx": "adjacent", "quadwrangle": "supported"}


class Translation(NamedTuple):
    definition: Json
    #: For each of our keys and rules, the key of the format that calls for it.
    causes: dict[str, str]

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """Put a refusal of the definition down to the keys that its author typed."""
        try:
            yield
        except InvalidDefinition as error:
            words = re.findall(r"[\w.+-]*\w", error.message)
            keys = dict.fromkeys(self.causes[word] for word in words if word in self.causes)
            reason = re.sub("^(array|rules): ", "", error.message)
            raise InvalidDefinition(f"{', '.join(keys) or 'startFen'}: {reason}") from None


def only_game(text: str) -> Translation:
    """The last section's game. Any others must be there as its ancestors."""
    found = list(settled(sections := read_sections(text)))
    last, settings = found[-1]
    wanted = last.parent
    for section in reversed(sections[:-1]):
        if section.name != wanted:
            raise InvalidDefinition(
                f"[{section.name:.40}] and [{last.name:.40}] are different games; keep one with "
                "its parents, or split the file with `heterodox convert`"
            )
        wanted = section.parent
    if isinstance(settings, str):
        raise InvalidDefinition(settings)
    return translate(last.name, settings)


def translate(name: str, settings: Settings) -> Translation:
    draft = Draft(settings)
    check_limits(draft)
    men.add_men(draft, endings.crowned(draft))
    hands.add_promotion(draft)
    rights = add_castling(draft)
    add_stakes(draft)
    hands.add_drops(draft)
    _add_turns(draft)
    endings.add_check(draft)
    endings.add_goals(draft)
    endings.add_draws(draft)
    start = draft.start
    hand = f"[{start.hand}]" if draft.rules.keys() & {"drops", "gating"} else ""
    marked = draft["capturesToHand"] and draft["pieceDrops"] and not draft["dropLoop"]
    placement = start.placement() if marked else start.placement().replace("~", "")
    checks = f" {start.checks}" if "check-count" in draft.rules else ""
    fields = f"{start.side} {rights or '-'} {start.passed}{checks} {start.counts}"
    definition = {
        "name": name[:80],
        "board": f"{draft.width}x{draft.height}",
        "array": f"{placement}{hand} {fields}",
        "without": ["no-back-pawns", *draft.without],
        **draft.keys,
        "rules": draft.rules,
    }
    return Translation(definition, draft.causes)


def _add_turns(draft: Draft) -> None:
    """What else a turn can be, or do."""
    always, stuck = map(draft.settings.sides, ("pass", "passOnStalemate"))
    when = [
        "stuck" if b else "always" if a else "never" for a, b in zip(always, stuck, strict=True)
    ]
    if when != ["never"] * 2 or (draft["bikjangRule"] and draft.has("king")):
        draft.add("passOnStalemate" if any(stuck) else "pass", "passing", when=sided(when))
    if draft["flipEnclosedPieces"] != "none":
        draft.add("flipEnclosedPieces", "flipping", men=_FLIPS[draft["flipEnclosedPieces"]])
    if draft["wallingRule"] != "none":
        region = draft.regions(draft.settings.sides("wallingRegion"))
        draft.add(
            "wallingRule",
            "walls",
            build=_WALLS[draft["wallingRule"]],
            region=None if region == "all" else region,
            shields=bool(endings.pseudo_royal(draft)) or None,
        )
    elif WALL in draft.start.men.values() and "petrify" not in draft.rules:
        draft.add("startFen", "walls", build="none")
