"""Chinese chess."""

from boardkit.lazy import Lazy
from fairykit import Position, Rule, Step, Variant
from fairykit.boards.intersections import Intersections
from fairykit.rules.check import Check, Stalemate
from fairykit.rules.draws import MoveLimit
from heterodox import InvalidPosition
from heterodox_games.asian import _xiangqi_board as men
from heterodox_games.asian._chase import PerpetualChase
from heterodox_games.asian._xiangqi_board import HEIGHT, LATIN, WIDTH, Within
from heterodox_games.asian._xiangqi_text import Wxf, XiangqiFen


class FacingGenerals(Rule):
    """The generals may never stand on one file with nothing between them."""

    name = "facing-generals"
    _REASON = "the generals may not face each other on an open file"

    def bind(self) -> None:
        self._file_ahead = Lazy(self._cells_ahead)

    def _cells_ahead(self, general: int) -> list[int]:
        return [cell for ray in self.board.rays(general, (0, 1)) for cell, _ in ray]

    def _are_facing(self, position: Position) -> bool:
        for general in position.royals(0):
            for cell in self._file_ahead[general]:
                if man := position.cells[cell]:
                    return man.royal
        return False

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        return self._REASON if self._are_facing(after) else None

    def validate(self, position: Position) -> None:
        if self._are_facing(position):
            raise InvalidPosition(self._REASON)


class Confinement(Rule):
    """Some men keep to the palace, or to their own side of the river.

    Puts into words what the palace and the river forbid.
    """

    name = "confinement"
    # Another rule could take a man out of the palace or across the river.
    needs = ("plain-moves",)

    def validate(self, position: Position) -> None:
        for cell, piece in enumerate(position.cells):
            if piece is None or len(piece.movements) != 1:
                continue
            (way,) = piece.movements
            if isinstance(way, Within) and not way.zone(self.board, piece.facing, cell):
                name = self.board.names[cell]
                raise InvalidPosition(f"the {piece.kind.name} {way.refusal}, but is on {name}")

    def explain(self, position: Position, text: str) -> str | None:
        board, names = self.board, self.board.names
        for origin in position.men(position.seat):
            piece = position[origin]
            starts = (names[origin], piece.kind.letter, *piece.kind.aliases)
            for way in (way for way in piece.movements if isinstance(way, Within)):
                for target in (line.cells[-1] for line in way.anywhere(board, piece, origin)):
                    is_meant = any(text == start + names[target] for start in starts)
                    if is_meant and not way.zone(board, piece.facing, target):
                        return f"the {piece.kind.name} on {names[origin]} {way.refusal}"
        return None


xiangqi = Variant(
    "xiangqi",
    family="Xiangqi and janggi",
    summary="China's chess, with cannons, a river and two palaces.",
    aliases=("chinese chess", "chinesechess"),
    about="""
        Red moves first, and the men stand on the points. The general (K) steps orthogonally and
        the guard (A) diagonally, both only inside the palace. The elephant (B or E) goes two
        points diagonally and may not cross the river; the horse (N or H) moves as a knight, the
        orthogonal step first. Either is blocked by a man on the point that it passes. The chariot
        (R) is a rook. The cannon (C) moves as a rook, but captures only over exactly one man. The
        soldier (P) moves and captures one point forward, and also sideways once across the river.
        The generals may never face each other on an open file.

        A player with no legal move loses, in check or not. Sixty moves each without a capture draw.

        The third occurrence of a position is judged by each player's moves since the first.
        Checking with all of them is worse than chasing one and the same man with all of them,
        which is worse than neither. The worse player loses, and equals draw. A move chases a man
        if it makes a new legal threat to capture it, be it by attacking the man or by disabling its
        protector. Threats by a general or soldier do not count, nor those to a soldier short of
        the river, nor an offer to exchange like men, nor a threat to a protected man that is worth
        no more than its attacker: a chariot ranks above a horse or cannon, and those above the
        rest. This is our reduction of the Asian rules, and leaves out their rarer cases.
    """,
    credit="Traditional, China.",
    board=Intersections(WIDTH, HEIGHT, river=True),
    army=(men.GENERAL, men.GUARD, men.ELEPHANT, men.HORSE, men.CHARIOT, men.CANNON, men.SOLDIER),
    start="rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
    rules=[
        Check(),
        Stalemate("loss"),
        Confinement(),
        FacingGenerals(),
        MoveLimit(60),
        PerpetualChase(),
    ],
    seats=("Red", "Black"),
    colours=("#c00000", "#000000"),
    displays=(LATIN,),
    fen=XiangqiFen,
    notation=Wxf,
)
