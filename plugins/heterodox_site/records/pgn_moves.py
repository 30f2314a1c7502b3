"""Moves in other programs' PGN that only the whole record can tell the meaning of."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import cast

from attrs import evolve

from fairykit import Variant
from heterodox import GameBase, IllegalMove, registry
from heterodox.records import BadRecord, Forfeit, Line, Record, Turn, replay

_CELL = re.compile(r"(?<=[a-i])\d(?!\d)")
_ENGINE_SAN = r"(?:[A-Z][a-l]?\d?[x@]?|[a-l]x)?[a-l]\d(?:=[A-Z])?[+#]?"
_BY_FILE = re.compile(r"[Pp][1-9][+=.][1-9]")
#: Each doubtful move may double the work.
_DOUBTS = 4
#: Moves in their fuller spelling, by their place in the line.
Chosen = dict[int, str]


def in_our_notation(record: Record, notation: str) -> Record:
    """Respells the moves that the game itself would take for others."""
    if record.game != "chess" and _men_turn_over(record.game):
        engines = _respelt(record, _without_check)
        return record if engines == record or (not _plays(engines) and _plays(record)) else engines
    if record.game != "xiangqi":
        return record
    # ICCS and WinBoard count ranks from 0, where we and pychess count from 1.
    moves = " ".join(entry.move for entry in record.entries if isinstance(entry, Turn))
    shifted = _respelt(record, _from_rank_one)
    if shifted == record:
        return _with_tandems_told_apart(record) if _BY_FILE.search(moves) else record
    if notation.upper() in ("ICCS", "UCCI") or re.search(r"[a-i]0|[A-I]\d-[A-I]\d", moves):
        return record if re.search(r"[A-Ia-i]10", moves) else shifted
    if "10" in moves or _plays(record):
        return record
    return shifted if _plays(shifted) else record


def _men_turn_over(game_id: str) -> bool:
    rules = registry.find(game_id)
    return isinstance(rules, Variant) and "+" in [kind.letter[0] for kind in rules.spec.army]


def _respelt(record: Record, respell: Callable[[str], str]) -> Record:
    def respelt(line: Line) -> list[Turn | Forfeit]:
        return [turn(entry) if isinstance(entry, Turn) else entry for entry in line]

    def turn(entry: Turn) -> Turn:
        variations = tuple(tuple(respelt(line)) for line in entry.variations)
        return evolve(entry, move=respell(entry.move), variations=variations)

    return evolve(record, entries=respelt(record.entries))


def _without_check(move: str) -> str:
    """On cells such as `h8`, pychess writes `+` for check and `=H` for a promotion."""
    if not re.fullmatch(_ENGINE_SAN, move):
        return move
    move = move.rstrip("+#")
    return move if "=" in move or "@" in move else move + "="


def _from_rank_one(move: str) -> str:
    if re.fullmatch(r"[A-I]\d-?[A-I]\d", move):
        move = move.lower().replace("-", "")
    elif re.match(r".[-+1-9][-+=.][1-9]$", move):
        return move
    # WinBoard tells two men of a file apart by their rank: `R0a1`.
    return re.sub(r"\d", lambda rank: str(int(rank[0]) + 1), move) if _CELL.search(move) else move


def _plays(record: Record) -> bool:
    try:
        replay(record)
    except BadRecord:
        return False
    return True


def _with_tandems_told_apart(record: Record) -> Record:
    """Some programs give only the file of two men in tandem. The rest of the game may tell."""
    entries = list(record.entries)
    game = registry.find(record.game).start(record.position, {**record.options, "auto_draw": False})
    readings = list(islice(_readings(game, entries, 0, {}), 2))
    for index, move in readings[0].items() if len(readings) == 1 else ():
        entries[index] = evolve(cast(Turn, entries[index]), move=move)
    return evolve(record, entries=entries)


def _readings(game: GameBase, line: Line, first: int, chosen: Chosen) -> Iterator[Chosen]:
    """Each way to settle the doubtful moves that lets the line be played to its end."""
    for index, turn in enumerate(line[first:], first):
        if isinstance(turn, Forfeit):
            break
        try:
            game = game.move(chosen.get(index, turn.move))
        except IllegalMove as error:
            if error.code == "ambiguous_move" and index not in chosen and len(chosen) < _DOUBTS:
                for mark in "+=-":
                    yield from _readings(game, line, index, {**chosen, index: mark + turn.move})
            return
    yield chosen
