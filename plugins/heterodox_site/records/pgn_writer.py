"""Writes any game as PGN, and bughouse as BPGN.

What PGN has no place for goes where other programs ignore it: options and the seed in tags, and
`[%seat N]` and `[%forfeit N reason]` in comments.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from heterodox import GameBase, Rules, registry
from heterodox.records import Forfeit, Record, Turn, next_in_order, starts_at_random
from heterodox_site.records.notes import changed_options, one_line
from heterodox_site.records.pgn import player_tags
from heterodox_site.records.pgn_tokens import is_plain_move, quote

_LINE_LENGTH = 79


def write(record: Record) -> str:
    rules = registry.find(record.game)
    start = rules.start(record.position, record.options, record.seed)
    tags = _tags(record, rules, start, changed_options(rules.info, record))
    return _document(tags, _numbered(record, start))


def write_bughouse(record: Record) -> str:
    rules = registry.find(record.game)
    start = rules.start(record.position, record.options, record.seed)
    # BPGN is taken to be free-paced unless it says otherwise.
    pace = rules.info.settle(record.options)["pace"]
    options = {**changed_options(rules.info, record), "pace": pace}
    return _document(_tags(record, rules, start, options), _numbered_by_board(record, start))


def _tags(
    record: Record, rules: Rules, start: GameBase, options: Mapping[str, Any]
) -> dict[str, str]:
    names = player_tags(start.info)
    tags = {
        "Event": f"{start.info.name} match",
        "Site": record.site or "?",
        "Date": f"{record.started:%Y.%m.%d}" if record.started else "????.??.??",
        "Round": "-",
        **dict.fromkeys(names, "?"),
        **dict(zip(names, record.players, strict=False)),
        "Result": record.result or "*",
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
    return tags | {name: str(value) for name, value in optional.items() if value}


def _document(tags: Mapping[str, str], words: Iterable[str]) -> str:
    lines = [""]
    for word in (*words, tags["Result"]):
        if lines[-1] and len(lines[-1]) + len(word) >= _LINE_LENGTH:
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    header = [f"[{name} {quote(one_line(value))}]" for name, value in tags.items()]
    return "\n".join([*header, "", *lines, "", ""])


def _numbered(record: Record, start: GameBase) -> Iterator[str]:
    fields = start.position().split()
    number = int(fields[-1]) if len(fields) >= 6 and fields[-1].isdecimal() else 1
    expected, previous = min(start.status.to_move, default=0), None
    for entry in record.entries:
        if isinstance(entry, Forfeit):
            yield _forfeit(entry)
            continue
        seat = expected if entry.seat is None else entry.seat
        new_round = previous is not None and seat <= previous
        number += new_round
        label = f"{number}{'...' if seat else '.'} " if new_round or previous is None else ""
        whose = "" if seat == expected else f"{{[%seat {seat}]}} "
        yield label + whose + _word(entry)
        expected, previous = next_in_order(start.info, seat), seat


def _numbered_by_board(record: Record, start: GameBase) -> Iterator[str]:
    names = player_tags(start.info)
    made: Counter[str] = Counter()
    for entry in record.entries:
        if isinstance(entry, Forfeit):
            yield _forfeit(entry)
            continue
        board = entry.move[0]
        white = made[board] <= made[board.lower()]
        if entry.seat is not None:
            white = "White" in names[entry.seat]
        letter = board if white else board.lower()
        made[letter] += 1
        yield f"{made[letter]}{letter}. {_word(entry).removeprefix(board + ':')}"


def _word(turn: Turn) -> str:
    return next(filter(is_plain_move, (turn.san or "", turn.move)), quote(turn.move))


def _forfeit(forfeit: Forfeit) -> str:
    reason = re.sub(r"[^\w-]+", " ", forfeit.reason)
    return f"{{[%forfeit {forfeit.seat} {reason}]}}"
