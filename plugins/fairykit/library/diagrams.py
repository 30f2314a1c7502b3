"""Shows how a piece moves, on a board with whatever other men it needs to show it."""

import re
from itertools import product
from typing import NamedTuple

from boardkit.errors import InvalidDefinition
from fairykit.boards.box import Box
from fairykit.boards.hyperbox import Hyperbox
from fairykit.boards.rectangle import FILES, Rectangle
from fairykit.boards.seams import Grid
from fairykit.core.movement import Term
from fairykit.core.pieces import Kind, Step
from fairykit.core.position import Position
from fairykit.library import Entry
from fairykit.library.bending import InSpace
from fairykit.men.orthodox import ORTHODOX_MEN
from fairykit.play.referee import Referee
from fairykit.rules.promotion import Promotion
from fairykit.variant import Variant

LEGEND = (
    "@ the piece   o it can move here   x it could capture here   * both\n"
    "Capitals are its own men and small letters enemies; [p] is one that it can capture."
)
# The piece's cell, and then the other men. @ is a second one of the piece.
_SCENES = {
    "reflecting-archbishop": "c1 Pb2",
    "reflecting-bishop": "c1 Pb2",
    "ubi-ubi": "a1 Pc2 Pc4 Pc5 Pc6 Pb7 nc1 pd2 pd4",
    "windmill": "d4 Pc5 Pd5 pe6",
    "contragrasshopper": "d4 Pd5 pd7 pe4",
    "equihopper": "d4 Pe6 nf8 pd6 pc3",
    "equigrasshopper": "d4 Pd5 pf4 pc3 nb2 Pe6",
    "kangaroo": "d4 Pd5 pd7 Pe4 pf4 ng4 pc3",
    "locust": "d4 pd6 pf4 pg4 Pc3 nb6",
    "mermaid": "d4 pd6 pf4 pg4 Pc3 nb6",
    "advancer": "d4 pd7 pe4 Pb2",
    "unicorn-hopper": "a1A pb2B",
    "balloon-hopper": "a1AA pb2BB",
    "red-cross-man": "a3 Ke1 re8",
    "soucie": "d4 Pd5 Pf6 pd7 pa4",
    "lion": "d4 pe5",
    "bowman": "d4 Pd5 ph6",
    "withdrawer": "d4 pc3",
    "long-leaper": "a1 pa3 pa5 nb1 nc1",
    "coordinator": "d4 Kb2 pf2 pb6",
    "pincer-pawn": "d1 Pb4 Pd6 pc4 pd5",
    "polyp": "d4 Pe5 pd7 pb2",
    "chameleon": "d4 ne6 rd7 bg4",
    "orphan": "d4 ne6 pc5",
    "friend": "d4 Nc2",
    "mimic": "d4 Rd1 ne6 pd7",
    "balanced-mime": "d4 Rd1 ne6 pd7",
    "joker": "d4 nh8",
    "imitator": "g5 Ra1 pg7",
    "imitator-queen": "g5 Ra1 pg7",
    "barrier-pawn": "d4 Pd5 pe4",
    "prince": "d4 Kh1",
    "carrier": "d4 Nc2",
    "rapid-destroyer": "a1 Pd7 pa4 nh1 rh8",
    "teleporter": "a1 @h8 nb2",
    "swapper": "e2 Ra1 Pd2",
    "shapeshifter": "d4 ne4 Pc4",
    "eternal-pawn": "e7 Pa2 Pb2 Pc2 Pd2 Pe2 Pf2",
    "assassin": "e5 kh8 pg7",
    "resurrection": "d4",
    "mind-controller": "d4 ne5",
    "trampoline": "a3 Ra1 Bb1 Pa5",
}
_STATE = {"joker": "joker:N;", "resurrection": "captured:R"}
_LETTER = "FAIRY"


class Diagram(NamedTuple):
    origin: str
    #: The picture, a line for each rank and one for the files.
    rows: list[str]
    #: The text of each of the piece's own moves, and of whatever else it makes possible.
    moves: list[str]
    others: list[str]


def diagram(entry: Entry) -> Diagram:
    kind = entry.kind._replace(letter=_LETTER)
    terms = [each for each in kind.movements if isinstance(each, Term)]
    board, home = _space_for(kind) or _board_for(terms)
    base = re.sub(r"^(kamikaze-|absorber-|neutral-)+", "", entry.id)
    home, *men = _SCENES.get(base, home).split()
    referee, origin = _referee(board, kind, home), board.index[home]
    position = referee.fen.read(f"{referee.spec.start} w - - 0 1 {_STATE.get(base, '')}")
    for cell in board.cells:
        position.put(cell, position.cells[cell] if cell == origin else None)
    for man in men:
        letter = _LETTER if man[0] == "@" else man[0].upper()
        position.put(board.index[man[1:]], referee.army.piece(letter, int(man[0].islower())))
    if not men:
        _add_hurdles(referee, position, origin, terms)
    steps = list(referee.legal_steps(position))
    own = [step for step in steps if step.origin == origin]
    others = [s for s in steps if s.origin != origin and _is_unusual(s, position)]
    signs = [_sign(referee, position, origin, own, cell) for cell in board.cells]
    rows = _rows(board, signs) if isinstance(board, Rectangle) else _levels(board, signs)
    return Diagram(home, rows, [step.text for step in own], [step.text for step in others])


