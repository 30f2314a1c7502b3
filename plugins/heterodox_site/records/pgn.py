"""Reads the main lines of PGN, and of BPGN, whose move numbers name a board."""

import re
from collections.abc import Iterator

from attrs import define, evolve, field

from heterodox import GameInfo, UnknownGame, registry
from heterodox.records import BadRecord, Forfeit, Record, Turn
from heterodox_site.records.notes import FORMER_DEFAULTS, each_game, read_options, read_seed
from heterodox_site.records.pgn_tokens import is_annotation, tokens, unescape

_LOOKS_LIKE_PGN = re.compile(
    r'^[^\S\n]*\[\s*\w+\s*["“]|(?:^|\})[^\S\n]*\d+[AB]?\s*\.+\s*\w', re.MULTILINE
)
_COMMAND = re.compile(r"\[%(seat|forfeit) (\d{1,3}) ?([^\[\]]*)\]")
_LONGEST_TURN = 4000
_NULL_MOVES = ("--", "Z0", "0000", "@@@@")
#: Servers' words in the Variant tag that are not names of the game.
_SPELLINGS = {
    "chess": "standard regular normal classical fromposition blitz lightning rapid untimed",
    "chess960": "fischerandom fischerrandom fischerrandomchess wildfr frc 960",
    "crazyhouse": "zh",
    "three-check": "3check",
    "king-of-the-hill": "koth",
    "seirawan": "schess",
}


@define
class _Reading:
    """One game, as far as it has been read."""

    tags: dict[str, str] = field(factory=dict)
    entries: list[Turn | Forfeit] = field(factory=list)
    result: str | None = None
    problem: str | None = None
    numbered: bool = False
    bughouse: bool = False
    depth: int = 0
    board: str = ""
    seat: int | None = None

    def take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup
        if kind in ("open", "close"):
            self.depth += 1 if kind == "open" else -1
            if self.depth < 0:
                self.fail("a variation is closed that was never opened")
        elif kind == "unclosed":
            self.fail("a comment is never closed")
        elif kind == "broken_tag":
            self.fail(f"the tag {token[0]!r:.60} cannot be read")
        elif self.depth <= 0:
            self._take_main_line(kind, token)

    def _take_main_line(self, kind: str | None, token: re.Match[str]) -> None:
        text = token[0]
        if kind == "tag":
            self.tags[token["name"].lower()] = unescape(token["value"])
        elif kind == "result" or (self.entries and text == self.tags.get("result") != "0-0"):
            self.result = text
        elif kind == "number":
            self.numbered = self.numbered or text.endswith(".")
            self.board = f"{token['board'].upper()}:" if token["board"] else ""
            self.bughouse = self.bughouse or bool(self.board)
        elif kind == "comment":
            self._obey(text)
        elif kind == "quoted":
            self._add(unescape(text[1:-1]))
        elif text in _NULL_MOVES:
            self.fail(f"{text} is a null move, and a player may not pass")
        elif kind == "move" and not is_annotation(text):
            self._add(self.board + text)

    def _obey(self, comment: str) -> None:
        for command, seat, reason in _COMMAND.findall(comment):
            if command == "seat":
                self.seat = int(seat)
            else:
                self.entries.append(Forfeit(int(seat), reason))

    def _add(self, move: str) -> None:
        last = self.entries[-1] if self.entries else None
        if not (isinstance(last, Turn) and last.move.endswith(",")):
            self.entries.append(Turn(self.seat, move))
        elif len(last.move) > _LONGEST_TURN:
            self.fail(f"a turn has at most {_LONGEST_TURN} characters")
        else:
            self.entries[-1] = evolve(last, move=last.move + move)
        self.seat = None

    def fail(self, reason: str) -> None:
        self.problem = self.problem or f"ply {len(self.entries) + 1}: {reason}"


def recognises(text: str) -> bool:
    return not text.lstrip().startswith(('{"', "{\n", "[{", "[\n")) and bool(
        _LOOKS_LIKE_PGN.search(text)
    )


def read(text: str) -> Iterator[Record | BadRecord]:
    # Words between games, with neither tags nor move numbers, are titles and the like.
    return each_game((game for game in _games(text) if game.tags or game.numbered), _record)


def player_tags(info: GameInfo) -> list[str]:
    if info.seats == 2:
        return ["White", "Black"]
    return [re.sub(r"\W", "", name.title().replace(" On ", "")) for name in info.seat_names]


def _games(text: str) -> Iterator[_Reading]:
    game = _Reading()
    for token in tokens(text):
        if token.lastgroup == "tag":
            starts = bool(game.entries or game.depth or token["name"].lower() in game.tags)
        else:
            starts = token.lastgroup == "broken_tag" and bool(game.entries)
        if starts or game.result:
            yield game
            game = _Reading()
        game.take(token)
    yield game


def _record(game: _Reading) -> Record:
    if game.depth > 0:
        game.fail("a variation is never closed")
    if game.problem:
        raise BadRecord(game.problem)
    tags = game.tags
    options = read_options(tags.get("options"))
    if game.bughouse or ("whitea" in tags and "variant" not in tags):
        info, options = registry.find("bughouse").info, {"pace": "free", **options}
    else:
        info, implied = _variant(tags)
        written_by_us = tags.get("event") == f"{info.name} match"
        options = (FORMER_DEFAULTS.get(info.id, {}) if written_by_us else {}) | implied | options
    stated = [_result(text) for text in (game.result, tags.get("result")) if text]
    return Record(
        game=info.id,
        entries=game.entries,
        options=options,
        position=tags.get("fen", "").strip() or None,
        seed=read_seed(tags["seed"]) if "seed" in tags else None,
        players=[tags.get(name.lower(), "?") for name in player_tags(info.seated(options))],
        result=min(stated, key=lambda result: result == "*", default=None),
        reason=tags.get("termination"),
        site=tags.get("site"),
        version=tags.get("gameversion"),
    )


def _variant(tags: dict[str, str]) -> tuple[GameInfo, dict[str, bool]]:
    """The game, and whether its name or its FEN says that it castles as in Chess960."""
    name = tags.get("variant", "")
    plain = registry.plain_name(name) or "standard"
    name = next((game for game, words in _SPELLINGS.items() if plain in words.split()), name)
    shuffled = bool(re.search(r" [wb] [KQkq]*[A-Ha-h]", tags.get("fen", "")))
    try:
        info = registry.find("chess960" if name == "chess" and shuffled else name).info
    except UnknownGame:
        info, shuffled = registry.find(name.removesuffix("960")).info, True
    return info, {"chess960": True} if shuffled and "chess960" in info.settle(None) else {}


def _result(text: str) -> str:
    result = re.sub(r"½|0[.,]5", "1/2", text).replace(":", "-").replace(" ", "")
    return "1/2-1/2" if result == "1/2" else result if result[:1].isdigit() else "*"
