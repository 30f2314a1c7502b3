"""Moves in the Japanese games: USI, western notation, and Fairy-Stockfish's coordinates."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple, NoReturn

from fairykit import Position, Step
from fairykit.notation.moves import Notation, PlayedStep
from fairykit.rules.drops import Drops
from fairykit.rules.lion import PASS, LionPower
from fairykit.rules.piece_promotion import PLUS
from heterodox import IllegalMove

_NOISE = re.compile(r"[\s#!?()☗☖▲△]")
_SIGNS = str.maketrans("–—×’", "--x'")


class Written(NamedTuple):
    """A move as it was written. Its last cell is the target; the letter and sign may be ""."""

    letter: str
    is_drop: bool
    cells: tuple[int, ...]
    sign: str


class Usi(Notation):
    """Its SAN is western notation: `P-7f`, `Bx2b+`, `S-3c=`, `G6i-5h`, `P*5e`."""

    def readings(self, position: Position, text: str) -> list[Step]:
        if step := self.canonical(position, text):
            return [step]
        bare = _NOISE.sub("", text).translate(_SIGNS)
        written = self._parse(bare) or self._parse(bare.lower())
        if written is None:
            words = (*self.judge.declarations(position), *self.judge.candidates(position))
            return [s for s in words if not s.piece and bare.lower() in (s.text, *s.aliases)]
        steps = self._meanings(position, written)
        return self._as_promoted(steps, written) if steps else self._refuse(position, written)

    @cached_property
    def _move(self) -> re.Pattern[str]:
        """A cell is `7f`, its all-figure form `76`, or `c4` as on a chess board."""
        # Only the largest board has a rank x, which is also the sign of a capture.
        line = f"[{ascii_lowercase[: max(len(self.judge.board.rows), 12)]}]"
        cell = rf"[-x]?([1-9][0-9]?{line}|[1-9]{{2}}|{line}[1-9][0-9]?)"
        man = r"(\+?[A-Z]{1,4}|[a-z](?=[*@']))?"
        return re.compile(rf"{man}([*@'])?{cell}(?:{cell})?(?:{cell})?([+=]?)")

    def _parse(self, text: str) -> Written | None:
        if (match := self._move.fullmatch(text)) is None:
            return None
        letter, drop, *names, sign = match.groups("")
        found = [self._cell(name) for name in names if name]
        cells = tuple(cell for cell in found if cell is not None)
        if len(cells) < len(found) or (letter and letter.upper() not in self.judge.army.kinds):
            return None
        if drop and len(cells) > 1:
            return None
        if len(cells) == 1:
            letter = letter or "P"
        return Written(letter.upper(), bool(drop), cells, sign)

    def _cell(self, name: str) -> int | None:
        board = self.judge.board
        if name[0].isalpha():
            return board.at.get((ord(name[0]) - ord("a"), int(name[1:]) - 1))
        if name.isdigit():
            name = name[0] + "abcdefghi"[int(name[1]) - 1]
        return board.index.get(name)

    def _meanings(self, position: Position, written: Written) -> list[Step]:
        """The steps that fit the letter and the cells, whatever they do about promotion."""
        cells = self._without_empty_middle(position, written.cells)
        if len(cells) == 2 and cells[0] == cells[1] and cells != written.cells:
            return [PASS]
        moves = [
            (step, tuple(cell for cell in step.clicks if isinstance(cell, int)))
            for step in self._candidates(position, written)
            if step.piece
            and step.target == cells[-1]
            and (step.origin is None) == written.is_drop
            and written.letter in ("", step.piece.kind.letter)
        ]
        whole = [step for step, path in moves if path == cells]
        return whole or [step for step, path in moves if written.letter and path[1:] == cells]

    def _candidates(self, position: Position, written: Written) -> Iterable[Step]:
        """Just those of the men that could be meant, since a large board has a thousand."""
        if written.is_drop:
            return self.judge.candidates(position)
        own = position.placements[position.seat]
        men = [man.cell for man in own if man.piece.kind.letter == written.letter]
        origins = men if written.letter else written.cells[:1]
        return (s for c in origins for s in self.judge.candidates(position, c) if s.origin == c)

    def _without_empty_middle(self, position: Position, cells: tuple[int, ...]) -> tuple[int, ...]:
        """A lion's route through an empty cell is the same move as its leap."""
        power, piece = self.judge.rulebook.find(LionPower), position.cells[cells[0]]
        if len(cells) < 3 or not power or not piece or piece.owner != position.seat:
            return cells
        origin, middle, end = cells
        is_route = end in power.forks(piece, origin).get(middle, ())
        return (origin, end) if is_route and position.cells[middle] is None else cells

    def _as_promoted(self, steps: list[Step], written: Written) -> list[Step]:
        # With a letter and no sign, western notation leaves the choice open; USI declines.
        if written.letter and not written.sign:
            return steps
        promotes = written.sign == PLUS
        if fitting := [step for step in steps if (step.san_suffix == PLUS) == promotes]:
            return fitting
        if promotes:
            raise IllegalMove("illegal_move", f"{steps[0].text} cannot promote")
        why = "that man could never move again"
        # A promotion by capture may go without its sign, which the step has as an alias.
        if steps[0].text.removesuffix(PLUS) in steps[0].aliases:
            if not written.sign:
                return steps
            why = "that man captures"
        raise IllegalMove("illegal_move", f"{why}, so it must promote: {steps[0].text}")

    def _refuse(self, position: Position, written: Written) -> NoReturn:
        from fairykit.notation.explain import man_on, unmatched, why_unreachable

        judge, (letter, is_drop, cells, _) = self.judge, written
        names, piece = [judge.board.names[cell] for cell in cells], position.cells[cells[0]]
        if is_drop and not judge.rulebook.find(Drops):
            raise IllegalMove("illegal_move", "there are no drops in this game")
        if is_drop:
            raise unmatched(judge, position, f"{letter}*{names[0]}")
        if len(cells) == 1:
            reason = f"you have no {judge.army.kinds[letter].name} that can move to {names[0]}"
        elif letter and piece and piece.kind.letter != letter:
            man = man_on(judge, position, cells[0])
            reason = f"{man} is not a {judge.army.kinds[letter].name}"
        elif len(cells) == 3 and piece and piece.owner == position.seat:
            man = man_on(judge, position, cells[0])
            reason = f"{man} cannot go by way of {names[1]} to {names[2]}"
        else:
            reason = why_unreachable(judge, position, cells[0], cells[-1])
        raise IllegalMove("illegal_move", reason)

    def turn_san(self, steps: Sequence[PlayedStep], *, wins: bool) -> str:
        """There is no mark for check, since a plus means promotion."""
        return ",".join(self.san(before, step) for before, step, _ in steps)

    def names_origins(self) -> bool:
        return type(self).san is Usi.san

    def tells_apart(self, step: Step, other: Step) -> bool:
        return self.names_origins() and {step.san_suffix, other.san_suffix} == {"+", "="}

    def san(self, position: Position, step: Step, rivals: Sequence[int] | None = None) -> str:
        if step.san or step.piece is None or step.origin is None or step.target is None:
            return step.san or step.text
        names = self.judge.board.names
        if rivals is None:
            rivals = self._rivals(position, step)
        return (
            step.piece.kind.letter
            + (names[step.origin] if rivals else "")
            + ("x" if position.captures(step) else "-")
            + names[step.target]
            + step.san_suffix
        )
