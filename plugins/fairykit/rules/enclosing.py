"""Games of stones: men without end, limits on where they go, and enemies that change sides."""

from collections.abc import Iterator
from typing import Literal

from boardkit.drawing.scene import Scene
from boardkit.errors import InvalidDefinition
from boardkit.lazy import Lazy
from fairykit.core.board import KING_STEP
from fairykit.core.pieces import Button, Men, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.bearings import Ray, rays_from, sides_of
from fairykit.rules.settings import (
    Letters,
    Region,
    Sided,
    by_seat,
    cells_by_seat,
    letters_of,
    names_of,
)

Where = Literal["enclosing", "beside-own", "apart", "falling"]
_DEMANDS = {
    "enclosing": "so as to enclose a line of enemies between it and a friend",
    "beside-own": "next to a friend",
    "apart": "where no enemy is one rook's step away",
    "falling": "on the lowest empty cell of a file",
}


class _Surroundings(Rule):
    def bind(self) -> None:
        board = self.board
        self.around = Lazy(board.neighbours)
        self._rays: Lazy[int, list[Ray]] = Lazy(
            lambda cell: rays_from(board, cell, board.vectors(KING_STEP))
        )

    def is_enemy(self, man: Piece | None, seat: int) -> bool:
        return man is not None and man.owner in self.army.enemies[seat]

    def has_friend_beside(self, cells: Men, cell: int, seat: int) -> bool:
        return any((man := cells[near]) and man.owner == seat for near in self.around[cell])

    def enclosed(self, cells: Men, cell: int, seat: int) -> Iterator[int]:
        """The enemies in unbroken lines between this cell and the seat's men."""
        for ray in self._rays[cell]:
            for length, far in enumerate(ray):
                if not self.is_enemy(man := cells[far], seat):
                    if man and man.owner == seat:
                        yield from ray[:length]
                    break


class EndlessDrops(_Surroundings):
    """Instead of moving, a player may put a new man on an empty cell."""

    name = "endless-drops"
    syntax = "N@f3"
    voids = ("material",)

    def __init__(self, men: Sided[Letters] = "P") -> None:
        """`men` are the kinds of which there is no end."""
        self.men = men

    def bind(self) -> None:
        super().bind()
        men: list[Letters] = by_seat(self, self.men, ())
        self._letters = [letters_of(self, each) for each in men]
        self._drops = Lazy(self._drops_of)

    def describe(self) -> str:
        men = names_of(self, sorted({letter for each in self._letters for letter in each}))
        return f"Instead of moving, a player may put a new {men} on an empty cell."

    def _buttons(self, seat: int) -> Iterator[Button]:
        for letter in self._letters[seat]:
            man = self.army.piece(letter, seat)
            yield Button(f"supply_{self.army.legend_key(man)}", f"{letter}@", man.kind.name, man)

    def _has_choice(self, seat: int) -> bool:
        return len(self._letters[seat]) > 1

    def _drops_of(self, key: tuple[int, int]) -> list[Step]:
        seat, cell = key
        name, drops = self.board.names[cell], []
        for button in self._buttons(seat):
            # With one kind to drop, a click on the cell says it all.
            clicks = (button, cell) if self._has_choice(seat) else (cell,)
            aliases = () if self._has_choice(seat) else (f"@{name}",)
            man, text = button.piece, button.text + name
            drop = Step(text, man, None, cell, ((cell, man),), clicks, tag="drop", aliases=aliases)
            drops.append(drop)
        return drops

    def allows(self, position: Position, cell: int) -> bool:
        return True

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        for cell, man in enumerate(position.cells) if origin is None else ():
            if man is None and self.allows(position, cell):
                yield from self._drops[position.seat, cell]

    def record(self, before: Position, step: Step, after: Position) -> None:
        after.progress |= step.tag == "drop"

    def show(self, position: Position, scene: Scene) -> None:
        for seat, name in enumerate(self.info.seat_names):
            if self._has_choice(seat):
                self.referee.painter.add_tray(scene, f"{name}'s supply", seat, self._buttons(seat))


class Cloning(EndlessDrops):
    """Instead of moving, a player may put a new man next to one of their own."""

    def describe(self) -> str:
        return f"{super().describe()} It must be next to one of their own men."

    def allows(self, position: Position, cell: int) -> bool:
        return self.has_friend_beside(position.cells, cell, position.seat)


class DropLimit(_Surroundings):
    """Where a man may be dropped depends on the men around it."""

    name = "drop-limit"

    def __init__(self, where: Where, first: Region = "none") -> None:
        """`where` is the demand. Until the `first` cells are full, drops go there instead."""
        self.where, self.first = where, first

    def bind(self) -> None:
        super().bind()
        self._first = frozenset().union(*cells_by_seat(self, self.first))
        if self.where == "falling" and (0, -1) not in self.board.vectors(KING_STEP):
            raise InvalidDefinition("men cannot fall on this board, which has no plain files")

    def describe(self) -> str:
        first = f" The cells {self._first_names()} are filled first, freely." * bool(self._first)
        return f"A man must be dropped {_DEMANDS[self.where]}.{first}"

    def _first_names(self) -> str:
        return " ".join(sorted(self.board.names[cell] for cell in self._first))

    def _is_met(self, cells: Men, cell: int, seat: int) -> bool:
        if self.where == "enclosing":
            return next(self.enclosed(cells, cell, seat), None) is not None
        if self.where == "beside-own":
            return self.has_friend_beside(cells, cell, seat)
        if self.where == "apart":
            return not any(self.is_enemy(cells[near], seat) for near in sides_of(self.board, cell))
        is_floor = cell in self.board.first_cells(0)
        return is_floor or all(cells[below] for below, _ in self.board.step(cell, (0, -1)))

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.tag != "drop" or step.target is None:
            return None
        if not all(map(position.cells.__getitem__, self._first)):
            return None if step.target in self._first else f"fill {self._first_names()} first"
        if self._is_met(position.cells, step.target, position.seat):
            return None
        return f"a man must be dropped {_DEMANDS[self.where]}"


class Flipping(_Surroundings):
    """A man that lands turns enemies to its own side. A king is never turned."""

    name = "flipping"
    voids = ("material",)
    undoes_progress = True

    def __init__(self, men: Literal["enclosed", "adjacent", "supported"] = "enclosed") -> None:
        """`men` says which: lines "enclosed" between it and a friend, or all "adjacent" ones.
        "supported" is the latter, but a dropped man needs a friend beside it.
        """
        self.men = men

    def describe(self) -> str:
        which = "in an unbroken line between it and a friend"
        return (
            f"When a man lands, all enemies {which if self.men == 'enclosed' else 'next to it'} "
            "change sides, kings excepted."
            + " A dropped man does this only beside a friend."
            * (self.men == "supported")
        )

    def effects(self, before: Position, step: Step, after: Position) -> None:
        cell, seat = step.target, before.seat
        if cell is None or step.piece is None or step.piece.owner != seat:
            return
        if self.men == "enclosed":
            turned = list(self.enclosed(before.cells, cell, seat))
        elif self.men == "adjacent" or step.origin is not None:
            turned = list(self.around[cell])
        else:
            is_supported = self.has_friend_beside(before.cells, cell, seat)
            turned = list(self.around[cell]) if is_supported else []
        for each in turned:
            if (man := after.cells[each]) and self.is_enemy(man, seat) and not man.royal:
                after.put(each, man.but(owner=seat))
