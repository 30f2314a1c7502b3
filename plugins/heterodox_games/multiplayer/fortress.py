"""The Russian partnership game, with a walled reserve at each player's right hand."""

import re
from collections.abc import Iterable
from typing import Any

from fairykit import Changes, InvalidDefinition, Piece, Position, Step, Variant
from fairykit.boards.four_sided import Fortresses
from fairykit.rules.elimination import Elimination, WaitingCheck
from fairykit.rules.reserve import Reserve
from heterodox import InvalidPosition, Option
from heterodox_games.classic.chess import chess
from heterodox_games.multiplayer._table import COLOURS, PARTNERS, SEATS

_DROP = re.compile(r"([A-Za-z]+)[@*]([a-z]+[0-9]+)")


class Garrison(Reserve):
    """A player's first turn places all the men in hand in that player's fortress.

    The drops go in the order a1, b1 ... a2, so that each set-up has one spelling.
    """

    name = "garrison"
    syntax = "N@f3"
    label = "{}'s reserve"
    keeps_pins = True

    def bind(self) -> None:
        if not isinstance(self.board, Fortresses):
            raise InvalidDefinition("Garrison needs the board with fortresses")
        super().bind()
        self.keeps = [sorted(keep, key=self._order) for keep in self.board.keeps]

    def _order(self, cell: int) -> tuple[int, ...]:
        return self.board.coordinates[cell][::-1]

    def may_hold(self, piece: Piece) -> bool:
        return super().may_hold(piece) and not piece.kind.pawn

    def _room(self, position: Position, seat: int) -> list[int]:
        return [cell for cell in self.keeps[seat] if position.cells[cell] is None]

    def validate(self, position: Position) -> None:
        for seat, name in enumerate(self.info.seat_names):
            if len(self.held(position, seat)) > len(self._room(position, seat)):
                raise InvalidPosition(f"{name}'s fortress has no room for {name}'s reserve")

    def pending(self, position: Position) -> Iterable[Step] | None:
        if not (hand := self.held(position, position.seat)):
            return None
        room = self._room(position, position.seat)
        if position.steps and (latest := position.steps[-1].target) is not None:
            room = [cell for cell in room if self._order(cell) > self._order(latest)]
        room = room[: len(room) - len(hand) + 1]
        return (self.drops[piece][cell] for piece in dict.fromkeys(hand) for cell in room)

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == "drop" and step.piece:
            self.remove(after, step.piece)
        elif step.tag == "pass":
            for seat in self.referee.turn.out(after):
                for piece in self.held(after, seat):
                    self.remove(after, piece)

    def respell(self, text: str) -> str:
        cells = {}
        for part in (parts := re.sub("[,;]", " ", text).split()):
            if not (drop := _DROP.fullmatch(part)) or drop[2] not in self.board.index:
                return text
            cells[part] = self._order(self.board.index[drop[2]])
        return ",".join(sorted(parts, key=cells.__getitem__))

    def explain(self, position: Position, text: str) -> str | None:
        hand, keep = self.held(position, position.seat), self.keeps[position.seat]
        if not hand:
            return "you have no reserve to place" if "@" in text else None
        men = ", ".join(piece.kind.name for piece in hand)
        span = f"{self.board.names[keep[0]]} to {self.board.names[keep[-1]]}"
        return f"first place your reserve ({men}) on empty cells of your fortress, {span}"


def _start(north_keeps: tuple[str, str, str], south_keeps: tuple[str, str, str], hands: str) -> str:
    """Position text, given the three outer rows at each end, from the top."""
    flanks = zip("rnbqkbnr", "rnbkqbnr", strict=True)
    rows = [
        *north_keeps,
        "4P'P'P'P'P'P'P'P'4",
        *(f"**{west}p8p'{east}'**" for west, east in flanks),
        "4PPPPPPPP4",
        *south_keeps,
    ]
    return f"{'/'.join(rows)}{hands} s l3,e3,c5,c12,e14,l14,n12,n5 - 0 1"


_GAP, _NORTH, _SOUTH = "********", "R'N'B'K'Q'B'N'R'", "RNBQKBNR"
_TO_PLACE = _start(
    (f"4{_GAP}4", f"4{_GAP}4", f"4{_NORTH}4"),
    (f"4{_SOUTH}4", f"4{_GAP}4", f"4{_GAP}4"),
    "[RBNrbnR'B'N'r'b'n']",
)
_PLACED = _start(
    (f"R'B'N'1{_GAP}3r'", f"4{_GAP}3b'", f"4{_NORTH}3n'"),
    (f"n3{_SOUTH}4", f"b3{_GAP}4", f"r3{_GAP}1NBR"),
    "",
)


def _tune(options: dict[str, Any]) -> Changes:
    return {"start": _PLACED, "without": ["garrison"]} if options["setup"] == "fixed" else {}


fortress = Variant(
    "fortress",
    base=chess,
    name="Fortress Chess",
    family="Three and four players",
    summary="Two teams of two, each player with a walled fortress and three reserves.",
    aliases=("russian four-handed",),
    about="""
        South and North play against West and East, in the order South, West, North, East. At each
        player's right is a walled fortress of sixteen cells, with a gate two cells wide that anyone
        may use. No move passes a wall or brushes its end, and a knight needs a way without walls:
        a straight step and a diagonal one, in either order.

        Your first turn places an extra rook, bishop and knight in your fortress, as in
        N@n1,B@o1,R@p1. By clicks, place them from the lowest rank up and from file a on. Pawns have
        the double step but no en passant, and promote on any other player's back line or at the
        end of a far fortress. Castling is orthodox, with the rooks of the back line.

        Partners block each other but never take or check each other, and you may expose your
        partner's king. Kings are never taken: mate is judged on its victim's turn. A player who is
        mated, resigns or runs out of time is out, with the whole army, and a team wins when both
        opponents are out. A stalemated player passes; if all who are left of a team pass in a row,
        it is a draw. The rulings on placing, castling, checks and passes are ours.
    """,
    credit="Traditional in Russia; described by Alexander Petrov in 1862.",
    board=Fortresses(),
    seats=SEATS,
    teams=PARTNERS,
    colours=COLOURS,
    start=_TO_PLACE,
    rules=[WaitingCheck(), Elimination("removed"), Garrison()],
    without=["en-passant"],
    options=[
        Option(
            "setup",
            "free",
            "Let each player place the reserve, or begin with it along the fortress's back wall.",
            choices=("free", "fixed"),
        )
    ],
    tune=_tune,
)
