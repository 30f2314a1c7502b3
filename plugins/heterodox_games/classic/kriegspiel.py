"""Chess in which each player sees only their own men and hears an umpire."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from attrs import evolve

from boardkit.drawing.scene import CHECK_COLOUR, Scene
from fairykit import InvalidDefinition, Kind, Position, Rule, Step, Turn, Variant
from fairykit.boards.flat import require_flat
from fairykit.core.movement import Term
from fairykit.notation.moves import Notation, PlayedStep
from fairykit.play.game import FairyGame
from fairykit.play.last_turn import LastTurn
from fairykit.play.partial_view import PartialView
from fairykit.play.referee import Referee
from fairykit.rules.castling import Castling
from fairykit.rules.draws import OrthodoxMaterial
from fairykit.rules.promotion import Promotion
from heterodox import IllegalMove, Played, Status, View
from heterodox_games.classic.chess import chess

_CHECKED = "checked"


class Blindfold(Rule):
    """Writes a pawn's try as the capture that it would be, and marks a check that was heard."""

    name = "blindfold"

    def arrivals(self, step: Step) -> Iterable[Step]:
        assert step.piece and step.origin is not None and step.target is not None
        file, name = self.board.file_and_rank(step.origin)[0], self.board.names[step.target]
        if step.piece.kind.pawn and not name.startswith(file):
            step = step.but(san=f"{file}x{name}{step.san_suffix}")
        return (step,)

    def show(self, position: Position, scene: Scene) -> None:
        if position.state.get(_CHECKED):
            scene.flood(CHECK_COLOUR, *position.royals(position.seat))


def _trying(kind: Kind) -> Kind:
    """A pawn may try its captures, whether or not anything is there."""
    terms = (each for each in kind.movements if isinstance(each, Term) and not each.quiet)
    tries = tuple(term._replace(quiet=True, en_passant=False) for term in terms)
    return kind._replace(moves=(*kind.movements, *tries)) if kind.pawn else kind


def _known_to(position: Position, viewer: int | None, blind: Referee) -> Position:
    """The viewer's men and castling rights, with the viewer to move."""
    own = [] if viewer is None else position.men(viewer)
    known = Position([None] * len(position.cells), viewer or 0, number=position.number)
    for cell in own:
        known.put(cell, blind.army.piece(position[cell].kind.letter, position[cell].owner))
    if Castling.name in position.state:
        known.state[Castling.name] = position.state[Castling.name].intersection(own)
    return known


class Attempts(Notation):
    """Text means what its player takes it to mean, and a refusal tells that player nothing new."""

    def read_turn(self, position: Position, text: str) -> list[PlayedStep]:
        if (umpire := self.judge.rulebook.find(Umpire)) is None:
            return super().read_turn(position, text)
        blind = umpire.blind
        try:
            tried = blind.notation.read_turn(_known_to(position, position.seat, blind), text)
        except IllegalMove as mistake:
            # A record's SAN can rely on unseen men to tell like moves apart.
            meant, refusal = text, mistake
        else:
            meant = blind.notation.turn_text(tried)
            refusal = IllegalMove("illegal_move", "the umpire says no")
        with suppress(IllegalMove):
            return super().read_turn(position, meant)
        raise refusal


