"""The `array` key, and what becomes of the base's array on another board."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from fairykit.boards.regions import ordered_rank
from fairykit.core.board import PAWN_STEP, Board
from fairykit.core.pieces import Piece
from fairykit.core.position import Position
from fairykit.files.checking import at, typed
from fairykit.notation.fen import Fen
from fairykit.play.referee import Referee
from fairykit.play.spec import Spec
from fairykit.rules.castling import Castling
from fairykit.rules.gating import CastlingAndGates
from fairykit.rules.settings import ORDINALS, by_side
from heterodox import GameInfo
from heterodox.protocol import Json
from heterodox.registry import plain_name

Men = list[Piece | None]


def reader(spec: Spec) -> Referee:
    """It takes a referee to read an array, so this one has an empty board."""
    referee = referee_of(spec._replace(start="/".join(str(len(row)) for row in spec.board.rows)))
    referee.array = [None] * len(spec.board.cells)
    return referee


def referee_of(spec: Spec) -> Referee:
    info = GameInfo(id="this game", name="", rules="", seat_names=spec.seats, teams=spec.teams)
    return Referee(spec, info, info.settle(None))


def start_from(keys: Json, dealer: Spec, referee: Referee) -> str:
    """The starting position's text, from the keys `array` and `hand`."""
    with at("array"):
        if "array" in keys:
            start = _spelt(keys["array"], referee)
        else:
            start = _carried_over(referee_of(dealer), referee)
    with at("hand"):
        return _with_hand(start, keys, referee) if "hand" in keys else start


def _with_hand(start: str, keys: Json, referee: Referee) -> str:
    given, army = keys.get("array"), referee.army
    if isinstance(given, str) and re.search(r"\[[^\]-]", given):
        raise InvalidDefinition("the array gives the hands too; keep one of the two")
    hand = "".join(
        army.piece(man.kind.letter, seat).text
        for seat, letters in enumerate(by_side(referee.info.seat_names, keys["hand"], ""))
        for man in army.read_all("".join(letters.upper().split()))
    )
    if referee.spec.fen is not Fen and "[" not in start:
        if isinstance(given, str) and " " in given.strip():
            raise InvalidDefinition("give the hands within the array's position text")
        return _text(referee, referee.fen.men_of(start), f"[{hand}]")
    placement, _, fields = start.partition(" ")
    return f"{placement.partition('[')[0]}[{hand}] {fields}"


def _spelt(value: Any, referee: Referee) -> str:
    """From a back rank, one for each side, rows, a table of cells, or position text itself."""
    if isinstance(value, dict):
        sides = set(map(plain_name, (*referee.info.seat_names, *ORDINALS)))
        if sides.isdisjoint(map(plain_name, value)):
            return _text(referee, _by_cell(value, referee))
        ranks = by_side(referee.info.seat_names, typed(value, Mapping[str, str]), "")
        return _text(referee, _armies(ranks, referee))
    lines = value if isinstance(value, list) else value.strip().splitlines()
    if len(lines) > 1:
        placement = "/".join(filter(None, ("".join(line.split()).strip("/") for line in lines)))
    else:
        placement, _, fields = "".join(lines).strip().partition(" ")
        if len(referee.board.rows) > 1 and not re.search("[/|]", placement):
            return _text(referee, _armies(["".join(lines)] * referee.info.seats, referee))
        if fields:
            return f"{placement} {fields}"
    placement = re.sub(r"\.+", lambda run: str(len(run[0])), placement).replace("#", "*")
    rows, bracket, hand = placement.partition("[")
    if (count := len(referee.fen.rows_of(rows))) != len(referee.board.rows):
        raise InvalidDefinition(f"the board has {len(referee.board.rows)} rows, not {count}")
    return _text(referee, referee.fen.men_of(rows), bracket + hand)


