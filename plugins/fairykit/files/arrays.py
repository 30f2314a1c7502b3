"""The `array` key, and what becomes of the base's array on another board."""

import re
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from fairykit.core.board import PAWN_STEP, Board
from fairykit.core.pieces import Piece
from fairykit.core.position import Position
from fairykit.files.checking import at, typed
from fairykit.play.referee import Referee
from fairykit.play.spec import Spec
from fairykit.rules.castling import Castling
from heterodox import GameInfo

Men = list[Piece | None]


def reader(spec: Spec) -> Referee:
    """It takes a referee to read an array, so this one has an empty board."""
    referee = referee_of(spec._replace(start="/".join(str(len(row)) for row in spec.board.rows)))
    referee.array = [None] * len(spec.board.cells)
    return referee


def referee_of(spec: Spec) -> Referee:
    info = GameInfo(id="this game", name="", rules="", seat_names=spec.seats, teams=spec.teams)
    return Referee(spec, info, info.settle(None))


def start_from(value: Any, dealer: Spec, referee: Referee) -> str:
    """Position text from a back rank, rows, a table of cells, or position text itself."""
    if value is None:
        return _carried_over(referee_of(dealer), referee)
    if isinstance(value, dict):
        return _text(referee, _by_cell(value, referee))
    lines = value if isinstance(value, list) else value.strip().splitlines()
    if len(lines) > 1:
        placement = "/".join(filter(None, ("".join(line.split()).strip("/") for line in lines)))
    else:
        placement, _, fields = "".join(lines).strip().partition(" ")
        if len(referee.board.rows) > 1 and not re.search("[/|]", placement):
            return _text(referee, _back_rank("".join("".join(lines).split()), referee))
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
    if alike and (dealer.rulebook.find(Castling) or not referee.rulebook.find(Castling)):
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


def _back_rank(text: str, referee: Referee) -> Men:
    """The same men for every seat, and pawns before them."""
    board, army = referee.board, referee.army
    rank: Men = []
    for empty, run in re.findall(r"([0-9]{1,2}|\.)|([^0-9.]+)", text.upper()):
        rank += army.read_all(run) if run else [None] * (1 if empty == "." else int(empty))
    pawn = next((kind.letter for kind in army.kinds.values() if kind.pawn), None)
    men: Men = [None] * len(board.cells)
    for seat in range(referee.info.seats):
        row = board.home_row(seat)
        if len(rank) != len(row):
            raise InvalidDefinition(f"the back rank has {len(row)} cells, not {len(rank)}")
        placed = {cell: man.kind.letter for cell, man in zip(row, rank, strict=True) if man}
        if pawn:
            placed = dict.fromkeys(_pawn_cells(board, seat), pawn) | placed
        for cell, letter in placed.items():
            if men[cell]:
                raise InvalidDefinition(f"two sides would both have a man on {board.names[cell]}")
            men[cell] = army.piece(letter, seat)
    return men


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
    return f"{placement}{hand} {referee.fen.seat_letters[0]} {_rights(referee, men) or '-'} - 0 1"


def _rights(referee: Referee, men: Men) -> str:
    """A king on its home row may castle with the outermost rook on either side."""
    castling, seats = referee.rulebook.find(Castling), referee.info.seats
    rights = []
    for seat in range(seats) if castling else ():
        assert castling is not None
        row = list(referee.board.home_row(seat))
        kings = [i for i, c in enumerate(row) if (m := men[c]) and m.kind.royal and m.owner == seat]
        if len(kings) != 1:
            continue
        wings = {"K": (castling.short, row[: kings[0] : -1]), "Q": (castling.long, row[: kings[0]])}
        for letter, (landing, wing) in wings.items():
            rooks = [cell for cell in wing if castling.may_castle_with(men[cell], seat)]
            if rooks and landing is not None:
                side = letter.lower() if seat else letter
                rights.append(referee.board.names[rooks[0]] if seats > 2 else side)
    return ("," if seats > 2 else "").join(rights)
