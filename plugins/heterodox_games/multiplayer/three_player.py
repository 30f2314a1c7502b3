"""Chess for three, each for themselves."""

from fairykit import Position, Variant
from fairykit.boards.three_sided import ThreeSided
from fairykit.rules.elimination import Elimination, WaitingCheck
from fairykit.rules.en_passant import EnPassant, Passed
from heterodox import Option, Outcome
from heterodox_games.classic.chess import chess


class EnPassantForAll(EnPassant):
    """Each opponent may take en passant on their own next turn."""

    def can_be_taken(self, position: Position, passed: Passed) -> bool:
        if super().can_be_taken(position, passed):
            return True
        # What is legal for a later seat depends on moves that are still to come.
        later = position.copy()
        for ahead in range(1, (passed.owner - position.seat) % self.info.seats):
            later.seat = (position.seat + ahead) % self.info.seats
            if any(self.captures(later, passed)):
                return True
        return False


class FirstMate(Elimination):
    """The first mate ends the game. Of those who give it, the next to move wins."""

    def stuck(self, position: Position) -> Outcome | None:
        loser, seats = position.seat, self.info.seats
        checkers = (
            self.referee.attackers(position, king, loser) for king in position.royals(loser)
        )
        mating = {position[cell].owner for cells in checkers for cell in cells}
        if not mating or self.out(position):
            return super().stuck(position)
        winner = min(mating, key=lambda seat: (seat - loser) % seats)
        ranks = [1 if seat == winner else seats if seat == loser else 2 for seat in range(seats)]
        return Outcome.ranked(self.info, ranks, "checkmate")

    def describe(self) -> str:
        return "The first mate ends the game. Of those who give it, the next to move wins."


three_player = Variant(
    "three-player",
    base=chess,
    name="Three-Player Chess",
    family="Three and four players",
    summary="Three armies on three half-boards, joined round a centre.",
    aliases=("three-man", "three-handed"),
    about="""
        White, Red and Black move in that order on three half-boards joined round a centre. Files
        run on across the middle, while a rank stays in its own half. A diagonal through the centre
        forks, and both branches are open, so a pawn there has three captures. A knight goes two
        cells and then one aside, or one and then two.

        A pawn heads for the middle in its own half and for the back rank in any other, where it
        promotes. Castling and the double step are orthodox, and either opponent may take en passant
        on their next turn. You may not leave your king attacked by either opponent, but kings are
        never taken: a check waits for its victim's turn, and only then is mate judged.

        A player who is mated, resigns or runs out of time comes third and loses the king. That
        player's other men stay, attack nothing and may be taken, and the other two play on. While
        three remain a stalemated player passes, and three passes in a row draw; between two,
        stalemate draws. A draw is shared by those still in. Accounts of the game differ: the
        rulings on the centre, en passant, waiting checks and passes are ours.
    """,
    credit="A Russian form of the game for three, on the hexagonal board of 96 cells.",
    board=ThreeSided(),
    seats=("White", "Red", "Black"),
    colours=("#ffffff", "#c92a2a", "#444444"),
    start="rnbqkbnr/pppppppp/8/8/R'N'B'Q'K'B'N'R'/P'P'P'P'P'P'P'P'/8/8/8/8/PPPPPPPP/RNBQKBNR"
    " w h1,a1,a12,n12,n8,h8 - 0 1",
    rules=[WaitingCheck(), Elimination("idle"), EnPassantForAll()],
    options=[
        Option(
            "ending",
            "last-standing",
            "Play on until one is left, or stop at the first mate, which its giver wins.",
            choices=("last-standing", "first-mate"),
        )
    ],
    tune=lambda options: (
        {"rules": [FirstMate("idle")]} if options["ending"] == "first-mate" else {}
    ),
)
