"""Goals that are won by bringing men to a region."""

from boardkit.drawing.scene import Scene
from boardkit.errors import InvalidDefinition
from fairykit.boards.regions import region_in_words
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.check import Check
from fairykit.rules.destinations import GOAL_COLOUR
from fairykit.rules.groups import ANY, any_of, group_in_words
from fairykit.rules.results import Result, decided, fares, for_each_side, latest_first
from fairykit.rules.settings import Letters, Region, Sided, by_seat, cells_by_seat
from heterodox import Outcome


class Flag(Rule):
    """A player wins by bringing a man to a region."""

    name = "flag"
    voids = ("material",)
    order = -2
    reason = "flag"

    def __init__(
        self,
        region: Sided[Region] = "last rank",
        men: Sided[Letters] = ANY,
        count: Sided[int] = 1,
        result: Sided[Result] = "win",
        *,
        blocked: bool = False,
        reply: bool = False,
        safe: bool = False,
    ) -> None:
        """It takes `count` of the `men` in the `region`, or with `blocked` one if the region is
        full. With `reply` the enemy has one more move, and with `safe` the men must be unattacked;
        with both, only an attacked man waits for the reply.
        """
        self.region, self.men, self.count, self.result = region, men, count, result
        self.blocked, self.reply, self.safe = blocked, reply, safe

    def bind(self) -> None:
        men: list[Letters] = by_seat(self, self.men, ANY)
        self._men = [any_of(self, each) for each in men]
        self._regions = cells_by_seat(self, self.region)
        self._counts: list[int] = by_seat(self, self.count, 1)
        self._results: list[Result] = by_seat(self, self.result, "win")
        if min(self._counts) < 1:
            raise InvalidDefinition("the count must be at least 1")

    def describe(self) -> str:
        sentences = []
        for seat, cells in enumerate(self._regions):
            men, count = group_in_words(self, self._men[seat]), self._counts[seat]
            who = f"any {men}" if count == 1 else f"{count} men, each any {men},"
            where = region_in_words(cells, self.board, seat)
            gets = fares(self, [self._results[seat]])
            sentences.append(f"{{}} {gets} by having {who} on {where}." if cells else "")
        terms = {
            (True, False): " The enemy has one more move first.",
            (False, True): " It does not count while it is attacked.",
            (True, True): " If it is attacked there, the enemy has one more move first.",
        }.get((self.reply, self.safe), "")
        blocked = " One is enough if all those cells are occupied." * self.blocked
        return for_each_side(self, sentences) + blocked + terms

    def _has_arrived(self, position: Position, seat: int) -> bool:
        region, men, count = self._regions[seat], self._men[seat], self._counts[seat]
        there = [
            placed.cell
            for placed in position.placements[seat]
            if placed.cell in region and placed.piece.kind.letter in men
        ]
        if len(there) != count:
            is_full = self.blocked and all(map(position.cells.__getitem__, region))
            return len(there) > count or bool(there and is_full)
        if self.safe and not (self.reply and seat == position.seat):
            attackers = self.referee.attackers
            return all(next(attackers(position, cell, seat), None) is None for cell in there)
        return True

    def _is_kings_race(self, seat: int) -> bool:
        check = self.referee.rulebook.find(Check)
        men = (self.army.piece(letter, seat) for letter in self._men[seat])
        return check is not None and all(map(check.always_guards, men))

    def _king_can_draw_level(self, position: Position, leader: int) -> bool:
        referee, seat = self.referee, position.seat
        return (
            leader < seat
            and not referee.in_check(position, seat)
            and any(
                step.target in self._regions[seat] and referee.is_legal(position, step)
                for king in position.royals(seat)
                for step in referee.reach(position, king)
            )
        )

    def verdict(self, position: Position) -> Outcome | None:
        mover = position.seat
        arrived = [
            seat for seat in latest_first(self, position) if self._has_arrived(position, seat)
        ]
        others = [seat for seat in arrived if seat != mover]
        if mover in arrived and (self.reply or self.safe):
            # Its men have stood there for a whole round. Kings that arrive in one round tie.
            if others and (not self.reply or (mover == 0 and self._is_kings_race(others[0]))):
                return decided(self, position, mover, "draw", "dead heat")
            return decided(self, position, mover, self._results[mover], self.reason)
        if not others:
            return None
        if self.reply and self._is_kings_race(mover):
            if self._king_can_draw_level(position, others[-1]):
                return None
        elif self.reply and not self.safe:
            return None
        return decided(self, position, others[-1], self._results[others[-1]], self.reason)

    def show(self, position: Position, scene: Scene) -> None:
        for seat, region in enumerate(self._regions):
            # The far end of the board needs no sign.
            if region != self.board.last_cells(seat):
                scene.flood(GOAL_COLOUR, *sorted(region))


class Campmate(Flag):
    """A player wins by bringing the king to the last rank."""

    name = "campmate"
    reason = "campmate"

    def __init__(self, region: Sided[Region] = "last rank") -> None:
        """`region` is where the king must go."""
        super().__init__(region)

    def describe(self) -> str:
        places = (region_in_words(cells, self.board, i) for i, cells in enumerate(self._regions))
        sentences = [f"{{}} wins by bringing the king to {place}." for place in places]
        return for_each_side(self, sentences)

    def bind(self) -> None:
        self.men = [kind.letter for kind in self.army.kinds.values() if kind.royal]
        if not self.men:
            raise InvalidDefinition("campmate needs a king; for other men use the rule flag")
        super().bind()
