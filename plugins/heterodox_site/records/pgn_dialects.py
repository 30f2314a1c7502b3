"""How other programs name a game in PGN, and set it up."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from heterodox import GameInfo, InvalidPosition, Rules, UnknownGame, registry
from heterodox.records import Forfeit
from heterodox_site.records.drafts import Draft
from heterodox_site.records.notes import FORMER_DEFAULTS, read_options

#: Servers' words in the Variant tag that are not names of the game.
_SPELLINGS = {
    "chess": "standard standardchess regular normal classical fromposition blitz lightning rapid"
    " untimed",
    "chess960": "fischerandom fischerrandom fischerrandomchess wildfr frc 960",
    "crazyhouse": "zh",
    "three-check": "3check",
    "king-of-the-hill": "koth",
    "seirawan": "schess",
    "capablanca960": "caparandom",
    "xiangqi": "chinesechess",
    "breakthrough": "breakthroughtroyka",
}
_NAMES = {word: game for game, words in _SPELLINGS.items() for word in words.split()}
#: A first move or a board that chess cannot have, and xiangqi can.
_XIANGQI_MOVE = re.compile(
    r"[A-Z][1-9][-+=.][1-9]$|\w\w[进進退平]\w|(?=.*[09])(?i:[a-i]\d\d?-?[a-i]\d\d?)$"
)
_XIANGQI_BOARD = re.compile(r"(?:[1-9kabnrcpeh]{1,9}/){9}[1-9kabnrcpeh]{1,9}(?:\s|$)", re.I)
#: In these games a file among the castling rights is a gate.
_GATING = ("seirawan", "shouse")


def setting(
    tags: Mapping[str, str], entries: Sequence[Draft | Forfeit], *, bughouse: bool
) -> tuple[GameInfo, dict[str, Any], str | None]:
    """The game, its options and its position, from tags whose names are in lower case."""
    options, fen = read_options(tags.get("options")), tags.get("fen", "").strip() or None
    if bughouse or ("whitea" in tags and "variant" not in tags):
        return registry.find("bughouse").info, {"pace": "free", **options}, fen
    rules, shuffled = _named(tags.get("variant") or _unnamed(tags, entries))
    if tags.get("event") == f"{rules.info.name} match":
        options = FORMER_DEFAULTS.get(rules.info.id, {}) | options
    if not (fen or shuffled):
        return rules.info, options, None
    may_shuffle = "chess960" in rules.info.settle(None) and "chess960" not in options
    if fen and not shuffled and not _opens(rules, fen, options):
        shuffled = may_shuffle and _is_shuffled(rules, fen, options)
        fen = fen if shuffled else _with_possible_rights(rules, fen, options)
    elif fen and rules.info.id not in _GATING:
        shuffled = shuffled or bool(re.search(r" [wb] [KQkq]*[A-Ha-h]", fen))
    if shuffled and rules.info.id == "chess":
        return registry.find("chess960").info, options, fen
    return rules.info, {"chess960": True, **options} if shuffled and may_shuffle else options, fen


def _unnamed(tags: Mapping[str, str], entries: Sequence[Draft | Forfeit]) -> str:
    opening = [entry.move for entry in entries[:6] if isinstance(entry, Draft)]
    if (
        ("game" in tags and registry.plain_name(tags["game"]) in ("chinesechess", "xiangqi"))
        or ("fen" in tags and _XIANGQI_BOARD.match(tags["fen"]))
        or any(map(_XIANGQI_MOVE.match, opening))
    ):
        return "xiangqi"
    return "chess"


def _named(name: str) -> tuple[Rules, bool]:
    """The game, and whether its name says that it castles as in Chess960."""
    name = name if name == "chess" else _NAMES.get(registry.plain_name(name) or "standard", name)
    try:
        return registry.find(name.lower() if name.isalnum() else name), False
    except UnknownGame:
        if not name.endswith("960"):
            raise
    return _named(name.removesuffix("960"))[0], True


def _opens(rules: Rules, fen: str, options: Mapping[str, Any]) -> bool:
    try:
        rules.start(fen, options)
    except InvalidPosition:
        return False
    return True


def _is_shuffled(rules: Rules, fen: str, options: Mapping[str, Any]) -> bool:
    """Whether the rights name files, or both sides' kings and rooks mirror each other."""
    board, _, rights, *_ = [*fen.split(), "", ""]
    rows = [re.sub(r"\d+", lambda run: "." * int(run[0][:2]), row) for row in board.split("/")]
    rows = rows[: max(len(rows[0]), 8)]  # A further row is a hand.
    white, black = re.sub("[^KR]", ".", rows[-1].split("[")[0]), re.sub("[^kr]", ".", rows[0])
    mirrored = white.lower() == black and not rights.isupper() and not rights.islower()
    by_file = bool(rights.strip("KQkq-"))
    return (mirrored or by_file) and _opens(rules, fen, {**options, "chess960": True})


def _with_possible_rights(rules: Rules, fen: str, options: Mapping[str, Any]) -> str:
    """Position editors leave `KQkq` in place, whatever becomes of the kings and rooks."""
    fields = fen.split()
    if len(fields) < 3 or not re.fullmatch("[KQkq]{1,4}", fields[2]):
        return fen

    def having(rights: str) -> str:
        return " ".join([*fields[:2], rights or "-", *fields[3:]])

    return having("".join(each for each in fields[2] if _opens(rules, having(each), options)))