class Umpire(Rule):
    """Players see only their own men. An umpire refuses illegal tries, and announces captures and
    checks.
    """

    name = "umpire"
    # The umpire has words only for plain moves and captures.
    needs = ("plain-moves",)

    def bind(self) -> None:
        require_flat(self.board, "the umpire")
        if not isinstance(self.referee.notation, Attempts):
            raise InvalidDefinition("the umpire needs Kriegspiel's refusals, which give no reason")
        for kind in self.army.kinds.values():
            if not all(isinstance(each, Term) and not each.manner for each in kind.movements):
                raise InvalidDefinition(f"a player who sees no enemy cannot try a {kind.name}")

    @cached_property
    def blind(self) -> Referee:
        """What a player may try: any move of their men alone on the board, or a pawn's capture."""
        spec = self.referee.spec
        kept = (rule for rule in spec.rules if isinstance(rule, Turn | Promotion | Castling))
        army = tuple(map(_trying, spec.army))
        spec = spec._replace(army=army, rules=(*kept, Blindfold()), notation=Notation)
        return Referee(spec, evolve(self.info, hidden=False), self.referee.options)

    def announce(self, before: Position, after: Position) -> Iterator[str]:
        for cell, victim in after.taken:
            yield f"{'pawn' if victim.kind.pawn else 'piece'} captured on {self.board.names[cell]}"
        yield from self._tells_mover(after)

    def _tells_mover(self, position: Position) -> Iterator[str]:
        """What the umpire says of the position. Checks are sorted, lest their order tell more."""
        seat = position.seat
        yield from sorted(
            self._check_from(king, cell)
            for king in position.royals(seat)
            for cell in self.referee.attackers(position, king, seat)
        )
        tries = {
            (step.origin, step.target)
            for step in self.referee.legal_steps(position)
            if step.piece and step.piece.kind.pawn and position.captures(step)
        }
        if tries:
            yield f"{len(tries)} pawn {'try' if len(tries) == 1 else 'tries'}"

    def _check_from(self, king: int, cell: int) -> str:
        (x, y), (other_x, other_y) = self.board.coordinates[king], self.board.coordinates[cell]
        right, up = other_x - x, other_y - y
        if not (right and up):
            return f"check on the {'rank' if right else 'file'}"
        if abs(right) != abs(up):
            return "check by a knight"
        rising = sum(a - b == x - y for a, b in self.board.coordinates)
        falling = sum(a + b == x + y for a, b in self.board.coordinates)
        is_long = (rising > falling) == (right == up)
        return f"check on the {'long' if is_long else 'short'} diagonal"

    def view(self, game: FairyGame, viewer: int | None) -> View:
        now, last = game.now, game.last_turn()
        blind = self.blind
        known = _known_to(now, viewer, blind)
        known.state[_CHECKED] = viewer == now.seat and self.referee.in_check(now, now.seat)
        said = last.announcements if last else tuple(self._tells_mover(now))
        status = Status(game.status.to_move, lines=tuple(("Umpire", line) for line in said))
        heard = last and self._as_heard(last, viewer)
        played = heard and Played(heard.seat, heard.move or None, heard.san or None, said)
        shown = known.copy()
        shown.seat = now.seat
        return PartialView(
            self.info,
            status,
            viewer,
            FairyGame(blind, known, heard),
            blind.fen.write(shown),
            played,
        )

    def _as_heard(self, last: LastTurn, viewer: int | None) -> LastTurn:
        """One's own move, but not its SAN, which can betray a pin; of another's, only captures."""
        if last.seat == viewer:
            return last._replace(san=last.move)
        cells = [line.rpartition(" ")[2] for line in last.announcements if "captured" in line]
        return LastTurn(last.seat, "", "", last.announcements, " ".join(f"{c}>" for c in cells))


kriegspiel = Variant(
    "kriegspiel",
    base=chess,
    family="Hidden information",
    summary="You see only your own pieces, and an umpire announces checks and captures.",
    about="""
        The rules are those of chess, but you see only your own men. Try any move: if it is illegal
        the umpire says no, to you alone and without a reason, and you try again at no cost.

        After each move both players are told of any capture (pawn or piece, and where), of each
        check (on the rank, the file, the long or the short diagonal through the king, or by a
        knight) and how many legal pawn captures the next player has. Castling and promotion are
        not announced. Everything is shown when the game ends.
    """,
    credit="Invented by Henry Michael Temple, 1899.",
    rules=[Umpire(), OrthodoxMaterial()],
    notation=Attempts,
)
