"""Captured men change sides and come back as drops."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from boardkit.drawing.glyphs import Layers, badge
from boardkit.lazy import Lazy
from fairykit.boards.regions import Region
from fairykit.core.pieces import Button, Piece, Step
from fairykit.core.position import Position
from fairykit.rules.confinement import Confinement
from fairykit.rules.drop_limits import DropLimits
from fairykit.rules.piece_promotion import DECLINED, PLUS, PiecePromotion, other_face
from fairykit.rules.promotion import Promotion
from fairykit.rules.reserve import Hand, Reserve
from fairykit.rules.settings import (
    Letters,
    Sided,
    cells_by_kind,
    cells_by_seat,
    letters_of,
    names_of,
    regions_in_words,
)
from fairykit.rules.stranding import NoStranding, is_stranded

#: The mark of a man that was a pawn, and will be one again when it is captured.
PROMOTED = "~"


class Drops(Reserve):
    """Instead of moving, a player may put a man from the hand on an empty cell."""

    name = "drops"
    syntax = "N@f3"
    voids: tuple[str, ...] = ("material", "reserve")
    undoes_progress = True
    marks: tuple[str, ...] = (PROMOTED,)
    # After promotion, whose men it marks.
    order = 1

    def __init__(
        self,
        *,
        from_captures: bool = True,
        region: Sided[Region] = "all",
        regions: Mapping[str, Sided[Region]] | None = None,
        per_file: Mapping[str, int] | None = None,
        no_mate: Letters = "",
        checks: bool = True,
        opposite_colours: Letters = "",
        either_face: bool = False,
        revert: bool = True,
        endless: Letters = "",
        to_enemy: bool = False,
    ) -> None:
        """Without `from_captures`, captured men do not reach a hand.

        Men are dropped in the `region`, but not pawns on their first rank or where they promote.
        `regions` says otherwise for some kinds, as in `{R = "first rank"}`. `per_file` is the most
        of a kind that drops may bring to one file. The men in `no_mate` may not be dropped to give
        mate. Without `checks`, no drop may give check. The men in `opposite_colours` must be shared
        between the colours. With `either_face`, a man is held unpromoted and may be dropped
        promoted. With `revert`, a promoted man is captured as what it was. The men in `endless`
        never run out. With `to_enemy`, a man that its own side destroys, as in a blast, goes to
        an enemy's hand.
        """
        self.from_captures, self.region, self.regions = from_captures, region, regions
        self.per_file, self.no_mate, self.checks = per_file, no_mate, checks
        self.opposite_colours, self.either_face = opposite_colours, either_face
        self.revert, self.endless, self.to_enemy = revert, endless, to_enemy
        self.changes = ("captures",) if from_captures else ()
        if not (from_captures or revert or endless):
            # Hands that only empty leave bare kings a draw.
            self.voids = ("reserve",)
        self.voids += ("no-back-pawns",) if regions else ()

    def bind(self) -> None:
        super().bind()
        rulebook = self.referee.rulebook
        self._promotion, self._turning = rulebook.find(Promotion), rulebook.find(PiecePromotion)
        self._region = cells_by_seat(self, self.region, "all")
        self._regions = cells_by_kind(self, self.regions or {}, self.region)
        if self._promotion and not self._regions.keys().isdisjoint(
            chain(*self._promotion.promoters)
        ):
            self._promotion.open_zone = True
        self._at_start = self.referee.spec.start.partition("[")[2].partition("]")[0]
        self._endless = letters_of(self, self.endless)
        self._cells: Lazy[Piece, tuple[int, ...]] = Lazy(self._open_cells)
        self.limits = DropLimits(
            self,
            self._cells.__getitem__,
            per_file=self.per_file or {},
            no_mate=self.no_mate,
            opposite_colours=self.opposite_colours,
            checks=self.checks,
        )

    def cells_for(self, piece: Piece) -> Iterable[int]:
        """Where a man may ever be dropped, as far as this rule goes."""
        if regions := self._regions.get(piece.kind.letter):
            return sorted(regions[piece.owner])
        cells, facing = self._region[piece.owner], piece.facing
        if piece.kind.pawn:
            cells -= self.board.first_cells(facing) | self.board.last_cells(facing)
            cells -= self._promotion.must[facing] if self._promotion else set()
        return sorted(cells)

    def _open_cells(self, piece: Piece) -> tuple[int, ...]:
        cells, rulebook = self.cells_for(piece), self.referee.rulebook
        if confinement := rulebook.find(Confinement):
            cells = [cell for cell in cells if confinement.allows(piece, cell)]
        if stranding := rulebook.find(NoStranding):
            cells = [cell for cell in cells if not stranding.bars(piece, cell)]
        return tuple(cells)

    def may_enter(self, piece: Piece, cell: int) -> bool:
        return cell in self._cells[piece]

    def held(self, position: Position, owner: int) -> Hand:
        hand = super().held(position, owner)
        return (
            hand + tuple(self.army.piece(letter, owner) for letter in self._endless)
            if self._endless
            else hand
        )

    def may_hold(self, piece: Piece) -> bool:
        if piece.royal and not (piece.marks or piece.under):
            # Where there is no check, Fairy-Stockfish's last position has the king in hand.
            return piece.text in self._at_start or not self.referee.rulebook.threatened
        return super().may_hold(piece) and self._unturned(piece) is piece

    def _unturned(self, piece: Piece) -> Piece:
        reverts = self.either_face or (self._turning and self.revert)
        turned = reverts and piece.kind.letter.startswith(PLUS)
        return (other_face(piece, self.army) if turned else None) or piece

    def in_hand(self, drop: Step) -> Piece:
        """The man that a drop takes from the hand."""
        assert drop.piece is not None
        return self._unturned(drop.piece)

    def as_captured(self, victim: Piece, owner: int) -> Piece:
        """The man that reaches a hand."""
        letter = self._unturned(victim).kind.letter
        if PROMOTED in victim.marks:
            pawns = self._promotion.promoters[max(victim.owner, 0)] if self._promotion else ()
            letter = (*pawns, *letters_of(self, "pawns"), letter)[0]
        return self.army.piece(letter, owner)

    def arrivals(self, step: Step) -> Iterable[Step]:
        man, arrival, promotion = step.piece, step.arrival, self._promotion
        if not (self.revert and man and arrival) or self._unturned(arrival) is not arrival:
            return (step,)
        was_pawn = man.kind.pawn or (promotion and promotion.promotes(man))
        if was_pawn and arrival.kind is not man.kind and not arrival.kind.pawn:
            step = step.arriving_as(arrival.but(marks=arrival.marks | set(self.marks)))
        return (step,)

    def _faces(self, position: Position) -> Iterable[Piece]:
        men = dict.fromkeys(self.held(position, position.seat))
        if self.either_face:
            men |= dict.fromkeys(filter(None, [other_face(man, self.army) for man in men]))
        return men

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        cells, limits = position.cells, self.limits
        for piece in self._faces(position) if origin is None else ():
            to = self.drops[piece]
            drops = [to[cell] for cell in self._cells[piece] if cells[cell] is None]
            limited = piece.kind.letter in limits.limited
            yield from limits.allowed(position, piece, drops) if limited else drops

    def drop(self, piece: Piece, cell: int) -> Step:
        step = super().drop(piece, cell)
        if not self.either_face or not other_face(piece, self.army):
            return step
        held = self._unturned(piece)
        face = Button.choosing(piece, DECLINED if held is piece else PLUS, "Which side up?")
        return step.but(clicks=(self.button(held), cell, face))

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == "drop" and (man := self.in_hand(step)).kind.letter not in self._endless:
            self.remove(after, man)
        if self.from_captures:
            for _, victim in after.taken:
                is_own = self.to_enemy and victim.owner == before.seat
                taker = self.army.enemies[before.seat][0] if is_own else before.seat
                piece = self.as_captured(victim, taker)
                if not piece.royal and self.may_hold(piece):
                    self.add(after, piece)

    def explain(self, position: Position, text: str) -> str | None:
        letter, sign, name = text.replace("*", "@").partition("@")
        kind, cell = self.army.kinds.get(letter.upper() or "P"), self.board.index.get(name)
        if not sign or kind is None or cell is None:
            return None
        piece = next((man for man in self._faces(position) if man.kind is kind), None)
        if piece is None:
            return f"you have no {kind.name} in hand"
        if position.cells[cell]:
            return f"{name} is occupied, and a drop needs an empty cell"
        if self.may_enter(piece, cell):
            full = self.limits.full_files(position, piece)
            return self.limits.refusal(position, self.drops[piece][cell], full)
        stuck = self._turning and is_stranded(piece, cell)
        return f"a {kind.name} cannot be dropped on {name}" + (
            ", where it could never move" if stuck else ""
        )

    def describe(self) -> str:
        anywhere = all(len(cells) == len(self.board.cells) for cells in self._region)
        where = "an empty cell" + (
            "" if anywhere else f" of {regions_in_words(self, self._region)}"
        )
        said = [
            "A man that you capture changes sides and goes into your hand."
        ] * self.from_captures
        said += ["One of your own that you destroy goes into the enemy's."] * self.to_enemy
        said += ["If it was promoted, it is so no longer."] * (self.from_captures and self.revert)
        said.append(f"Instead of moving, you may drop a man from your hand on {where}.")
        pawns = set(letters_of(self, "pawns")) - self._regions.keys()
        if any(
            self.from_captures or self.revert or pawn in self._at_start.upper() for pawn in pawns
        ):
            said.append("A pawn may not be dropped on its first rank or where it must promote.")
        for letter, regions in self._regions.items():
            if regions != self._region:
                name = self.army.kinds[letter].name
                said.append(f"A {name} is dropped on {regions_in_words(self, regions)}.")
        said += ["A man may be dropped promoted."] * self.either_face
        said += [f"You never run out of the {names_of(self, self._endless)}."] * bool(self._endless)
        return " ".join([*said, *self.limits.sentences()])

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        return layers + badge("P", "#0a6fd6") if PROMOTED in piece.marks else layers
