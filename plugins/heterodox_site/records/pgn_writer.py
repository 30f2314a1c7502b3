"""Writes any game as PGN, and bughouse as BPGN.

What PGN has no place for goes where other programs ignore it: options and the seed in tags, and
`[%seat N]` and `[%forfeit N reason]` in comments.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from heterodox import GameBase, GameInfo, Rules, registry
from heterodox.records import (
    NULL_MOVE,
    Forfeit,
    Line,
    Record,
    Turn,
    next_in_order,
    starts_at_random,
)
from heterodox_site.records.notes import changed_options, harmless, one_line
from heterodox_site.records.pgn import player_tags
from heterodox_site.records.pgn_tokens import is_plain_move, quote

_LINE_LENGTH = 79
_RESULT = re.compile(r"[\d/]+(?:-[\d/]+)*")


def write(
    record: Record, own_tags: Mapping[str, str] | None = None, seats: Sequence[str] = ()
) -> str:
    """A dialect has tags of its own, which come first, and may name the players' tags."""
    rules = registry.find(record.game)
    start = rules.start(record.position, record.options, record.seed)
    tags = _tags(record, rules, start, changed_options(rules.info, record), seats)
    fields = start.position().split()
    number = int(fields[-1]) if len(fields) >= 6 and fields[-1].isdecimal() else 1
    words = _numbered(start.info, record.entries, number, min(start.status.to_move, default=0))
    return _document({**(own_tags or {}), **tags}, record, words)


def write_bughouse(record: Record) -> str:
    rules = registry.find(record.game)
    start = rules.start(record.position, record.options, record.seed)
    # BPGN is taken to be free-paced unless it says otherwise.
    pace = rules.info.settle(record.options)["pace"]
    options = {**changed_options(rules.info, record), "pace": pace}
    words = _numbered_by_board(player_tags(start.info), record.entries, Counter())
    return _document(_tags(record, rules, start, options), record, words)


def _tags(
    record: Record,
    rules: Rules,
    start: GameBase,
    options: Mapping[str, Any],
    seats: Sequence[str] = (),
) -> dict[str, str]:
    names = seats or player_tags(start.info)
    ours = not record.tags or record.match
    tags = {
        "Event": f"{start.info.name} match" if ours else "?",
        "Site": record.site or "?",
        "Date": f"{record.started:%Y.%m.%d}" if record.started else "????.??.??",
        "Round": "-" if ours else "?",
        **dict.fromkeys(names, "?"),
        **dict(zip(names, record.players, strict=False)),
        "Result": record.result if record.result and _RESULT.fullmatch(record.result) else "*",
    }
    set_up = record.position is not None or starts_at_random(rules, record.options)
    optional = {
        "GameId": record.match,
        "Variant": rules.info.id != "chess" and rules.info.id.replace("-", " ").title(),
        "GameVersion": record.version,
        "SetUp": set_up and "1",
        "FEN": set_up and start.position(),
        "Options": options and json.dumps(options),
        "Seed": record.seed is not None and str(record.seed),
        "Termination": record.reason,
    }
    tags |= {name: str(value) for name, value in optional.items() if value}
    # A further tag must not say again, and otherwise, what a field has said.
    taken = {name.lower() for name in (*tags, *optional, *player_tags(start.info))}
    if rules.info.id == "chess" and record.tags.get("Variant") in ("Standard", "From Position"):
        taken.remove("variant")
    elif rules.info.id == "xiangqi":
        taken |= {"game", "format"}
    return tags | {
        name: value
        for name, value in record.tags.items()
        if name in ("Event", "Date", "Round")
        or (re.fullmatch(r"\w+", name, re.ASCII) and name.lower() not in taken)
    }


def _document(tags: Mapping[str, str], record: Record, words: Iterable[str]) -> str:
    lines = [""]
    for word in (*_comments(record.comments), *words, tags["Result"]):
        if lines[-1] and (len(lines[-1]) + len(word) >= _LINE_LENGTH or lines[-1][-1] == "\n"):
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    header = [f"[{name} {quote(_tag_value(value))}]" for name, value in tags.items()]
    return "\n".join([*header, "", *(line.removesuffix("\n") for line in lines), "", ""])


def _tag_value(text: str) -> str:
    return text if text.isprintable() else one_line(text)


def _numbered(info: GameInfo, line: Line, number: int, expected: int) -> Iterator[str]:
    previous, interrupted = None, True
    for entry in line:
        if isinstance(entry, Forfeit):
            yield _forfeit(entry)
            continue
        seat = expected if entry.seat is None else entry.seat
        new_round = previous is not None and seat <= previous
        number += new_round
        label = f"{number}{'...' if seat else '.'} " if new_round or interrupted else ""
        # A second `1.` would seem to begin another game.
        if previous is not None and label == "1. ":
            label = ""
        whose = "" if seat == expected else f"{{[%seat {seat}]}} "
        yield from _annotated(entry, label + whose + _word(entry))
        for variation in entry.variations:
            yield from ("(", *_numbered(info, variation, number, expected), ")")
        expected, previous = next_in_order(info, seat), seat
        interrupted = bool(entry.comments or entry.variations)


def _numbered_by_board(names: list[str], line: Line, made: Counter[str]) -> Iterator[str]:
    for entry in line:
        if isinstance(entry, Forfeit):
            yield _forfeit(entry)
            continue
        board = entry.move[0]
        white = made[board] <= made[board.lower()]
        if entry.seat is not None:
            white = "White" in names[entry.seat]
        letter = board if white else board.lower()
        word = _word(entry).removeprefix(board + ":")
        yield from _annotated(entry, f"{made[letter] + 1}{letter}. {word}")
        for variation in entry.variations:
            yield from ("(", *_numbered_by_board(names, variation, made.copy()), ")")
        made[letter] += 1


def _annotated(turn: Turn, word: str) -> Iterator[str]:
    yield from _comments(turn.preface)
    yield word
    yield from (f"${number}" for number in turn.glyphs)
    yield from _comments(turn.comments)


def _comments(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        # Users' text must not pass for one of our commands, or for the start of a game.
        text = re.sub(r"\[(?=%seat|%forfeit)|(?<=\n)\[(?=Event )", "[ ", harmless(text))
        if "}" in text:
            yield from (f"; {line}\n" for line in text.split("\n"))
        else:
            yield f"{{ {text} }}"


def _word(turn: Turn) -> str:
    if turn.move == NULL_MOVE:
        return NULL_MOVE
    # Other programs would take the plus of a promotion, `Bxh8+`, for check.
    san = None if re.fullmatch(r"(?:[a-z]\d+){2}\+", turn.move) else turn.san
    return next(filter(is_plain_move, (san or "", turn.move)), quote(turn.move))


def _forfeit(forfeit: Forfeit) -> str:
    reason = re.sub(r"[^\w-]+", " ", forfeit.reason)
    return f"{{[%forfeit {forfeit.seat} {reason}]}}"
