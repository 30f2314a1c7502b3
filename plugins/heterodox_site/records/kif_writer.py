"""Writes KIF and KI2."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from datetime import timedelta
from typing import NamedTuple

from attrs import evolve

from fairykit import Kind
from fairykit.notation import kanji
from fairykit.play.game import FairyGame
from heterodox import registry
from heterodox.records import NULL_MOVE, Forfeit, Line, Record, Turn, Unwritable, resolve
from heterodox_site.records import kif, shogi
from heterodox_site.records.csa_board import USI_MOVE, Diagram
from heterodox_site.records.kif_board import GAMES, drawn
from heterodox_site.records.kif_score import ENDINGS
from heterodox_site.records.notes import one_line

_HEADING = "手数----指手---------消費時間--"
_TARGET = re.compile(rf"\d\d?{kanji.NUMERAL}")
_SUMMARIES = {"投了": "{other}の勝ち", "切れ負け": "時間切れにより{other}の勝ち"}
_SUMMARIES |= {
    word: "{mover}の" + word for word in ("反則負け", "反則勝ち", "入玉勝ち", "不戦勝", "不戦敗")
}


class _Place(NamedTuple):
    """Where a line begins."""

    ply: int
    mover: int
    #: The cell on which the move before ended.
    target: str = ""
    used: tuple[timedelta, timedelta] = (timedelta(), timedelta())


def write(record: Record, notation: str) -> str:
    start = registry.find(record.game).start(record.position, record.options)
    if not isinstance(start, FairyGame) or start.info.id not in GAMES:
        raise Unwritable(f"{record.game} has no Japanese notation")
    if (start.info.id, notation) == ("shogi", "kif") and _is_usi(record.entries):
        kinds, diagram = start.referee.army.kinds, Diagram.of(start.position())
        record = evolve(record, entries=_with_origins(record.entries, diagram, kinds))
    else:
        record = resolve(record, notation).record
    lines = [f"#{notation.upper()} version=2.0 encoding=UTF-8", *shogi.write_notes(record, "# ")]
    for name, text in shogi.write_tags(record, kif.START, kif.TAGS).items():
        if re.fullmatch(r"(?!まで|変化)[^\W\d]\w*", name) and name not in kif.SETTING:
            lines.append(f"{name}：{text}")
    lines += drawn(start)
    players = zip(("先手", "後手"), record.players, strict=False)
    lines += [f"{side}：{one_line(name)}" for side, name in players]
    lines += [_HEADING if notation == "kif" else "", *_said(record.comments)]
    mover = (start.now.seat + len(_moves(record.entries))) % 2
    ending = shogi.commands(record.entries, record.comments)
    ending["ending"] = shogi.ending_word(ENDINGS, record, mover)
    lines += _line(record.entries, _Place(1, start.now.seat), ending, notation, is_main=True)
    return "\n".join([*lines, ""])


def _is_usi(line: Line) -> bool:
    turns = _moves(line)
    others = (variation for turn in turns for variation in turn.variations)
    return all(USI_MOVE.fullmatch(turn.move) for turn in turns) and all(map(_is_usi, others))


def _with_origins(line: Line, diagram: Diagram, kinds: Mapping[str, Kind]) -> Line:
    """KIF needs no rules, so no later change of them can keep a stored match from being written."""
    spelt: list[Turn | Forfeit] = []
    for turn in _moves(line):
        others = tuple(_with_origins(each, deepcopy(diagram), kinds) for each in turn.variations)
        step = diagram.play_usi(turn.move)
        how = "成" * step.promotes + "({}{})".format(*step.origin) if step.origin else "打"
        target = chr(0xFF10 + step.target[0]) + kanji.numeral(step.target[1])
        san = target + kanji.names(kinds[step.kind])[0] + how
        spelt.append(evolve(turn, san=san, variations=others))
    return [*spelt, line[-1]] if line and _declares(line[-1]) else spelt


def _declares(entry: Turn | Forfeit) -> bool:
    return isinstance(entry, Turn) and entry.move == "win"


def _moves(line: Line) -> list[Turn]:
    """A declaration is an ending, and the formats have nothing for a null move and what follows."""
    turns = [entry for entry in line if isinstance(entry, Turn)]
    ends = (n for n, turn in enumerate(turns) if turn.move in (NULL_MOVE, "win"))
    return turns[: next(ends, None)]


def _said(comments: Sequence[str]) -> list[str]:
    return [f"*{text}" for text in shogi.apart(comments)[1]]


def _line(
    line: Line, place: _Place, ending: dict[str, str], notation: str, *, is_main: bool = False
) -> Iterator[str]:
    """The line, and then its variations from the last fork back, as readers expect them."""
    forks: list[tuple[_Place, Turn]] = []
    row: list[str] = []
    for turn in _moves(line):
        forks.append((place, turn))
        text, (time, _) = turn.san or turn.move, shogi.apart(turn.comments)
        target = _TARGET.match(text.rpartition(",")[2])
        if target and target[0] == place.target and "←" not in text:
            text = "同　" + text[target.end() :]
        used = [*place.used]
        used[place.mover] += time or timedelta()
        yield from _said(turn.preface)
        if notation == "kif":
            clock = "" if time is None else _clock(time, used[place.mover])
            yield _numbered(place.ply, text) + clock + "+" * bool(turn.variations)
        else:
            row.append("▲△"[place.mover] + text)
        if row and (len(row) == 6 or _said(turn.comments)):
            yield "    ".join(row)
            row = []
        yield from _said(turn.comments)
        place = _Place(
            place.ply + 1, 1 - place.mover, target[0] if target else "", (used[0], used[1])
        )
    yield from ["    ".join(row)] * bool(row)
    yield from _ending(place, ending, notation)
    for place, turn in reversed(forks):
        for variation in _siblings(turn) if is_main or turn is not forks[0][1] else ():
            yield from ("", f"変化：{place.ply}手")
            yield from _line(variation, place, shogi.commands(variation), notation)


def _siblings(turn: Turn) -> Iterator[Line]:
    """A variation of a variation's first move is one more move in the same position."""
    for variation in turn.variations:
        if moves := _moves(variation):
            yield variation
            yield from _siblings(moves[0])


def _ending(place: _Place, ending: dict[str, str], notation: str) -> Iterator[str]:
    ply, mover, word = place.ply, place.mover, ending.get("ending", "中断")
    word = word if word in ENDINGS else "中断"
    if word == "反則負け" and (foul := ending.get("foul", "").lstrip("▲△")):
        yield _numbered(ply, foul) if notation == "kif" else "▲△"[mover] + foul
        ply, mover, word = ply + 1, 1 - mover, "反則勝ち"
    if notation == "kif":
        yield _numbered(ply, word)
    else:
        names = {"mover": ("先手", "後手")[mover], "other": ("後手", "先手")[mover]}
        yield f"まで{ply - 1}手で" + _SUMMARIES.get(word, word).format(**names)


def _numbered(ply: int, text: str) -> str:
    """Chu shogi has a line for each of a lion's two steps."""
    first, _, second = text.partition(",")
    if second:
        return f"{ply:4}手目一歩目   {first}\n{ply:4}手目二歩目   {second}"
    return f"{ply:4}手目   {text}" if "←" in text else f"{ply:4} {text}"


def _clock(time: timedelta, used: timedelta) -> str:
    seconds, total = int(time.total_seconds()), int(used.total_seconds())
    in_all = f"{total // 3600:02}:{total // 60 % 60:02}:{total % 60:02}"
    return f"   ({seconds // 60:2}:{seconds % 60:02}/{in_all})"
