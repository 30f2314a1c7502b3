"""What chu shogi has of its own: guarded lions, sparing promotion and the bare king."""

from collections.abc import Iterable, Iterator

from boardkit.drawing.scene import Scene
from fairykit import Piece, Position, Rule, Step
from fairykit.rules.piece_promotion import PLUS
from heterodox import InvalidPosition, Outcome
from heterodox_games.asian._promotion import ZonePromotion

_LIONS = ("N", "+O")
#: Taking one of these on the way does not free a lion to take a protected lion.
_TRIFLES = ("P", "I")
_IMMUNE_COLOUR = "#0a6fd6"


def _is_lion(piece: Piece | None) -> bool:
    return piece is not None and piece.kind.letter in _LIONS


class LionTrading(Rule):
    """A lion may not take a protected lion from a distance, and just after a lesser man has taken a
    lion, no lesser man may take one elsewhere.

    The two bans on trading lions. Its state is where a lesser man has just taken one.
    """

    name = "lion-trading"
    # Chu shogi's position text and notation know only its own moves.
    needs = ("plain-moves",)
    slot = "en_passant"

    def narrow(self, position: Position, step: Step) -> str | None:
        for cell in step.victims:
            if not _is_lion(position.cells[cell]):
                continue
            name = self.board.names[cell]
            if not _is_lion(step.piece):
                if position.state[self.name] not in (None, cell):
                    return f"your lion has just been taken, so only a lion may take that on {name}"
            elif self._is_guarded(position, step, cell):
                return f"a lion may not take the protected lion on {name} from a distance"
        return None

    def _is_guarded(self, position: Position, step: Step, lion: int) -> bool:
        assert step.origin is not None
        on_the_way = [cell for cell in step.victims if cell != lion]
        if lion in self.board.neighbours(step.origin):
            return False
        if any(position[cell].kind.letter not in _TRIFLES for cell in on_the_way):
            return False
        # A trifle that is taken on the way still guards, and so does a man that it stood before.
        leap = ((step.origin, None), (lion, step.piece))
        return any(
            next(self.referee.attackers(position.edited(edits), lion, position.seat), None)
            is not None
            for edits in (leap, step.edits)
        )

    def record(self, before: Position, step: Step, after: Position) -> None:
        lions = [cell for cell, victim in after.taken if _is_lion(victim)]
        after.state[self.name] = lions[-1] if lions and not _is_lion(step.piece) else None

    def read(self, position: Position, text: str) -> None:
        cell = self.board.index.get(text)
        if text and (cell is None or cell in position.men(position.seat)):
            raise InvalidPosition(f"no lion can just have been taken on {text!r:.20}")
        position.state[self.name] = cell

    def write(self, position: Position) -> str:
        cell: int | None = position.state[self.name]
        return "" if cell is None else self.board.names[cell]

    def show(self, position: Position, scene: Scene) -> None:
        if (struck := position.state[self.name]) is not None:
            enemies = self.referee.enemies(position, position.seat)
            immune = (cell for cell in enemies if _is_lion(position[cell]) and cell != struck)
            scene.flood(_IMMUNE_COLOUR, *immune)


class ChuPromotion(ZonePromotion):
    """Promotion is never compulsory. A man promotes on entering the zone; once there it needs a
    capture, or the last rank.
    """

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            if not step.san_suffix or self._may_promote(position, step):
                yield step
            elif step.san_suffix != PLUS:
                yield step.but(clicks=step.clicks[:-1], san_suffix="")

    def _may_promote(self, position: Position, step: Step) -> bool:
        assert step.piece is not None and step.target is not None
        entering = step.origin not in self.zones[step.piece.facing]
        return entering or position.captures(step) or not step.piece.placements[step.target].lines


class BareKing(Rule):
    """A player who has only one royal man left has one move in which to level the game."""

    name = "bare-king"
    requires = ("king-capture",)
    # Taking the last enemy royal comes first.
    order = 1

    def record(self, before: Position, step: Step, after: Position) -> None:
        if after.outcome or len(before.placements[before.seat]) > 1:
            return
        if len(self.referee.enemies(after, before.seat)) == 1:
            after.outcome = Outcome.draw(self.info, "bare kings")
        else:
            after.outcome = Outcome.loss(self.info, before.seat, "bare king")
