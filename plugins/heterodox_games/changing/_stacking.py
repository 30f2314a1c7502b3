"""Tavreli's stacks: nothing is captured, and pawns remember what they will become."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from boardkit.drawing.glyphs import Layers, Look, badge, disc, placed
from boardkit.drawing.scene import BUTTON_PREFIX, Scene
from fairykit import Button, InvalidDefinition, Piece, Position, Rule, Step
from fairykit.boards.flat import require_flat
from fairykit.core.board import Board
from fairykit.core.movement import Line, is_open
from fairykit.notation.moves import Notation
from heterodox import IllegalMove, InvalidPosition

#: What the pawn of each file becomes.
_PROMOTIONS = dict(zip("abcdefgh", "RNBQHBNR", strict=True))
_MAX_MEN = 32
#: A dark figure cannot be read on a dark disc.
_FACE = {"name": "piece-borderless", "colour": "#ffffff", "scale": 0.8}
#: How far a stack may rise, in cells, and stay within its own.
_HEADROOM = 0.19
_COUNTED = re.compile(r"(.+)/\s*([0-9]{1,3})[\s+#!?]*")


def _men_of(stack: Piece | None) -> list[Piece]:
    """A stack's men, each on its own, from the top down."""
    if stack is None:
        return []
    return [stack.but(under=()), *stack.under] if stack.under else [stack]


class _AsTopMan(NamedTuple):
    """Stacks are countless, so each borrows the lines that its top man has worked out."""

    top: Piece

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterable[Line]:
        return self.top.placements[origin].lines