def _space_for(kind: Kind) -> tuple[Grid, str] | None:
    for each in kind.movements:
        if isinstance(each, InSpace):
            return (Box(4, 4, 4), "b2B") if len(each.term.atom) == 3 else (Hyperbox(), "b2BB")
    return None


def _board_for(terms: list[Term]) -> tuple[Rectangle, str]:
    """A board on which the longest leap fits, and the piece's cell."""
    longest = max((term.atom[0] for term in terms if isinstance(term.atom, tuple)), default=1)
    if longest >= len(FILES):
        raise InvalidDefinition(f"a leap of {longest} cells is longer than any board")
    rides = any(term.most != 1 for term in terms)
    if rides and 3 <= longest < len(FILES) // 2:
        # There must be room for a second leap.
        return Rectangle(2 * longest + 1, 2 * longest + 1), "a1"
    if longest <= 3:
        return Rectangle(), "d2" if any(term.initial for term in terms) else "d4"
    if longest <= 9:
        return Rectangle(2 * longest + 1, 2 * longest + 1), f"{FILES[longest]}{longest + 1}"
    return Rectangle(longest + 1, longest + 1), "a1"


def _referee(board: Grid, kind: Kind, home: str) -> Referee:
    """A game that begins with the piece on its cell, and with a rook for it to bring back."""
    men = {"a1": "R", home: f"({_LETTER})"}
    ranks = ("".join(men.get(board.names[c or 0], " ") for c in row) for row in board.rows)
    start = re.sub(" +", lambda gap: str(len(gap[0])), "/".join(ranks))
    army = (*ORTHODOX_MEN, kind)
    return Variant("diagram", board=board, army=army, start=start, rules=[Promotion("Q")]).referee()


def _add_hurdles(referee: Referee, position: Position, origin: int, terms: list[Term]) -> None:
    """Give each hop something to hop, and each lame leap something to stumble on."""
    piece, pawn = position[origin], referee.army.piece("P", 1)
    for term in terms:
        lines = [line for line in term.lines(referee.board, piece, origin) if not line.initial]
        screens = list(dict.fromkeys(line.screen[-1] for line in lines if line.screen))
        blockers = [line.clear[0] for line in lines if term.lame and line.clear]
        for cell in screens[:1] + screens[len(screens) // 2 :][:1] + blockers[:1]:
            position.put(cell, pawn)


def _is_unusual(step: Step, position: Position) -> bool:
    """Whether another man's step is not simply one of its own moves."""
    if step.piece is None or step.origin is None or position[step.origin].owner != position.seat:
        return True
    plain = step.piece.table.steps(step.origin, position.cells)
    return not any(step.edits == each.edits for each in plain)


def _sign(referee: Referee, position: Position, origin: int, own: list[Step], cell: int) -> str:
    if man := position.cells[cell]:
        text = "@" if man.kind.letter == _LETTER else man.text
        return f"[{text}]" if any(cell in step.victims for step in own) else text
    baited = position.edited(((cell, referee.army.piece("N", 1)),))
    attacks = any(cell in step.victims for step in referee.reach(baited, origin))
    return ".xo*"[attacks + 2 * any(step.target == cell for step in own)]


def _rows(board: Rectangle, signs: list[str]) -> list[str]:
    ranks = [
        f"{board.height - i:>2} " + "".join(f"{signs[cell or 0]:^3}" for cell in row)
        for i, row in enumerate(board.rows)
    ]
    files = "   " + "".join(f"{file:^3}" for file in FILES[: board.width])
    return [line.rstrip() for line in (*ranks, files)]


def _levels(board: Grid, signs: list[str]) -> list[str]:
    """The levels side by side and, in four dimensions, a row of them for each box."""
    width, height, levels, *boxes = board.sizes
    lines = []
    for box in product(*map(range, boxes)):
        titles = (board.names[board.at[(0, 0, z, *box)]].removeprefix("a1") for z in range(levels))
        lines.append("   " + "  ".join(f"{title:^{3 * width}}" for title in titles))
        for y in reversed(range(height)):
            cells = [[board.at[(x, y, z, *box)] for x in range(width)] for z in range(levels)]
            ranks = ("".join(f"{signs[cell]:^3}" for cell in rank) for rank in cells)
            lines.append(f"{y + 1:>2} " + "  ".join(ranks))
    lines.append("   " + "  ".join(["".join(f"{file:^3}" for file in FILES[:width])] * levels))
    return [line.rstrip() for line in lines]
