"""Reads KIF, the Japanese record of a shogi game, and KI2, whose moves give no origins."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fairykit.notation import kanji
from heterodox import registry
from heterodox.records import BadRecord, Record
from heterodox_site.records import shogi
from heterodox_site.records.kif_board import SIDES, opening
from heterodox_site.records.kif_score import ENDINGS, Score
from heterodox_site.records.notes import each_game, lines_of, opens_with_a_tag, read_options

START = "開始日時"
#: PGN's name for each header.
TAGS = {"棋戦": "Event", "場所": "Site", "表題": "Title", "戦型": "Opening", "作者": "Composer"}
TAGS |= {"終了日時": "EndTime", "持ち時間": "TimeLimit", "消費時間": "TimeUsed", "出典": "Source"}
#: The headers that say where play begins and who plays.
SETTING = {"手合割", "変化", *SIDES, *(f"{side}の持駒" for side in SIDES)}
_SIGNS = "▲△▼▽☗☖"
_CELL = rf"\d\d?{kanji.NUMERAL}"
_MARKS = re.compile(
    rf"^[^\S\n]*(?:手数-+指手|手合割\s*:|[後上]手の持駒|(?:1(?:手目)?\.?\s+)?[{_SIGNS}] ?{_CELL}"
    rf"|1(?:手目\S*)?\s+{_CELL}(?:{kanji.MAN}))",
    re.MULTILINE,
)
_HEADER = re.compile(rf"(?!変化|まで)([^\d*&#\s|{_SIGNS}][^\s:：]*)\s*[:：](.*)")
_NUMBERED = re.compile(r"(\d{1,6})(?:手目(?:([一二])歩目)?)?\.?\s+(?!\d\d? \d)(.+)")
_TIME = re.compile(r"\( *(\d{1,6}):(\d\d?) ?(?:/[\d: ]*)?\)")
_VARIATION = re.compile(r"変化\s*:\s*(\d{1,6})\s*手")
_SKIPPED = re.compile(r"手数-|\+-+\+$|[\d ]+$|[先後上下]手番|手数=|盤面(?:反|回)転")


def recognises(text: str) -> bool:
    return not opens_with_a_tag(text) and bool(_MARKS.search(_plain(text)))


def read(text: str) -> Iterator[Record | BadRecord]:
    return stream([text])


def stream(blocks: Iterable[str]) -> Iterator[Record | BadRecord]:
    games = (lines for lines in _games(lines_of(blocks)) if recognises("\n".join(lines)))
    return each_game(games, _record)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _is_play(plain: str) -> bool:
    return bool(_NUMBERED.match(plain)) or plain.startswith((*_SIGNS, "まで", "変化"))


def _games(lines: Iterable[str]) -> Iterator[list[str]]:
    """A header after the moves begins another game, and so do moves that begin again."""
    game, latest = list[str](), ""
    for line in filter(None, map(str.strip, lines)):
        plain = _plain(line)
        again = (re.match(r"1\s+\S", plain) and not latest.startswith(("変化", *_SIGNS))) or (
            plain[0] in _SIGNS and latest.startswith("まで")
        )
        if latest and (again or plain.startswith(("#KI", "手数-")) or _HEADER.match(plain)):
            yield game
            game, latest = [], ""
        latest = plain if _is_play(plain) else latest
        game.append(line)
    yield game


def _record(lines: Sequence[str]) -> Record:
    plains = [_plain(line) for line in lines]
    header, notes = dict[str, str](), dict[str, str]()
    for line in lines:
        if found := _HEADER.match(line):
            header[_hands_named(_plain(found[1]))] = found[2].strip()
        notes |= shogi.read_note(line[2:]) if line.startswith("# ") else {}
    setting = {name: _plain(header.pop(name)) for name in SETTING - set(SIDES) if name in header}
    rows = [plain.split("|")[1] for plain in plains if plain.startswith("|")]
    mover = int(any(re.match("[後上]手番", plain) for plain in plains))
    game, position = opening(setting, rows, mover, " ".join(filter(_is_play, plains)))
    options = {**read_options(notes.get("options")), "auto_draw": False}
    score = Score(registry.find(game).start(position, options))
    _read_play(score, lines, plains)
    entries = score.finish()
    names = {seat: header.pop(side) for side, seat in SIDES.items() if side in header}
    ending: dict[str, Any] = {
        "result": score.result,
        "reason": score.ending and score.ending.reason,
    }
    return Record(
        game=game,
        entries=entries,
        position=position,
        players=[names.get(seat, "?") for seat in (0, 1)],
        comments=tuple(score.comments),
        **(ending | shogi.read_header(header, START, TAGS, notes)),
    )


def _hands_named(name: str) -> str:
    """A mating problem may give the attacker's hand as just 持駒."""
    if not re.search("持ち?駒$", name):
        return name
    return (
        next((side for side in SIDES if side in name), "後手" if "玉方" in name else "先手")
        + "の持駒"
    )


def _read_play(score: Score, lines: Sequence[str], plains: Sequence[str]) -> None:
    said: list[str] = []
    # A diagram from the middle of a game has its moves numbered from there.
    skipped = next((int(n) for each in plains for n in re.findall(r"^手数=(\d{1,6})", each)), None)
    first_step = ""
    for line, plain in zip((*lines, ""), (*plains, ""), strict=True):
        if plain.startswith("*"):
            said.append(line[1:])
            continue
        if "".join(said).strip():
            score.say("\n".join(said))
        said = []
        if first_step and "二歩目" not in plain:
            raise BadRecord(f"ply {score.plies + 1} ({first_step:.30}): its second step is missing")
        if found := _NUMBERED.match(plain):
            skipped = int(found[1]) - 1 if skipped is None else skipped
            first_step = _read_numbered(score, found, skipped, first_step)
        elif found := _VARIATION.match(plain):
            score.branch(int(found[1]) - (skipped or 0))
        elif plain.startswith("まで"):
            score.sum_up(plain)
        elif plain.startswith(tuple(_SIGNS)):
            for move in re.findall(rf"[{_SIGNS}][^{_SIGNS}]*", plain):
                _read_move(score, move.strip(), None)
        elif plain[:1] in "#|" or _HEADER.match(plain) or _SKIPPED.match(plain):
            continue
        elif plain[0] != "&" and re.search(rf"(?:{_CELL}|同\s?)(?:{kanji.MAN})", plain):
            raise BadRecord(f"ply {score.plies + 1}: the line {line!r:.60} cannot be read")
        else:
            score.say(line)


def _read_numbered(score: Score, line: re.Match[str], skipped: int, first_step: str) -> str:
    """Gives the first step of a lion's two, which must wait for the second."""
    text, time = line[3], None
    if clock := _TIME.search(text):
        text, time = text[: clock.start()], shogi.spent(60 * int(clock[1]) + int(clock[2]))
    text = re.sub(r"\((?:居食い|居喰い|じっと)\)", "", text).rstrip("+ \t")
    if int(line[1]) - skipped > score.plies + 1 and not text.startswith(tuple(ENDINGS)):
        raise BadRecord(f"ply {score.plies + 1} ({text:.30}): it has the number {line[1]}")
    if line[2] == "一":
        return text
    if line[2]:
        score.play_lion(first_step, text, time)
    else:
        _read_move(score, text, time)
    return ""


def _read_move(score: Score, text: str, time: str | None) -> None:
    if word := next((word for word in ENDINGS if text.lstrip(_SIGNS).startswith(word)), None):
        score.end(word)
    else:
        score.play(text, time)