class Stacking(Rule):
    """A man lands on top of any stack but a king's, taking along as many men as the player likes.

    A pawn is marked with the file where it began, unless it is on that file and either has its
    double step or is off its second rank. Once promoted it always bears the mark.
    """

    name = "stacking"
    requires = ("check",)
    changes = ("promotion",)
    # Other rules know nothing of stacks.
    needs = ("plain-moves",)
    voids = ("promotion", "no-back-pawns", "material")
    marks = tuple(_PROMOTIONS)
    stacks = True
    undoes_progress = True

    def bind(self) -> None:
        require_flat(self.board, "stacking")
        facings = range(self.board.seats)
        self._last = [self.board.last_cells(facing) for facing in facings]
        self._second = [self.board.pawn_cells(facing) for facing in facings]
        self._files = [self.board.file_and_rank(cell)[0] for cell in self.board.cells]
        if set(self._files) != set(_PROMOTIONS):
            raise InvalidDefinition("stacking needs eight files, each with its own promotion")
        for letter in _PROMOTIONS.values():
            self.army.kind(letter)

    def equip(self, piece: Piece) -> None:
        if piece.under:
            piece.movements = (_AsTopMan(piece.but(under=())),)
        elif piece.marks:
            piece.start_cells = frozenset()

    # Steps

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        """The moves that climb on one's own men."""
        cells = position.cells
        for cell in position.men(position.seat):
            if origin not in (None, cell):
                continue
            placed = position[cell].placements[cell]
            for line in placed.lines:
                target = next((each for each in line.cells if cells[each]), None)
                if target is None or not line.quiet or not is_open((line.clear, ()), cells):
                    continue
                if position[target].owner == position.seat and not position[target].royal:
                    yield from (step.but(victims=()) for step in placed.steps[target])

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            yield from self.splits(position, step) if step.tag == "move" else (step,)

    def splits(self, position: Position, step: Step) -> Iterator[Step]:
        """The step with the whole stack, and with each smaller number of men from its top."""
        assert step.origin is not None
        height = len(position[step.origin].under) + 1
        if height == 1:
            yield step
            return
        yield step.but(clicks=(*step.clicks, _button(height, f"All {height} men")))
        for count in range(1, height):
            button = _button(count, f"Top {count} men" if count > 1 else "Top man")
            clicks = (*step.clicks, button)
            yield step.but(text=step.text + button.text, clicks=clicks, san_suffix=button.text)

    def effects(self, before: Position, step: Step, after: Position) -> None:
        origin, target = step.origin, step.target
        if origin is None or target is None or step.tag == "castling":
            return
        stack = _men_of(before[origin])
        count = int(step.san_suffix.partition("/")[2] or len(stack))
        beneath = _men_of(before.cells[target])
        if step.tag == "en-passant":
            (passed,) = step.victims
            pawn, *rest = _men_of(before[passed])
            beneath = [self._carried(pawn, passed, target)]
            after.put(passed, self._stacked(rest, passed))
        moved = [self._carried(man, origin, target) for man in stack[:count]]
        after.put(origin, self._stacked(stack[count:], origin))
        after.put(target, self._stacked(moved + beneath, target))

    def _home_file(self, man: Piece, cell: int) -> str:
        return next(iter(man.marks), self._files[cell])

    def _carried(self, man: Piece, origin: int, target: int) -> Piece:
        return self._pawn(man, self._home_file(man, origin), target) if man.kind.pawn else man

    def _pawn(self, man: Piece, file: str, cell: int) -> Piece:
        """The man as a pawn from this file that has moved."""
        is_plain = file == self._files[cell] and cell not in self._second[man.facing]
        return man.but(letter="P", marks=frozenset(() if is_plain else file))

    def _stacked(self, men: Sequence[Piece], cell: int) -> Piece | None:
        """The men as one stack. A pawn on top may promote, and a promoted one beneath reverts."""
        if not men:
            return None
        top, *under = men
        if top.kind.pawn and cell in self._last[top.facing]:
            file = self._home_file(top, cell)
            top = top.but(letter=_PROMOTIONS[file], marks=frozenset(file))
        for i, man in enumerate(under):
            if man.marks and not man.kind.pawn:
                under[i] = self._pawn(man, self._home_file(man, cell), cell)
        return top.but(under=tuple(under))

    # Text and picture

    def validate(self, position: Position) -> None:
        total = 0
        for cell, stack in enumerate(position.cells):
            if stack:
                total += 1 + len(stack.under)
                if (stack.under or stack.marks or stack.kind.pawn) and (
                    fault := self._fault(stack, cell)
                ):
                    raise InvalidPosition(f"on {self.board.names[cell]}, {fault}")
        if total > _MAX_MEN:
            raise InvalidPosition(f"there are only {_MAX_MEN} men, not {total}")

    def _fault(self, stack: Piece, cell: int) -> str | None:
        if any(man.royal for man in stack.under):
            return "a king is covered"
        if any(len(man.marks) > 1 for man in (stack, *stack.under)):
            return "a pawn is marked with two files"
        if any(man.marks and not man.kind.pawn for man in stack.under):
            return "a promoted pawn is covered, and should be a pawn again"
        if stack.kind.pawn:
            return "a pawn should have promoted" if cell in self._last[stack.facing] else None
        if stack.marks and stack.kind.letter != _PROMOTIONS[file := self._home_file(stack, cell)]:
            return f"the pawn of file {file} cannot have become a {stack.kind.name}"
        return None

    def explain(self, position: Position, text: str) -> str | None:
        from fairykit.notation.explain import why_unreachable

        origin, own = self.board.leading_cell(text), position.men(position.seat)
        if origin is None or origin not in own:
            return None
        target = self.board.index.get(text.removeprefix(self.board.names[origin]))
        if target is None or target == origin or target not in own:
            return None
        if position[target].royal:
            return "nothing may land on a king"
        if position[origin].kind.pawn and self._files[origin] != self._files[target]:
            return "a pawn climbs on its own men only by moving straight ahead"
        return why_unreachable(self.referee, position.edited([(target, None)]), origin, target)

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        """The picture shows only the colours of buried men."""
        for name, stack in zip(self.board.names, position.cells, strict=True):
            if stack and stack.under:
                yield f"Stack on {name}", " on ".join(map(self._words, (stack, *stack.under)))

    def _words(self, man: Piece) -> str:
        file = "".join(f"{mark}-" for mark in man.marks if man.kind.pawn)
        return f"{self.info.seat_names[man.owner]}'s {file}{man.kind.name}"

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        """Every man is a disc with a rim of its colour, low in its cell so that a stack has room.

        A stray pawn shows what it will become, a promoted one a P.
        """
        rim = {"name": "piece", "colour": self.referee.painter.colour(piece.owner)}
        layers = [rim, _FACE, *placed(layers, 0.7, 0, 0)]
        for file in piece.marks:
            layers += badge(_PROMOTIONS[file] if piece.kind.pawn else "P", "#0a4fa6")
        return placed(layers, 0.9, 0, 55)

    def show(self, position: Position, scene: Scene) -> None:
        if (tallest := max(map(len, scene.stacks))) > 1:
            scene.board["stackOffset"] = round(min(0.1, _HEADROOM / (tallest - 1)), 3)
        for cell, stack in enumerate(scene.stacks):
            if len(stack) > 2:
                count = placed(disc(str(len(stack)))(Look(0, "#c01818")), 0.4, -390, -190)
                scene.overlay(cell, f"of{len(stack)}", count)

    def describe_man(self, piece: Piece) -> str:
        return "Instead of capturing, it lands on top of any man but a king, friend or enemy."


def _button(count: int, label: str) -> Button:
    return Button(f"{BUTTON_PREFIX}men{count}", f"/{count}", label)


class CountedMoves(Notation):
    """Any spelling of a move may end with the number of men, even when that is all of them."""

    def readings(self, position: Position, text: str) -> list[Step]:
        counted = _COUNTED.fullmatch(text)
        if counted is None:
            return [step for step in super().readings(position, text) if not step.san_suffix]
        count, found = int(counted[2]), []
        wholes = self.readings(position, counted[1].replace("/", ""))
        if not wholes:
            from fairykit.notation.explain import unmatched

            raise unmatched(self.judge, position, counted[1])
        for whole in wholes:
            assert whole.origin is not None
            is_all = count == len(position[whole.origin].under) + 1
            if step := whole if is_all else self.canonical(position, f"{whole.text}/{count}"):
                found.append(step)
        if not found:
            raise IllegalMove("illegal_move", f"{wholes[0].text} cannot be made with {count} men")
        return found