def _carried_over(dealer: Referee, referee: Referee) -> str:
    """Another game's array: as it is, or with each man as far from its own edge as it was."""
    old, new = dealer.board, referee.board
    alike = old.names == new.names and dealer.spec.fen is referee.spec.fen
    had, has = dealer.rulebook.find(Castling), referee.rulebook.find(Castling)
    gains_gates = isinstance(has, CastlingAndGates) and not isinstance(had, CastlingAndGates)
    if alike and (not has or (had and had.rights.rows == has.rights.rows)) and not gains_gates:
        return dealer.spec.start
    men: Men = [None] * len(new.cells)
    for cell, man in enumerate(dealer.array):
        if man:
            target = cell if alike else _counterpart(cell, old, new)
            if target is None or men[target]:
                raise InvalidDefinition(
                    "the base's array does not fit this board, so give one: a back rank of "
                    f"{len(new.home_row(0))} letters, or the board's {len(new.rows)} rows as in FEN"
                )
            men[target] = referee.army.read_all(man.text)[0]
    hand = re.search(r"\[.*\]", dealer.spec.start)
    return _text(referee, men, hand[0] if hand else "")


def _counterpart(cell: int, old: Board, new: Board) -> int | None:
    if not (isinstance(old, Rectangle) and isinstance(new, Rectangle) and old.width == new.width):
        return None
    x, y = old.coordinates[cell]
    return new.at.get((x, y if 2 * y < old.height else y + new.height - old.height))


def _by_cell(table: dict[str, Any], referee: Referee) -> Men:
    men: Men = [None] * len(referee.board.cells)
    for names, text in table.items():
        with at(str(names)):
            if len(found := referee.army.read_all(typed(text, str))) != 1:
                raise InvalidDefinition(f"give one piece's letter, not {text!r:.20}")
            for cell in referee.board.named(str(names)):
                men[cell] = found[0]
    return men


def _armies(texts: Sequence[str], referee: Referee) -> Men:
    """Each seat's back rank, and before it the ranks that follow a slash, or else pawns."""
    board, army = referee.board, referee.army
    pawn = next((kind.letter for kind in army.kinds.values() if kind.pawn), None)
    men: Men = [None] * len(board.cells)
    for seat, text in enumerate(texts):
        ranks = "".join(text.upper().split()).split("/") if text else []
        placed: dict[int, Piece] = {}
        if pawn and len(ranks) == 1:
            placed = dict.fromkeys(_pawn_cells(board, seat), army.piece(pawn, seat))
        for number, rank in enumerate(ranks, 1):
            placed |= _rank(rank, ordered_rank(board, seat, number), referee)
        for cell, man in placed.items():
            if men[cell]:
                raise InvalidDefinition(f"two sides would both have a man on {board.names[cell]}")
            men[cell] = man.but(owner=seat)
    return men


def _rank(text: str, row: Sequence[int], referee: Referee) -> dict[int, Piece]:
    men: Men = []
    for empty, run in re.findall(r"([0-9]{1,2}|\.)|([^0-9.]+)", text):
        men += referee.army.read_all(run) if run else [None] * (1 if empty == "." else int(empty))
    if len(men) != len(row):
        raise InvalidDefinition(f"the back rank has {len(row)} cells, not {len(men)}")
    return {cell: man for cell, man in zip(row, men, strict=True) if man}


def _pawn_cells(board: Board, seat: int) -> frozenset[int]:
    """Where pawns have their double step, or else the cells in front of the back rank."""
    forward = board.vectors(PAWN_STEP)[0]
    return board.pawn_cells(seat) or frozenset(
        ahead
        for cell in board.home_row(seat)
        for ahead, _ in board.step(cell, board.orient(forward, seat, cell))
    )


def _text(referee: Referee, men: Men, hand: str = "") -> str:
    # With an empty index no man's moves are worked out, before their cost has been counted.
    placement = referee.fen.placement(Position(men, index=([], [])))
    castling = referee.rulebook.find(Castling)
    rights = castling.field_at_start(men) if castling else ""
    return f"{placement}{hand} {referee.fen.seat_letters[0]} {rights or '-'} - 0 1"
