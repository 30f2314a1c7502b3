"""The Computer Shogi Association's record format."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from attrs import evolve

from heterodox.records import BadRecord, Forfeit, Record, Turn, replay
from heterodox_site.records import shogi
from heterodox_site.records.csa_board import MOVE, START, Diagram, first_diagram
from heterodox_site.records.drafts import Draft, finished
from heterodox_site.records.notes import each_game, lines_of, one_line, opens_with_a_tag
from heterodox_site.records.shogi import FOUL, Ending, loss_for

_ENDINGS = {
    "%TORYO": Ending("resignation", -1),
    "%TSUMI": Ending("checkmate", -1),
    "%TIME_UP": Ending("timeout", -1),
    "%ILLEGAL_MOVE": Ending(FOUL, -1),
    "%KACHI": Ending("declaration", 1),
    "%HIKIWAKE": Ending("agreement", 0),
    "%SENNICHITE": Ending("repetition", 0),
    "%JISHOGI": Ending("impasse", 0),
    "%MAX_MOVES": Ending("move limit", 0),
    "%CHUDAN": Ending("unterminated", None),
    "%FUZUMI": Ending("no mate", None),
    "%MATTA": Ending("takeback", None),
    "%ERROR": Ending("error", None),
}
_OFFENDERS = {"%+ILLEGAL_ACTION": 0, "%-ILLEGAL_ACTION": 1}
_START = "START_TIME"
_TAGS = {"EVENT": "Event", "SITE": "Site", "OPENING": "Opening", "END_TIME": "EndTime"}
_TAGS |= {"TIME_LIMIT": "TimeLimit"}


def recognises(text: str) -> bool:
    marks = rf"^[^\S\n]*(?:PI\b|PI\d|P1[-+ ]|{MOVE.pattern})"
    return not opens_with_a_tag(text) and bool(re.search(marks, text, re.MULTILINE))


def read(text: str) -> Iterator[Record | BadRecord]:
    return stream([text])


def stream(blocks: Iterable[str]) -> Iterator[Record | BadRecord]:
    games = (lines for lines in _games(lines_of(blocks)) if recognises("\n".join(lines)))
    return each_game(games, _record)


def write(record: Record) -> str:
    diagram = first_diagram(record)
    lines = ["V2.2", *shogi.write_notes(record, "'")]
    lines += [f"N{sign}{one_line(name)}" for sign, name in zip("+-", record.players, strict=False)]
    tags = shogi.write_tags(record, _START, _TAGS)
    lines += [f"${name}:{text}" for name, text in tags.items() if re.fullmatch(r"[\w+-]+", name)]
    lines += [*diagram.lines(), *(f"'*{text}" for text in shogi.apart(record.comments)[1])]
    for turn in record.entries:
        if isinstance(turn, Turn) and turn.move != "win":
            time, said = shogi.apart(turn.comments)
            lines.append(diagram.write_move(turn.move))
            lines += [] if time is None else [f"T{time.total_seconds():.0f}"]
            lines += [f"'*{text}" for text in said]
    if foul := shogi.commands(record.entries).get("foul"):
        lines.append(f"'*[%foul {foul}]")
    return "\n".join([*lines, shogi.ending_word(_ENDINGS, record, diagram.mover), ""])


def _games(lines: Iterable[str]) -> Iterator[list[str]]:
    """A slash parts games, and so does a header after the moves."""
    game, begun = list[str](), False
    for line in filter(None, map(str.strip, lines)):
        if line == "/" or (begun and re.match(r"V\d|N[+-]|P[I1]", line)):
            yield game
            game, begun = [], False
        begun = begun or bool(MOVE.match(line)) or line.startswith("%")
        game += [line] * (line != "/")
    yield game


def _record(lines: Sequence[str]) -> Record:
    header, notes, names = dict[str, str](), dict[str, str](), dict[str, str]()
    statements: list[str] = []
    for line in lines:
        if line.startswith("$"):
            name, _, header[name] = line[1:].partition(":")
        elif line.startswith(("N+", "N-")):
            names[line[1]] = line[2:].strip()
        elif line.startswith("'") and (note := shogi.read_note(line[1:])):
            notes |= note
        elif not line.startswith(("V", "'CSA encoding")):
            code, mark, comment = line.partition("'")
            statements += filter(None, (*map(str.strip, code.split(",")), mark + comment))
    placings = [each for each in statements if each.startswith("P")]
    diagram = Diagram() if placings else Diagram.of(START)
    for placing in placings:
        diagram.place(placing)
    diagram.mover = int("-" in statements)
    first = diagram.sfen()
    comments, moves, ending = _read_play(diagram, statements)
    known = _ENDINGS.get(ending, Ending(FOUL, None))
    record = Record(
        game="shogi",
        entries=finished(moves),
        position=None if first == START else first,
        players=[names.get(sign, "?") for sign in "+-"],
        comments=tuple(comments),
        result=loss_for(_OFFENDERS[ending])
        if ending in _OFFENDERS
        else known.result(diagram.mover),
        reason=known.reason if ending else None,
    )
    record = evolve(record, **shogi.read_header(header, _START, _TAGS, notes))
    return _without_foul(record, diagram.mover) if record.reason == FOUL and moves else record


def _read_play(
    diagram: Diagram, statements: Iterable[str]
) -> tuple[list[str], list[Draft | Forfeit], str]:
    opening = comments = list[str]()
    moves, ending = list[Draft | Forfeit](), ""
    for statement in statements:
        if statement.startswith("'"):
            comments += filter(str.strip, [statement[1:].removeprefix("*")])
        elif time := re.fullmatch(r"T(\d{1,7})(?:\.\d*)?", statement):
            comments += [] if ending else [shogi.spent(int(time[1]))]
        elif statement in _ENDINGS or statement in _OFFENDERS:
            ending = ending or statement
        elif statement not in ("+", "-") and not statement.startswith("P"):
            try:
                if ending:
                    raise BadRecord("the game is over")
                moves.append(draft := Draft(diagram.read_move(statement)))
            except BadRecord as error:
                raise BadRecord(f"ply {len(moves) + 1} ({statement:.60}): {error}") from error
            comments = draft.comments
    return opening, moves, ending


def _without_foul(record: Record, mover: int) -> Record:
    """Some programs write the illegal move down, and others stop before it."""
    with suppress(BadRecord):
        replay(record)
        return record
    *entries, foul = record.entries
    assert isinstance(foul, Turn)
    said = (*(text for text in foul.comments if "[%emt" not in text), f"[%foul {foul.move}]")
    if entries and isinstance(last := entries[-1], Turn):
        entries[-1], said = evolve(last, comments=(*last.comments, *said)), ()
    comments = (*record.comments, *said)
    return evolve(record, entries=entries, comments=comments, result=loss_for(1 - mover))
