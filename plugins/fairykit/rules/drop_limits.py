"""The limits on drops that depend on the position."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain

from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rules.reserve import Reserve
from fairykit.rules.settings import Letters, letters_of, names_of


class DropLimits:
    def __init__(
        self,
        hand: Reserve,
        cells_for: Callable[[Piece], Iterable[int]],
        *,
        per_file: Mapping[str, int],
        no_mate: Letters,
        opposite_colours: Letters,
        checks: bool,
    ) -> None:
        self._hand, self._cells_for, self._referee = hand, cells_for, hand.referee
        self._files = [hand.board.file_and_rank(cell)[0] for cell in hand.board.cells]
        self._per_file = {
            letter: most for men, most in per_file.items() for letter in letters_of(hand, men)
        }
        self._no_mate = letters_of(hand, no_mate)
        self._paired, self._checks = letters_of(hand, opposite_colours), checks
        #: The letters of the men to which some limit applies.
        self.limited = {*self._per_file, *self._no_mate}
        if self._paired or not checks:
            self.limited = set(hand.army.kinds)

    def allowed(self, position: Position, piece: Piece, drops: Iterable[Step]) -> Iterator[Step]:
        full = self.full_files(position, piece)
        return (drop for drop in drops if not self.refusal(position, drop, full))

    def full_files(self, position: Position, piece: Piece, spare: int = 0) -> set[str]:
        """The files with no room for this man, even if they take so many more than is allowed."""
        if (most := self._per_file.get(piece.kind.letter)) is None:
            return set()
        own = position.placements[piece.owner]
        counts = Counter(self._files[each.cell] for each in own if each.piece.kind is piece.kind)
        return {file for file in set(self._files) if counts[file] >= most + spare}

    def refusal(self, position: Position, drop: Step, full_files: set[str]) -> str | None:
        piece, cell = drop.piece, drop.target
        assert piece is not None and cell is not None
        if self._files[cell] in full_files:
            name, most = self._hand.board.names[cell], self._per_file[piece.kind.letter]
            men = f"an unpromoted {piece.kind.name}" if most == 1 else f"{most} {piece.kind.name}s"
            return f"you already have {men} on the file of {name}"
        if piece.kind.letter in self._no_mate and self._mates(position, drop):
            return f"a {piece.kind.name} may not be dropped to give mate"
        if not self._checks and self._referee.gives_check(position.edited(drop.edits), piece.owner):
            return "a drop may not give check"
        for letter in self._paired:
            if not self._can_pair(position, piece, cell, piece.but(letter=letter)):
                return f"your {self._hand.army.kinds[letter].name}s must stand on opposite colours"
        return None

    def _mates(self, position: Position, drop: Step) -> bool:
        assert drop.piece is not None and drop.target is not None
        referee, attacks = self._referee, drop.piece.placements[drop.target].attacks
        for king in position.kings:
            if king.cell not in attacks or king.piece.owner not in drop.piece.prey:
                continue
            after = position.edited(drop.edits)
            after.seat, after.steps = king.piece.owner, ()
            moves = chain.from_iterable(referee.reach(after, man) for man in after.men(after.seat))
            replies = chain(moves, self._blocks(after, {*chain(*chain(*attacks[king.cell]))}))
            if referee.in_check(after, after.seat):
                return not any(referee.is_legal(after, reply) for reply in replies)
        return False

    def _blocks(self, position: Position, cells: set[int]) -> Iterator[Step]:
        for piece in dict.fromkeys(self._hand.held(position, position.seat)) if cells else ():
            full = self.full_files(position, piece)
            for cell in cells.intersection(self._cells_for(piece)):
                if position.cells[cell] is None and self._files[cell] not in full:
                    yield self._hand.drops[piece][cell]

    def _can_pair(self, position: Position, dropped: Piece, cell: int, paired: Piece) -> bool:
        """Whether such men can still be shared evenly between the colours."""
        shade, own = self._hand.board.shade, position.placements[paired.owner]
        placed = Counter(shade(each.cell) for each in own if each.piece.kind is paired.kind)
        count = placed.total() + self._hand.held(position, paired.owner).count(paired)
        if dropped is paired:
            return placed[shade(cell)] < (count + 1) // 2
        free = (each for each in self._cells_for(paired) if position.cells[each] is None)
        room = placed + Counter(shade(each) for each in free if each != cell)
        return min(room[0], room[1]) >= count // 2

    def sentences(self) -> Iterator[str]:
        hand = self._hand
        for letter, most in self._per_file.items():
            name = hand.army.kinds[letter].name
            yield f"A {name} may not be dropped on a file where its side has {most} already."
        if self._no_mate:
            yield f"A {names_of(hand, self._no_mate)} may not be dropped to give mate."
        if not self._checks:
            yield "No drop may give check."
        for letter in self._paired:
            yield f"A side's {hand.army.kinds[letter].name}s must go on opposite colours."
