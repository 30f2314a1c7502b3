"""The Computer Shogi Association's record format."""

import re
from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from heterodox.records import BadRecord, Record
from heterodox_site.records import shogi
from heterodox_site.records.notes import each_game, one_line
from heterodox_site.records.shogi import FILES, IN_HAND, RANKS, Diagram, Step, loss_for, owned

_KINDS = {"FU": "P", "KY": "L", "KE": "N", "GI": "S", "KI": "G", "KA": "B", "HI": "R", "OU": "K"}
_KINDS |= {"TO": "+P", "NY": "+L", "NK": "+N", "NG": "+S", "UM": "+B", "RY": "+R"}
_CODES = {kind: code for code, kind in _KINDS.items()}
_MAN = "|".join(_KINDS)
_MOVE = re.compile(rf"([+-])(00|[1-9]{{2}})([1-9])([1-9])({_MAN})")
_FULL_SET = Counter(R=2, B=2, G=4, S=4, N=4, L=4, P=18)
_MOVER_LOSES = ("%TORYO", "%TSUMI", "%TIME_UP", "%ILLEGAL_MOVE")
_RESULTS = dict.fromkeys(("%SENNICHITE", "%JISHOGI", "%HIKIWAKE", "%MAX_MOVES"), "1/2-1/2")
_RESULTS |= {"%+ILLEGAL_ACTION": "0-1", "%-ILLEGAL_ACTION": "1-0"}
_ENDINGS = {
    "resignation": "%TORYO",
    "timeout": "%TIME_UP",
    "declaration": "%KACHI",
    "repetition": "%SENNICHITE",
    "draw": "%HIKIWAKE",
    "other": "%CHUDAN",
}


def recognises(text: str) -> bool:
    return bool(re.search(rf"^[^\S\n]*(?:PI\b|P1[-+ ]|{_MOVE.pattern})", text, re.MULTILINE))


def read(text: str) -> Iterator[Record | BadRecord]:
    games = re.split(r"^/\s*$|^(?=V\d)", text, flags=re.MULTILINE)
    return each_game(filter(recognises, games), _record)


def write(record: Record) -> str:
    diagram = shogi.first_diagram(record)
    lines = ["V2.2", *shogi.write_notes(record, "'")]
    lines += [f"N{sign}{one_line(name)}" for sign, name in zip("+-", record.players, strict=False)]
    if record.started:
        lines.append(f"$START_TIME:{record.started:%Y/%m/%d %H:%M:%S}")
    for rank in RANKS:
        men = (diagram.men.get((file, rank)) for file in FILES)
        lines.append(f"P{rank}" + "".join(_signed(man) if man else " * " for man in men))
    for seat, sign in enumerate("+-"):
        held = "".join(f"00{_CODES[kind]}" * diagram.hands[owned(kind, seat)] for kind in IN_HAND)
        lines += [f"P{sign}{held}"] if held else []
    lines.append("+-"[diagram.mover])
    for step in shogi.steps(record, diagram):
        cells = "".join(map(str, (*(step.origin or (0, 0)), *step.target)))
        lines.append("+-"[step.seat] + cells + _CODES["+" * step.promotes + step.kind])
    return "\n".join([*lines, _ENDINGS[shogi.ending(record, diagram.mover)], ""])


def _signed(man: str) -> str:
    return "+-"[man.islower()] + _CODES[man.upper()]


def _statements(text: str) -> Iterator[str]:
    for line in map(str.strip, text.splitlines()):
        if not line.startswith(("'", "$", "N", "V")):
            yield from filter(None, line.split("'")[0].split(","))


def _record(text: str) -> Record:
    statements = list(_statements(text))
    placings = [each for each in statements if each.startswith("P")]
    diagram = Diagram() if placings else Diagram.of(shogi.START)
    for placing in placings:
        _place(diagram, placing)
    diagram.mover = int("-" in statements)
    first, moves, result = diagram.sfen(), list[str](), None
    for statement in statements:
        if statement.startswith("%"):
            result = _result(statement.strip(), diagram.mover)
            break
        if statement[0] in "+-" and statement[1:]:
            try:
                moves.append(_move(diagram, statement.strip()))
            except BadRecord as error:
                raise BadRecord(f"ply {len(moves) + 1} ({statement:.60}): {error}") from error
    names = dict(re.findall(r"^N([+-])(.*)", text, re.MULTILINE))
    players = [names.get(sign, "?").strip() for sign in "+-"]
    return evolve(shogi.with_notes(text, "'", first, moves, result), players=players)


def _place(diagram: Diagram, line: str) -> None:
    if line.startswith("PI"):
        diagram.men = Diagram.of(shogi.START).men
        for file, rank in re.findall(r"(\d)(\d)", line):
            diagram.men.pop((int(file), int(rank)), None)
    elif line[1:2] in ("+", "-"):
        for file, rank, code in re.findall(rf"(\d)(\d)({_MAN}|AL)", line):
            _add(diagram, (int(file), int(rank)), code, "+-".index(line[1]))
    else:
        cells = re.findall(rf"\*|[+-](?:{_MAN})", line)
        if len(cells) != len(FILES) or line[1] not in "123456789":
            raise BadRecord(f"the line {line!r:.60} is not a rank of nine cells")
        for file, cell in zip(FILES, cells, strict=True):
            if cell != "*":
                _add(diagram, (file, int(line[1])), cell[1:], "+-".index(cell[0]))


def _add(diagram: Diagram, cell: shogi.Cell, code: str, seat: int) -> None:
    if code == "AL":
        used = Counter(man[-1].upper() for man in diagram.men.values())
        for man, count in diagram.hands.items():
            used[man[-1].upper()] += count
        diagram.hands.update({owned(kind, seat): n for kind, n in (_FULL_SET - used).items()})
    elif cell == (0, 0):
        diagram.hands[owned(_KINDS[code], seat)] += 1
    else:
        diagram.men[cell] = owned(_KINDS[code], seat)


def _move(diagram: Diagram, statement: str) -> str:
    move = _MOVE.fullmatch(statement)
    if not move:
        raise BadRecord("this is not a move")
    if "+-".index(move[1]) != diagram.mover:
        raise BadRecord("it is the other player's turn")
    kind = _KINDS[move[5]]
    origin = None if move[2] == "00" else (int(move[2][0]), int(move[2][1]))
    promotes = origin is not None and diagram.promotes_into(origin, kind)
    step = Step(diagram.mover, kind[promotes:], origin, (int(move[3]), int(move[4])), promotes)
    diagram.play(step)
    return step.usi()


def _result(ending: str, mover: int) -> str | None:
    if ending in _MOVER_LOSES:
        return loss_for(mover)
    return loss_for(1 - mover) if ending == "%KACHI" else _RESULTS.get(ending)
