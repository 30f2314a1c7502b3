"""Reads and writes turns: canonical text first, then SAN and whatever else has one reading."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from fairykit.core.judge import Judge
from fairykit.core.pieces import Placement, Step
from fairykit.core.position import Position
from heterodox import IllegalMove

MAX_LENGTH = 4096
# Left uncompiled until some move is not canonical, for the sake of a cold start.
_PARTS = r"\s*[,;]\s*"
_EN_PASSANT = r"\s+e\.?p\.?(?=\W|$)"


class PlayedStep(NamedTuple):
    before: Position
    step: Step
    after: Position


class Notation:
    """Subclass it for a game with a notation of its own."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge

    # Reading

    def read_turn(self, position: Position, text: str) -> list[PlayedStep]:
        steps = self.read_steps(position, text)
        if not self.judge.may_end(steps[-1].after):
            from fairykit.notation.explain import why_incomplete

            raise IllegalMove("incomplete_turn", why_incomplete(self.judge, steps[-1].after))
        return steps

    def read_steps(self, position: Position, text: str) -> list[PlayedStep]:
        """The first steps of a turn, each checked and played. There is at least one."""
        judge = self.judge
        if judge.single_step and (step := self.canonical(position, text)):
            return [self._played(position, [step], text)]
        if not isinstance(text, str) or len(text) > MAX_LENGTH:
            raise IllegalMove("unreadable_move", f"a move is text of up to {MAX_LENGTH} characters")
        respelt = self.respelt(text)
        # Canonical text wins, whatever one rule would make of another's.
        if respelt != text:
            with suppress(IllegalMove):
                if self.turn_text(played := self._follow(position, text)) == text:
                    return played
        return self._follow(position, respelt)

    def respelt(self, text: str) -> str:
        for respell in self.judge.rulebook.respell:
            text = respell(text)
        return text

    def _follow(self, position: Position, text: str) -> list[PlayedStep]:
        judge, parts = self.judge, self._split(text)
        played: list[PlayedStep] = []
        while parts:
            part = parts.pop(0)
            if judge.is_complete(position):
                raise IllegalMove("illegal_move", f"the turn is over before {part!r:.40}")
            readings = self.readings(position, part)
            if not readings and (cut := self._first_of_joined(position, part)):
                parts.insert(0, part[cut:].removeprefix("&"))
                part = part[:cut]
                readings = self.readings(position, part)
            played.append(self._played(position, readings, part))
            position = played[-1].after
        return played

    def _split(self, text: str) -> list[str]:
        text = re.sub(_EN_PASSANT, "", text).strip()
        parts = re.split(_PARTS, text)
        if len(parts) == 1 and self.judge.turn.many_steps:
            parts = text.split()
        if not parts or not all(parts):
            raise IllegalMove("unreadable_move", "a move is missing")
        return parts

    def _first_of_joined(self, position: Position, text: str) -> int:
        """Where a step ends that others continue without a comma; 0 if the text is not such."""
        if self.judge.single_step:
            return 0
        if (cut := text.find("&")) > 0:
            return cut
        steps = self.judge.candidates(position, self.judge.board.leading_cell(text))
        return max((len(step.text) for step in steps if text.startswith(step.text)), default=0)

    def canonical(self, position: Position, text: str) -> Step | None:
        """The step, legal or not, whose canonical text this is."""
        judge = self.judge
        for step in judge.candidates(position, judge.board.leading_cell(text)):
            if step.text == text:
                return step
        return next((step for step in judge.declarations(position) if step.text == text), None)

    def readings(self, position: Position, text: str) -> list[Step]:
        """The steps, legal or not, that the text could mean."""
        if step := self.canonical(position, text):
            return [step]
        from fairykit.notation.spellings import matching

        return matching(self.judge, position, text)

    def _played(self, position: Position, readings: list[Step], text: str) -> PlayedStep:
        judge = self.judge
        tried = [(step, judge.attempt(position, step)) for step in readings]
        legal = [PlayedStep(position, s, after) for s, after in tried if not isinstance(after, str)]
        if len(legal) > 1:
            legal = [each for each in legal if judge.can_finish(each.after)] or legal
        if len(legal) == 1:
            return legal[0]
        from fairykit.notation import explain

        if legal:
            raise explain.ambiguous(text, [each.step for each in legal])
        if readings:
            raise IllegalMove("illegal_move", explain.why_illegal(judge, position, readings[0]))
        raise explain.unmatched(judge, position, text)

    # Writing

    def turn_text(self, steps: Sequence[PlayedStep]) -> str:
        text = ""
        for _, step, _ in steps:
            text = step.following(text)
        return text

    def spell(self, position: Position, step: Step, name: str) -> str:
        """A step in another notation than SAN. Any game has the Japanese `kif` and `ki2`."""
        from fairykit.notation import japanese

        if name not in ("kif", "ki2"):
            raise IllegalMove("unreadable_move", f"this game has no notation {name!r:.40}")
        return japanese.write(self.judge, position, step, origins=name == "kif")

    def turn_san(self, steps: Sequence[PlayedStep], *, wins: bool) -> str:
        judge, text, mark = self.judge, "", ""
        for before, step, after in steps:
            if text:
                text += mark + "," if step.joiner == "," else step.joiner
            text += self.san(before, step)
            mark = ""
            for enemy in judge.army.enemies[before.seat]:
                mark = "+" if judge.in_check(after, enemy) else mark
        return text + ("#" if wins else mark)

    def san(self, position: Position, step: Step, rivals: Sequence[int] | None = None) -> str:
        """A step's SAN without its check mark. `rivals` are the like men that could go there."""
        if step.san or step.piece is None or step.origin is None or step.target is None:
            return step.san or step.text
        board, kind = self.judge.board, step.piece.kind
        captures = position.captures(step)
        origin = ""
        if rivals is None:
            rivals = self._rivals(position, step)
        if rivals or (kind.pawn and captures):
            file, rank = board.file_and_rank(step.origin)
            others = [board.file_and_rank(cell) for cell in rivals]
            if all(file != other for other, _ in others):
                origin = file
            elif not kind.pawn and all(rank != other for _, other in others):
                origin = rank
            else:
                origin = file + rank
        letter = "" if kind.pawn and step.piece.symbol == "P" else step.piece.symbol
        return f"{letter}{origin}{'x' * captures}{board.names[step.target]}{step.san_suffix}"

    def names_origins(self) -> bool:
        """Whether `san` says enough of a man's origin to tell it from each of its rivals."""
        return type(self).san is Notation.san

    def tells_apart(self, step: Step, other: Step) -> bool:
        """Whether the suffixes alone are sure to keep two of a man's steps to one cell apart."""
        return False

    def _rivals(self, position: Position, step: Step) -> list[int]:
        assert step.piece is not None and step.target is not None
        judge, symbol, origin, target = self.judge, step.piece.symbol, step.origin, step.target
        if step.tag == "move" and judge.moves_are_plain:
            rivals = []
            for placed in position.placements[position.seat]:
                if placed.piece.symbol != symbol or target not in placed.watched:
                    continue
                if placed.cell != origin and self._goes_to(position, placed, target):
                    rivals.append(placed.cell)
            return rivals
        return self._rivals_by_trial(position, symbol, origin, target)

    def _rivals_by_trial(
        self, position: Position, symbol: str, origin: int | None, target: int
    ) -> list[int]:
        judge, men = self.judge, position.placements[position.seat]
        men = [each for each in men if each.piece.symbol == symbol and each.cell != origin]
        others = judge.steps_to(position, men, target) if men else []
        alike = [other for other in others if other.target == target and not other.san]
        return [
            placed.cell
            for placed in (men if alike else ())
            if any(judge.is_legal(position, each) for each in alike if each.origin == placed.cell)
        ]

    def _goes_to(self, position: Position, placed: Placement, target: int) -> bool:
        for step in placed.moves_to(target, position.cells):
            if step.target == target and not step.san and self.judge.is_legal(position, step):
                return True
        return False

    def rivals_among(self, legal: Collection[Step]) -> dict[Step, list[int]]:
        """The `rivals` of each legal step that has any, for less than it costs to ask for each."""
        first: dict[tuple[str, int | None], Step] = {}
        alike: dict[Step, list[Step]] = {}
        for step in legal:
            if step.piece is not None and step.origin is not None and not step.san:
                earlier = first.setdefault((step.piece.symbol, step.target), step)
                if earlier is not step:
                    alike.setdefault(earlier, [earlier]).append(step)
        rivals: dict[Step, list[int]] = {}
        for steps in alike.values():
            origins = {step.origin for step in steps if step.origin is not None}
            if len(origins) > 1:
                rivals |= {step: [*origins - {step.origin}] for step in steps}
        return rivals
