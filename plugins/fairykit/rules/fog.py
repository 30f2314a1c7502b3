"""Fog of war: each player sees only where their own men stand and can go."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from attrs import evolve

from boardkit.drawing.scene import Scene
from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import NEUTRAL, Button, Kind, Step
from fairykit.core.position import Position
from fairykit.notation.fen import Fen
from fairykit.notation.moves import Notation, PlayedStep
from fairykit.play.game import FairyGame
from fairykit.play.last_turn import LastTurn
from fairykit.play.partial_view import PartialView
from fairykit.play.referee import Referee
from fairykit.rule import Rule
from fairykit.rules.castling import Castling
from fairykit.rules.en_passant import EnPassant
from fairykit.rules.reserve import Reserve
from fairykit.turn import Turn
from heterodox import IllegalMove, Status, View

_FOG_COLOUR = "#10141f"
#: Stands in position text for a cell that is not seen.
_UNSEEN = Kind("*", "fog", neutral=True)


class _Sight(NamedTuple):
    """What a viewer knows besides the men in sight."""

    unseen: tuple[int, ...]
    #: The viewer's legal steps, if it is their turn, and their men in hand.
    steps: tuple[Step, ...]
    hand: tuple[Button, ...]


class _Seeing(Rule):
    """The one rule of the game that a viewer drafts in: it offers the steps that it was given."""

    name = "seeing"

    def pending(self, position: Position) -> Iterable[Step] | None:
        return None if position.steps else position.state[self.name].steps

    def show(self, position: Position, scene: Scene) -> None:
        sight: _Sight = position.state[self.name]
        scene.flood(_FOG_COLOUR, *sight.unseen)
        self.referee.painter.add_tray(scene, "Your hand", position.seat, sight.hand)


class _Groping(Notation):
    """A refusal is worded from what the player sees, so it tells them nothing new."""

    def read_turn(self, position: Position, text: str) -> list[PlayedStep]:
        if (fog := self.judge.rulebook.find(Fog)) is None:
            return super().read_turn(position, text)
        with suppress(IllegalMove):
            return super().read_turn(position, text)
        seen = fog.blind.notation.read_turn(fog.known_to(position, position.seat), text)
        return super().read_turn(position, seen[0].step.text)


class Fog(Rule):
    """A player sees only their own men and the cells that those can move to or capture on.
    All is shown when the game ends.
    """

    name = "fog"
    needs = ("one-board", "one-step")

    def bind(self) -> None:
        if self.referee.rulebook.threatened:
            raise InvalidDefinition("in fog a check would give away unseen men: use king-capture")
        if not self.referee.single_step:
            raise InvalidDefinition("fog needs a turn to be a single move")
        if type(self.referee.notation) is not Notation:
            raise InvalidDefinition("fog needs the usual notation, to keep its refusals discreet")
        self.referee.notation = _Groping(self.referee)
        self._hands = self.referee.rulebook.find(Reserve)

    @cached_property
    def blind(self) -> Referee:
        spec = self.referee.spec
        kinds = {kind.letter: kind._replace(rules=()) for kind in (*spec.army, _UNSEEN)}
        spec = spec._replace(army=tuple(kinds.values()), rules=(Turn(), _Seeing()), fen=Fen)
        return Referee(spec, evolve(self.info, hidden=False), self.referee.options)

    def known_to(self, position: Position, viewer: int | None) -> Position:
        """A position that is built up from what the viewer's side sees, with the viewer to move."""
        steps = tuple(self.referee.legal_steps(position)) if viewer == position.seat else ()
        seen = {step.target for step in steps}
        for seat in next((side for side in self.info.sides if viewer in side), ()):
            for cell in position.men(seat):
                seen |= {cell, *(step.target for step in self.referee.reach(position, cell))}
        men = [man if cell in seen else None for cell, man in enumerate(position.cells)]
        known = Position(men, viewer or 0, number=position.number)
        hands = self._hands
        hand = (
            () if viewer is None or not hands else map(hands.button, hands.held(position, viewer))
        )
        unseen = tuple(cell for cell in self.board.cells if cell not in seen)
        known.state[_Seeing.name] = _Sight(unseen, steps, tuple(hand))
        return known

    def _described(self, now: Position, known: Position, viewer: int | None) -> str:
        """Position text up to its clock, with the viewer's own rights and `*` for fog."""
        sight: _Sight = known.state[_Seeing.name]
        fog = self.blind.army.piece(_UNSEEN.letter, NEUTRAL)
        placement = self.blind.fen.placement(known.edited((cell, fog) for cell in sight.unseen))
        if self._hands:
            placement += f"[{''.join(held.piece.text for held in sight.hand if held.piece)}]"
        rights = ""
        if (castling := self.referee.rulebook.find(Castling)) and viewer is not None:
            own = known.copy()
            own.state[castling.name] = now.state[castling.name].intersection(now.men(viewer))
            rights = castling.write(own)
        passed = {step.target for step in sight.steps if step.tag == EnPassant.name}
        en_passant = "".join(self.board.names[cell] for cell in self.board.cells if cell in passed)
        return f"{placement} {self.army.seat_letters[now.seat]} {rights or '-'} {en_passant or '-'}"

    def announce(self, before: Position, after: Position) -> Iterator[str]:
        for cell, victim in after.taken:
            if victim.owner != NEUTRAL:
                owner = self.info.seat_names[victim.owner]
                yield f"{owner} loses a {victim.kind.name} on {self.board.names[cell]}"

    def view(self, game: FairyGame, viewer: int | None) -> View:
        now, last = game.now, game.last_turn()
        known = self.known_to(now, viewer)
        described = self._described(now, known, viewer)
        heard = last and self._as_heard(last, viewer)
        played = None
        if heard:
            # The record of a turn holds all that the viewer learnt from it.
            said = (*heard.announcements, *([] if viewer is None else [f"in sight: {described}"]))
            played = evolve(
                heard.played(), move=heard.move or None, san=heard.san or None, announcements=said
            )
        status = Status(game.status.to_move, out=game.status.out)
        seeing = FairyGame(self.blind, known, heard)
        return PartialView(self.info, status, viewer, seeing, f"{described} 0 {now.number}", played)

    def _as_heard(self, last: LastTurn, viewer: int | None) -> LastTurn:
        """One's own move; of another's, only the men that it cost."""
        if last.seat == viewer:
            trail = last.trail.partition(" ")[0]
            return last._replace(san=last.san.rstrip("+"), announcements=(), trail=trail)
        own = None if viewer is None else f"{self.info.seat_names[viewer]} loses a "
        losses = tuple(line for line in last.announcements if own and line.startswith(own))
        trail = " ".join(f"{line.rpartition(' ')[2]}>" for line in losses)
        return LastTurn(last.seat, "", "", losses, trail)
