"""Says in a player's words why a move cannot be made."""

from collections.abc import Sequence

from fairykit.core.judge import DEAD_END, EXPOSED, Judge
from fairykit.core.movement import is_open
from fairykit.core.pieces import Button, Step
from fairykit.core.position import Position
from fairykit.notation.spellings import matching, tidy
from heterodox import IllegalMove


def man_on(judge: Judge, position: Position, cell: int) -> str:
    man = position[cell]
    neutral = "neutral " * (man.shared and not man.kind.shared)
    return f"the {neutral}{man.kind.name} on {judge.board.names[cell]}"


def _some(texts: Sequence[str]) -> str:
    return ", ".join(texts[:-1]) + f" or {texts[-1]}" if 1 < len(texts) <= 8 else texts[0]


def ambiguous(text: str, steps: Sequence[Step]) -> IllegalMove:
    meanings = _some([step.text for step in steps[:8]])
    return IllegalMove("ambiguous_move", f"{text!r:.40} is ambiguous: it could be {meanings}")


def why_illegal(judge: Judge, position: Position, step: Step) -> str:
    if (reason := judge.attempt(position, step)) != EXPOSED:
        return reason if isinstance(reason, str) else DEAD_END
    seat, after = position.seat, judge.play(position, step)
    threats = [cell for king in after.royals(seat) for cell in judge.attackers(after, king, seat)]
    source = f" from {man_on(judge, after, threats[0])}" if threats else ""
    for rule in judge.rulebook.using("explain_check"):
        if cause := rule.explain_check(after, seat):
            source, threats = f" from {cause}", []
    if step.piece and step.piece.royal and step.target is not None:
        name = judge.board.names[step.target]
        return f"on {name} your {step.piece.kind.name} would be in check{source}"
    if step.joiner == "&":
        # The position before it is half of a move, which was never in check or pinned.
        return f"that would leave you in check{source}"
    if judge.in_check(position, seat):
        return f"you would still be in check{source}"
    if step.origin is not None and threats:
        lifted = position.edited([(step.origin, None)])
        bared = (threats[0] in judge.attackers(lifted, king, seat) for king in lifted.royals(seat))
        if judge.in_check(lifted, seat) and any(bared):
            pinner = man_on(judge, after, threats[0])
            return f"{man_on(judge, position, step.origin)} is pinned by {pinner}"
    return f"that would leave you in check{source}"


def why_incomplete(judge: Judge, position: Position) -> str:
    for rule in judge.rulebook.using("explain"):
        if reason := rule.explain(position, ""):
            return f"the turn is not complete: {reason}"
    example = next(judge.legal_steps(position), None)
    if example is None:
        return DEAD_END
    return f"the turn is not complete: it must go on, for instance with {example.text}"


def unmatched(judge: Judge, position: Position, text: str) -> IllegalMove:
    """The refusal of text that spells no step at all."""
    reason = None
    for rule in judge.rulebook.using("explain"):
        reason = reason or rule.explain(position, tidy(text) or text)
    reason = reason or _missing_choice(judge, position, text)
    reason = reason or _no_such_move(judge, position, tidy(text))
    if reason is None and tidy(text) in ("OO", "OOO"):
        reason = "there is no castling in this game"
    if reason:
        return IllegalMove("illegal_move", reason)
    example = next(judge.legal_steps(position), None)
    hint = f"; a move looks like {example.text}" if example else ""
    return IllegalMove("unreadable_move", f"cannot read {text!r:.40} as a move{hint}")


def _missing_choice(judge: Judge, position: Position, text: str) -> str | None:
    steps = matching(judge, position, text, stem=True)
    if steps:
        legal = [step for step in steps if judge.is_legal(position, step)]
        if not legal:
            return why_illegal(judge, position, steps[0])
        return f"{_needs(judge, legal[0])}: {_some([step.text for step in legal])}"
    if steps := matching(judge, position, tidy(text)[:-1], stem=True):
        if steps[0].san_suffix:
            return f"{_needs(judge, steps[0])} that is allowed: {_some([s.text for s in steps])}"
        if text[-1].upper() in judge.army.kinds:
            return f"{steps[0].text} is not a promotion"
    return None


