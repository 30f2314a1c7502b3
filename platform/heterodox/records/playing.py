"""Plays a record's tree through, under the rules."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from attrs import define, evolve, field, frozen

from heterodox import registry
from heterodox.errors import IllegalMove
from heterodox.protocol import GameBase, Rules
from heterodox.protocol.budget import spend
from heterodox.protocol.info import GameInfo
from heterodox.records.model import NULL_MOVE, BadRecord, Forfeit, Line, Record, Turn, check_depth

#: What resolving a turn, or keeping a line's start, costs beyond what the game itself counts.
_UNITS_A_TURN, _UNITS_A_LINE = 10, 40


@frozen
class Replay:
    """Where a record ends. The result is that of the rules if they give one, else the record's."""

    game: GameBase
    plies: int
    result: str | None


@frozen
class Resolved:
    #: Under the game's id. Each turn is whole, and has its seat, its canonical text and its SAN.
    record: Record
    #: Where each line begins: the main one, and each variation before those inside it.
    starts: Sequence[GameBase]
    end: Replay
    #: The game after each forfeit and null move, a turn's own before those of its variations.
    resumptions: Sequence[GameBase] = ()


def replay(record: Record) -> Replay:
    """Play a record and its variations, or raise an error that names the ply and the reason."""
    return _Walk(record, resolving=False).run().end


def resolve(record: Record, notation: str | None = None) -> Resolved:
    """Replay a record and spell its turns out. `notation` names one to stand in place of SAN."""
    return _Walk(record, resolving=True, notation=notation).run()


def starts_at_random(rules: Rules, options: Mapping[str, Any]) -> bool:
    return len({rules.start(None, options, seed).position() for seed in range(3)}) > 1


def next_in_order(info: GameInfo, seat: int) -> int:
    return (seat + 1) % info.seats


@define
class _Walk:
    record: Record
    resolving: bool
    notation: str | None = None
    starts: list[GameBase] = field(factory=list)
    resumptions: list[GameBase] = field(factory=list)

    def run(self) -> Resolved:
        record = self.record
        game, plies, entries = self._line(_start(record), record.entries, 0, ())
        outcome = game.status.outcome
        end = Replay(game, plies, outcome.result if outcome else record.result)
        if self.resolving:
            record = evolve(record, game=game.info.id, entries=entries)
        return Resolved(record, self.starts, end, self.resumptions)

    def _line(
        self, game: GameBase, line: Line, plies: int, forks: tuple[int, ...]
    ) -> tuple[GameBase, int, Line]:
        """`forks` are the plies at which the way here left the line before."""
        check_depth(len(forks))
        if self.resolving:
            spend(_UNITS_A_LINE + _UNITS_A_TURN * len(line))
            self.starts.append(game)
        entries: list[Turn | Forfeit] = []
        begun: Turn | None = None
        for entry in line:
            if isinstance(entry, Forfeit):
                game = game.forfeit(entry.seat, entry.reason)
                entries.append(entry)
                self._keep_resumption(game)
                continue
            turn, before = _joined(begun, entry) if begun else entry, game
            try:
                game = _passed(game) if forks and turn.move == NULL_MOVE else _play(game, turn)
            except IllegalMove as error:
                # Printed scores often put spaces between the steps of a turn.
                if error.code != "incomplete_turn":
                    raise self._refusal(plies, turn, forks, str(error)) from error
                begun = turn
                continue
            if turn.move == NULL_MOVE:
                self._keep_resumption(game)
            if turn.variations:
                way = (*forks, plies + 1)
                lines = [self._line(before, each, plies, way)[2] for each in turn.variations]
                turn = evolve(turn, variations=tuple(lines)) if self.resolving else turn
            if self.resolving:
                entries.append(self._spelt(before, turn, game))
            plies, begun = plies + 1, None
        if begun:
            raise self._refusal(plies, begun, forks, "the record ends within a turn")
        return game, plies, tuple(entries)

    def _keep_resumption(self, game: GameBase) -> None:
        if self.resolving:
            self.resumptions.append(game)

    def _spelt(self, before: GameBase, turn: Turn, after: GameBase) -> Turn:
        last = after.last()
        if turn.move == NULL_MOVE or last is None or last.move is None:
            return evolve(turn, seat=min(before.status.to_move)) if turn.seat is None else turn
        spell = getattr(before, "spell", None)
        san = spell(last.move, self.notation) if spell and self.notation else last.san
        return evolve(turn, seat=last.seat, move=last.move, san=san)

    def _refusal(self, plies: int, turn: Turn, forks: tuple[int, ...], reason: str) -> BadRecord:
        where = "".join(f"variation at ply {ply}, " for ply in forks)
        installed = str(registry.source_of(registry.find(self.record.game)).edition)
        if self.record.version not in (None, installed):
            reason += f"; it was played under {self.record.version:.200}, and this is {installed}"
        return BadRecord(f"{where}ply {plies + 1} ({turn.move:.60}): {reason}")


def _start(record: Record) -> GameBase:
    rules = registry.find(record.game)
    # Players often go on where they could have claimed a draw.
    options = {**record.options, "auto_draw": False}
    if record.seed is None and rules.info.chance:
        raise BadRecord(f"{rules.info.name} has chance in it, and the record gives no seed")
    if record.seed is None and record.position is None:
        return _usual_start(_Same(rules), json.dumps(options, default=str))
    return rules.start(record.position, options, record.seed)


@frozen
class _Same:
    """A game as a key, whether or not it can be hashed."""

    rules: Rules = field(eq=id)


@lru_cache(maxsize=4)
def _usual_start(game: _Same, options: str) -> GameBase:
    """A file's games mostly share it."""
    rules, settings = game.rules, json.loads(options)
    if starts_at_random(rules, settings):
        raise BadRecord(f"{rules.info.name} has many set-ups, and the record does not give its own")
    return rules.start(None, settings)


def _joined(first: Turn, second: Turn) -> Turn:
    return Turn(
        first.seat if second.seat is None else second.seat,
        f"{first.move},{second.move}",
        preface=first.preface,
        comments=first.comments + second.comments,
        glyphs=first.glyphs + second.glyphs,
        variations=first.variations + second.variations,
    )


def _passed(game: GameBase) -> GameBase:
    null_move = getattr(game, "null_move", None)
    if null_move is None:
        raise IllegalMove("illegal_move", "this game has no null move")
    after: GameBase = null_move()
    return after


def _play(game: GameBase, turn: Turn) -> GameBase:
    """Where several seats may move and the record does not say which, they go in order."""
    # To ask who is to move is to look for a legal move, which would double the cost.
    if turn.seat is None and not getattr(game, "one_mover", False):
        to_move = game.status.to_move
        if len(to_move) > 1:
            last = game.last()
            seat = next_in_order(game.info, last.seat) if last else min(to_move)
            try:
                return game.move(turn.move, seat)
            except IllegalMove:
                pass
    return game.move(turn.move, turn.seat)
