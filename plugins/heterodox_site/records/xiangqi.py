"""Xiangqi's own records: PGN in Chinese or in ICCS, and the WXF file of the playing sites."""

import json
import re
from collections.abc import Iterable, Iterator

from heterodox.records import BadRecord, Record, Turn, resolve
from heterodox_site.records import pgn, pgn_writer
from heterodox_site.records.notes import changed_options, lines_of, one_line, opens_with_a_tag
from heterodox_site.records.pgn_tokens import quote

_CHINESE = re.compile(r"[车車马馬炮砲相象仕士兵卒][一二三四五六七八九１-９1-9][进進退平]")
_GAME_TAG = re.compile(r'^\s?\[Game\s+"Chinese Chess"\]', re.MULTILINE | re.IGNORECASE)
_WXF_FILE = re.compile(r"^[^\S\n]*(?:FORMAT[^\S\n]+WXF|START[^\S\n]*\{)", re.MULTILINE)
_WXF_HEADER = re.compile(r"(\w+)(?:[ \t]+(.*))?")
#: The tags whose names are more than one word.
_NAMES = {name.upper(): name for name in ("GameVersion", "GameId", "TimeControl", "FEN", "ECO")}
_NAMES |= {f"{side}ELO".upper(): f"{side}Elo" for side in ("Red", "White", "Black")}


def is_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text)) and pgn.recognises(text)


def has_game_tag(text: str) -> bool:
    return bool(_GAME_TAG.search(text))


def write_pgn(record: Record, notation: str) -> str:
    own = {"Game": "Chinese Chess", "Format": "ICCS" if notation == "iccs" else "Chinese"}
    return pgn_writer.write(resolve(record, notation).record, own, ["Red", "Black"])


def is_wxf(text: str) -> bool:
    return not opens_with_a_tag(text) and bool(_WXF_FILE.search(text))


def read_wxf(text: str) -> Iterator[Record | BadRecord]:
    return stream_wxf([text])


def stream_wxf(blocks: Iterable[str]) -> Iterator[Record | BadRecord]:
    """Its headers become tags, and what stands between `START{` and `}END` is PGN's movetext."""
    lines, in_moves = list[str](), False
    for line in lines_of(blocks):
        if in_moves and line.startswith("FORMAT"):
            yield from _wxf_game(lines)
            lines, in_moves = [], False
        if start := re.match(r"\s*START\s*\{", line):
            line, in_moves = line[start.end() :], True
        if not in_moves:
            lines += _as_pgn(line.strip())
            continue
        moves, *after = re.split(r"\}[^\S\n]?END", line.replace("/*", "{").replace("*/", "}"))
        lines.append(moves)
        if after:
            yield from _wxf_game(lines)
            lines, in_moves = [], False
    if in_moves:
        yield from _wxf_game(lines)


def write_wxf(record: Record) -> str:
    resolved = resolve(record, "wxf")
    record, start = resolved.record, resolved.starts[0]
    options = changed_options(start.info, record)
    red, black, *_ = *record.players, "?", "?"
    header = {
        "FORMAT": "WXF",
        "RED": red.replace(";", ","),
        "BLACK": black.replace(";", ","),
        "RESULT": record.result,
        "DATE": record.started and f"{record.started:%Y-%m-%d %H:%M:%S}",
        "SITE": record.site,
        "FEN": record.position and start.position(),
        "OPTIONS": options and json.dumps(options),
        "TERMINATION": record.reason,
        "GAMEID": record.match,
        "GAMEVERSION": record.version,
    }
    tags = {name.upper(): text for name, text in record.tags.items() if name.isalnum()}
    header = tags | {name: text for name, text in header.items() if text or name not in tags}
    lines = [f"{name:<7} {one_line(str(text))}" for name, text in header.items() if text]
    lines.sort(key=lambda line: not line.startswith("FORMAT "))
    words: list[str] = []
    turns = [entry for entry in record.entries if isinstance(entry, Turn)]
    for ply, turn in enumerate(turns, min(start.status.to_move, default=0)):
        label = f"\n{ply // 2 + 1:2}. " + "... " * (ply % 2) if not (words and ply % 2) else " "
        move = (turn.san or "").replace("=", ".")
        words.append(label + (move.lower() if turn.seat else move))
    return "\n".join([*lines, "START{" + "".join(words) + " }END", ""])


def _as_pgn(line: str) -> Iterator[str]:
    if line.startswith("/*"):
        yield "; " + line.removeprefix("/*").removesuffix("*/")
    elif (header := _WXF_HEADER.fullmatch(line)) and header[2]:
        name, text = _NAMES.get(header[1], header[1].title()), header[2]
        if name in ("Red", "Black"):
            text, rating, *_ = *map(str.strip, text.split(";")), ""
            yield from [f"[{name}Elo {quote(rating)}]"] * bool(rating)
        elif name == "Date" and (day := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)(?: (\S+))?", text)):
            text = ".".join(day.groups()[:3])
            yield from [f"[Time {quote(day[4] or '')}]"] * bool(day[4])
        yield f"[{name} {quote(text)}]"


def _wxf_game(lines: list[str]) -> Iterator[Record | BadRecord]:
    tags = {line.split()[0]: line for line in lines if line.startswith("[")}
    rest = [line for line in lines if not line.startswith("[")]
    return pgn.read("\n".join([*(tags | {"[Variant": '[Variant "Xiangqi"]'}).values(), *rest]))
