"""Japanese notation: with the origin as in KIF, `７六歩(77)`, or without as in KI2, `▲５八金右`."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from fairykit.core.judge import Judge
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.notation import kanji
from fairykit.notation.explain import why_unreachable
from heterodox import IllegalMove

PASS = "パス"
CELL = rf"(?:(1?\d)({kanji.NUMERAL})|(\d)(\d))"
_MOVE = re.compile(
    rf"[▲△▼▽☗☖]?(?:{CELL}[同仝]?|[同仝])(?P<man>{kanji.MAN})(?P<side>[左右直]?)"
    rf"(?P<way>[上引寄行入]?)(?P<sign>成|不成|生|打|)(?:\(←?{CELL}\))?"
)
_WAYS = "寄上引"
_WIDE = str.maketrans("123456789", "１２３４５６７８９")


def readings(judge: Judge, position: Position, text: str, previous: int | None) -> list[Step]:
    """The steps, legal or not, that the text could mean. 同 stands for the `previous` target."""
    text = "".join(unicodedata.normalize("NFKC", text).split()).rstrip("!?")
    if not (move := _MOVE.fullmatch(text)):
        passes = (step for step in judge.candidates(position) if not step.piece)
        return list(passes) if text == PASS else []
    origin, target = _cell(judge, move.groups()[-4:]), _cell(judge, move.groups()[:4])
    if target is None and (target := previous) is None:
        raise IllegalMove("unreadable_move", "同 follows no move")
    man, sign = move["man"], move["sign"]
    steps = [step for step in judge.candidates(position, origin) if _is_direct(step, target)]
    if origin is not None:
        return _from_origin(judge, position, steps, origin, target, man, sign)
    steps = [step for step in steps if step.piece and man in kanji.names(step.piece.kind)]
    moves = [step for step in steps if step.origin is not None]
    marked = move["side"] or move["way"] or sign
    # A drop needs its sign only where a man on the board could go there too.
    if sign == "打" or not (marked or any(judge.is_legal(position, step) for step in moves)):
        steps = [step for step in steps if step.origin is None] or moves * (sign != "打")
    else:
        steps = _promoting(judge, _marked(judge, position, moves, move["side"], move["way"]), sign)
    if not steps:
        raise IllegalMove("illegal_move", f"no {man} can go to {judge.board.names[target]} so")
    return steps


def write(judge: Judge, position: Position, step: Step, *, origins: bool) -> str:
    """A lion's two steps are parted by a comma. The caller puts 同 for the cell if it likes."""
    if step.piece is None or step.target is None:
        return PASS if step.text == "pass" else step.text
    names = kanji.names(step.piece.kind) or [step.piece.kind.letter]
    sign = "成" * turns_over(step)
    if len(judge.board.rows) > 9:
        path = [_name(judge, cell) for cell in step.clicks if isinstance(cell, int)]
        return ",".join(f"{end}{names[-1]}{sign} （←{start}）" for start, end in pairwise(path))
    text = _name(judge, step.target).translate(_WIDE) + names[0]
    if origins and step.origin is not None:
        return text + sign + "({}{})".format(*kanji.place_of(judge.board, step.origin))
    rivals = [
        other
        for other in judge.candidates(position)
        if other.piece is step.piece and other.target == step.target and other.origin is not None
    ]
    if step.origin is None:
        return text + "打" * (origins or bool(rivals))
    declines = not sign and any(other.origin == step.origin for other in filter(turns_over, rivals))
    return text + _marks(judge, position, step, rivals) + ("不成" if declines else sign)


def turns_over(step: Step) -> bool:
    return bool(step.piece and step.arrival and step.arrival.kind is not step.piece.kind)


def with_promotion(judge: Judge, steps: Sequence[Step], *, promotes: bool) -> list[Step]:
    """Where men turn over and back on every move, as in Kyoto shogi, that may go unsaid."""
    unsaid = any(getattr(rule, "demotion", False) for rule in judge.rulebook.rules)
    return [step for step in steps if turns_over(step) == promotes] or list(steps) * unsaid


def _promoting(judge: Judge, steps: Sequence[Step], sign: str) -> list[Step]:
    return with_promotion(judge, steps, promotes=sign == "成")


def _is_direct(step: Step, target: int) -> bool:
    return step.target == target and sum(isinstance(click, int) for click in step.clicks) < 3


def _cell(judge: Judge, groups: Sequence[str | None]) -> int | None:
    if not (numbers := [kanji.number(group) for group in groups if group]):
        return None
    if (cell := kanji.cell_at(judge.board, *numbers)) is None:
        raise IllegalMove("illegal_move", "the board has no file {} of rank {}".format(*numbers))
    return cell


def _name(judge: Judge, cell: int) -> str:
    file, rank = kanji.place_of(judge.board, cell)
    return f"{file}{kanji.numeral(rank)}"


def _from_origin(
    judge: Judge, position: Position, steps: list[Step], origin: int, end: int, man: str, sign: str
) -> list[Step]:
    steps, piece = [step for step in steps if step.origin == origin], position.cells[origin]
    if piece is None or man not in kanji.names(piece.kind):
        # Some programs name a man by what it becomes.
        if found := [s for s in steps if s.arrival and man in kanji.names(s.arrival.kind)]:
            return found
        where = judge.board.names[origin]
        raise IllegalMove("unreadable_move", f"the man that it names does not stand on {where}")
    if not steps:
        raise IllegalMove("illegal_move", why_unreachable(judge, position, origin, end))
    if found := _promoting(judge, steps, sign):
        return found
    must = "cannot" if sign == "成" else "must"
    raise IllegalMove("illegal_move", f"the {piece.kind.name} {must} promote there")


def _course(judge: Judge, position: Position, step: Step) -> tuple[int, str]:
    """How far to its owner's left of the target the man begins, and which way it goes."""
    assert step.origin is not None and step.target is not None
    start, end = (kanji.place_of(judge.board, cell) for cell in (step.origin, step.target))
    left, advance = (
        (a - b) * (-1 if position.seat else 1) for a, b in zip(start, end, strict=True)
    )
    return left, _WAYS[(advance > 0) - (advance < 0)]


def _marked(judge: Judge, position: Position, steps: list[Step], side: str, way: str) -> list[Step]:
    courses = {step: _course(judge, position, step) for step in steps}
    way = "上" if way in ("行", "入") else way
    steps = [step for step in steps if way in ("", courses[step][1])]
    if side == "直":
        return [step for step in steps if courses[step] == (0, "上")]
    outermost = (max if side == "左" else min)((courses[step][0] for step in steps), default=0)
    return [step for step in steps if not side or courses[step][0] == outermost]


def _marks(judge: Judge, position: Position, step: Step, rivals: list[Step]) -> str:
    """The fewest marks that leave this man alone, in the order that the federation prefers."""
    assert step.piece is not None
    way = _course(judge, position, step)[1]
    straight = [] if step.piece.kind.name in ("dragon", "horse") else [("直", "")]
    for marks in [("", ""), ("", way), *straight, ("左", ""), ("右", ""), ("左", way), ("右", way)]:
        if {each.origin for each in _marked(judge, position, rivals, *marks)} == {step.origin}:
            return "".join(marks)
    return "直"
