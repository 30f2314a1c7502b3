"""Reads PGN, and BPGN, whose move numbers name a board."""

import re
from collections.abc import Iterable, Iterator

from heterodox import GameInfo
from heterodox.records import BadRecord, Record
from heterodox_site.records import pgn_dialects, pgn_moves
from heterodox_site.records.drafts import Draft, finished
from heterodox_site.records.notes import each_game, read_date, read_seed
from heterodox_site.records.pgn_reading import Reading
from heterodox_site.records.pgn_tokens import plain_dashes, tokens

_MOVE = (
    r"(?:[A-Za-z♔-♟]{0,2}\d?[-x@:]?[a-z]\d\d?(?:=?[A-Za-z])?|[O0]-[O0](?:-[O0])?"
    r"|[A-Za-z][-+1-9][-+=.][1-9]|\w\w[进進退平]\w)[+#!?]*(?!\w)"
)
_LOOKS_LIKE_PGN = re.compile(
    r'^[^\S\n]*\[\s*\w+\s*["“]|(?:^|\})[^\S\n]*\d+[AB]?\s*\.+\s*\w|(?i:[\[<]pgn\b)'
    rf"|^[^\S\n]*(?:1\s+)?{_MOVE}\s+{_MOVE}",
    re.MULTILINE,
)
#: The tags whose content a record has a field for.
_FIELDS = {"site", "result", "fen", "setup", "options", "seed", "termination"}
_FIELDS |= {"gameversion", "gameid"}
_USUAL_NAMES = {name.lower(): name for name in ("Event", "Date", "Round", "Time", "UTCDate")}
#: What other programs call the players of a game for two.
_OTHER_PLAYER_TAGS = (("red", "p1", "sente"), ("p2", "gote"))
_FORFEITS = {"+--": "1-0", "+-": "1-0", "--+": "0-1", "-+": "0-1", "---": "0-0", "--": "0-0"}


def recognises(text: str) -> bool:
    is_json = re.match(r'\s*(?:\[\s*)?\{\s*"', text)
    return not is_json and bool(_LOOKS_LIKE_PGN.search(text))


def read(text: str) -> Iterator[Record | BadRecord]:
    return stream([text])


def stream(blocks: Iterable[str]) -> Iterator[Record | BadRecord]:
    return each_game(filter(_is_game, _readings(blocks)), _record)


def player_tags(info: GameInfo) -> list[str]:
    if info.seats == 2:
        return ["White", "Black"]
    return [re.sub(r"\W", "", name.title().replace(" On ", "")) for name in info.seat_names]


def _readings(blocks: Iterable[str]) -> Iterator[Reading]:
    """A block's last game may go on in the next, so it is read again with that."""
    text, unfinished = "", 0
    for block in blocks:
        text += block
        # Waiting for as much again keeps the time linear when one game fills many blocks.
        if len(text) >= 2 * unfinished:
            games = _games(text)
            last = next(games)
            for game in games:
                yield last
                last = game
            text = text[last.start :]
            unfinished = len(text)
    yield from _games(text)


def _games(text: str) -> Iterator[Reading]:
    game = Reading(0)
    for token in tokens(text):
        kind = token.lastgroup
        if game.is_under_way and kind in ("plain", "numbered") and not game.result:
            game.add(token[kind])
        elif kind:
            if _begins(game, kind, token):
                # Before a wrapper, whatever has no tags is the post's own words.
                if kind != "wrapper" or game.tags or game.result or "`" in token[0]:
                    yield game
                game = Reading(token.start())
            game.take(kind, token)
    yield game


def _begins(game: Reading, kind: str, token: re.Match[str]) -> bool:
    """Whether this token is the first of another game."""
    if kind == "tag" and not game.result:
        return bool(game.entries or game.lines[1:] or token["name"].lower() in game.tags)
    if kind == "number" and token["count"] != "1" and not game.result:
        return False
    breaks = token.string.count("\n", token.start(), token.start(kind))
    if game.result:
        return kind not in ("comment", "remark") or breaks > 1
    if kind == "number" and not (token["dots"] or token["board"]):
        again = game.is_under_way or (breaks > 0 and (game.is_numbered or not game.tags))
        return again and bool(game.entries) and len(game.lines) == 1
    if kind in ("plain", "move"):
        return (
            breaks > 1
            and bool(game.entries)
            and not (game.tags or game.is_numbered or game.lines[1:])
        )
    return kind in ("wrapper", "prose") or (kind == "broken_tag" and bool(game.entries))


def _is_game(game: Reading) -> bool:
    """Words between games, with no tags, no move numbers and few moves, are titles and the like."""
    if game.tags or game.is_numbered:
        return True
    words = [entry.move for entry in game.entries if isinstance(entry, Draft)]
    return 2 * sum(bool(re.match(_MOVE, word)) for word in words) > max(len(words), 2)


def _record(game: Reading) -> Record:
    if game.lines[1:]:
        game.fail("a variation is never closed")
    if game.problem:
        raise BadRecord(game.problem)
    values = {key: value for key, (_, value) in game.tags.items()}
    info, options, position = pgn_dialects.setting(values, game.entries, bughouse=game.bughouse)
    seats = [name.lower() for name in player_tags(info.seated(options))]
    if len(seats) == 2 and not ("white" in values and "black" in values):
        seats = [
            next((key for key in (usual, *others) if key in values), usual)
            for usual, others in zip(seats, _OTHER_PLAYER_TAGS, strict=True)
        ]
    result, forfeited = _result(game.result, values.get("result"))
    # Chess is written without a Variant tag, unless it came with one.
    used = {"chess": (), "xiangqi": ("variant", "game", "format")}.get(info.id, ("variant",))
    tags = {
        _USUAL_NAMES.get(key, name): value
        for key, (name, value) in game.tags.items()
        if key not in _FIELDS and key not in seats and key not in used
    }
    record = Record(
        game=info.id,
        entries=finished(game.entries),
        options=options,
        position=position,
        seed=read_seed(values["seed"]) if "seed" in values else None,
        players=[values.get(key, "?") for key in seats],
        result=result,
        reason=values.get("termination", "forfeit" if forfeited else None),
        site=values.get("site"),
        match=values.get("gameid"),
        version=values.get("gameversion"),
        started=read_date(tags),
        tags=tags,
        comments=tuple(game.lines[0].preface),
    )
    return pgn_moves.in_our_notation(record, values.get("format", ""))


def _result(*stated: str | None) -> tuple[str | None, bool]:
    """The first result that is not `*`, and whether the game was won by default."""
    for text in filter(None, stated):
        if text in ("1-0", "0-1", "1/2-1/2"):
            return text, False
        plain = re.sub(r"½|0[.,]5|=", "1/2", plain_dashes(text)).replace(" ", "")
        if forfeit := _FORFEITS.get(re.sub("[:/]", "", plain)):
            return forfeit, True
        if scores := re.match(r"[\d/]+(?:[-:][\d/]+)+|1/2$|1$", plain):
            return "1/2-1/2" if scores[0] == "1/2" else scores[0].replace(":", "-"), False
        if plain.lower() in ("draw", "remis"):
            return "1/2-1/2", False
        if plain.strip("*?-"):
            raise BadRecord(f"the result {text!r:.40} cannot be read")
    return "*" if any(stated) else None, False