def _needs(judge: Judge, step: Step) -> str:
    assert step.target is not None
    what = "a promotion" if step.piece and step.piece.kind.pawn else "a choice"
    return f"{judge.board.names[step.target]} needs {what}"


def _no_such_move(judge: Judge, position: Position, text: str) -> str | None:
    board, kinds = judge.board, judge.army.kinds
    if text[:1] == "n" and text[1:2].isupper():
        text = text[1:]
    letter = max((each for each in kinds if text.startswith(each)), key=len, default="")
    # `B1C3` is two cells, not a bishop's move.
    for rest, named in ((text.lower(), ""), (text, ""), (text[len(letter) :], letter)):
        origin = board.leading_cell(rest)
        if origin is not None:
            target = board.leading_cell(rest[len(board.names[origin]) :])
            if target is not None:
                piece = position.cells[origin]
                if named and piece and piece.kind.letter != named:
                    return f"{man_on(judge, position, origin)} is not a {kinds[named].name}"
                return why_unreachable(judge, position, origin, target)
    return _no_such_san(judge, position, letter, text[len(letter) :])


def _no_such_san(judge: Judge, position: Position, letter: str, rest: str) -> str | None:
    board, kinds = judge.board, judge.army.kinds
    ends = ((rest[:i], rest[i:].rstrip("".join(kinds))) for i in range(3))
    hint, target = next(
        ((h, board.index[end]) for h, end in ends if end in board.index), ("", None)
    )
    kind = kinds.get(letter) or next((kind for kind in kinds.values() if kind.pawn), None)
    if target is None or kind is None:
        return None
    meant = [cell for cell in board.cells if hint in ("", *board.file_and_rank(cell))]
    if not meant:
        return None
    men = [c for c in position.men(position.seat) if position[c].kind is kind and c in meant]
    hopeful = [cell for cell in men if target in position[cell].placements[cell].steps]
    if len(men) == 1 or len(hopeful) == 1:
        return why_unreachable(judge, position, (hopeful or men)[0], target)
    where = hint and f" on {'rank' if hint.isdigit() else 'file'} {hint}"
    return f"you have no {kind.name}{where} that can move to {board.names[target]}"


def why_unreachable(judge: Judge, position: Position, origin: int, target: int) -> str:
    if reason := _why_it_cannot_act(judge, position, origin):
        return reason
    piece, there = position[origin], position.cells[target]
    man, name = man_on(judge, position, origin), judge.board.names[target]
    ways = list(piece.table.ways_to(origin, target))
    if ways and there and there.camp not in piece.prey:
        whose = "your own" if there.owner == position.seat else "the"
        return f"{man} cannot capture {whose} {there.kind.name} on {name}"
    for line, gate in ways:
        if is_open(gate, position.cells) and not (line.captures if there else line.quiet):
            return f"{man} {'cannot capture' if there else 'has nothing to take'} on {name}"
    if ways and not any(is_open(gate, position.cells) for _, gate in ways):
        blockers = [cell for cell in ways[0][1][0] if position.cells[cell]]
        if blockers:
            return f"{man} is blocked by {man_on(judge, position, blockers[0])}"
        return f"{man} must hop over exactly one man to reach {name}"
    return f"{man} cannot move to {name}"


def _why_it_cannot_act(judge: Judge, position: Position, cell: int) -> str | None:
    piece = position.cells[cell]
    if piece is None:
        return f"there is no man on {judge.board.names[cell]}"
    if piece.owner != position.seat:
        mover = judge.info.seat_names[position.seat]
        return f"{man_on(judge, position, cell)} is not yours: {mover} is to move"
    return judge.immobility.of(position, cell)


def why_not_clickable(
    judge: Judge, position: Position, selection: Sequence[int | Button], cell: int
) -> str:
    clicks = (*selection, cell)
    for step in judge.candidates(position):
        if selection and step.clicks[: len(clicks)] == clicks:
            return why_illegal(judge, position, step)
    if judge.pending(position) is None:
        if len(selection) == 1 and isinstance(selection[0], int):
            return why_unreachable(judge, position, selection[0], cell)
        if not selection:
            reason = _why_it_cannot_act(judge, position, cell)
            return reason or f"{man_on(judge, position, cell)} has no legal move"
    return f"{judge.board.names[cell]} cannot be chosen now"
