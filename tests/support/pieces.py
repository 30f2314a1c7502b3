"""Small games that hold library pieces, and positions in them such as `Pd5 ne6 -orphan@b3`."""

import re
from functools import cache

from fairykit import Variant
from fairykit.library import piece
from fairykit.men.orthodox import ORTHODOX_MEN
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess

_MAN = re.compile(r"(?:(-?)([a-z0-9-]+)@|([A-Za-z]))([a-h][1-8])(.*)")
#: The pieces that need more than two dimensions, each with the board of a variant file.
IN_SPACE = {
    "unicorn": {"shape": "box", "width": 10, "height": 10, "levels": 10},
    "balloon": {"shape": "hyperbox", "width": 5, "height": 5, "levels": 5, "boxes": 5},
}
IN_SPACE |= {f"{name}-hopper": board for name, board in IN_SPACE.items()}


def spelt(kind, black=False):
    letter = kind.letter if len(kind.letter) == 1 else f"({kind.letter})"
    return letter.lower() if black else letter


def placement(board, texts):
    rows = ("".join("*" if c is None else texts.get(c, " ") for c in row) for row in board.rows)
    return re.sub(" +", lambda gap: str(len(gap[0])), "/".join(rows))


@cache
def _variant(names, kings):
    return Variant(
        "pieces",
        base=chess,
        army=(*ORTHODOX_MEN, *map(piece, names)),
        rules=[Promotion("QRBN")],
        without=["material"] + ([] if kings else ["check"]),
    )


def game_of(men, rest="w - - 0 1", also=()):
    """Chess with these men on the board. Without two kings, there is no check."""
    board, texts, names, kings = chess.spec.board, {}, set(also), 0
    for man in men.split():
        black, name, letter, cell, marks = _MAN.fullmatch(man).groups()
        texts[board.index[cell]] = (letter or spelt(piece(name), black)) + marks
        names |= {name} - {None}
        kings += letter in ("K", "k") or name == "king-battler"
    variant = _variant(tuple(sorted(names)), kings == 2)
    return _Stored(variant, variant.start(f"{placement(board, texts)} {rest}"))


class _Stored:
    """A game that is stored and loaded again, and read from its text, after every turn."""

    def __init__(self, variant, game):
        self.variant, self.game = variant, game

    def __getattr__(self, name):
        return getattr(self.game, name)

    def play(self, turns):
        game = self.game
        for turn in turns.split():
            game = self.variant.load(game.move(turn).dump())
            assert self.variant.start(game.position()).position() == game.position()
        return _Stored(self.variant, game)

    def texts(self, start=""):
        found = [text for text in self.game.moves() if text.startswith(start)]
        assert len(found) == len(set(found))
        return set(found)

    def men(self):
        names = self.referee.board.names
        return {names[cell]: man.text for cell, man in enumerate(self.now.cells) if man}

    def checked(self):
        return self.referee.in_check(self.now, self.now.seat)

    def results(self, origin):
        """Each of a man's turns: `d5`, `xd7` where it lands on its victim, or `f5[h6]`."""
        referee, found = self.referee, []
        names = referee.board.names
        for text in self.texts(origin):
            steps = referee.notation.read_turn(self.now, text)
            end = names[steps[-1].step.target]
            taken = sorted(names[cell] for each in steps for cell, _ in each.after.taken)
            found.append(f"x{end}" if taken == [end] else end + f"[{','.join(taken)}]" * any(taken))
        return sorted(found)


def small_game(*names, base=chess):
    """Chess with these pieces for the queen's knight and bishop, or for pawns, or for the king.

    They get letters and names that are not their own, which no rule may mind.
    """
    kinds = [
        piece(name, letter)._replace(name=f"man {letter}")
        for name, letter in zip(names, "XY", strict=False)
    ]
    back, pawns, middle = list("RNBQKBNR"), list("PPPPPPPP"), "8"
    for i, kind in enumerate(kinds):
        if kind.neutral or kind.shared:
            middle = f"3{kind.letter}4"
        elif kind.royal:
            back[4] = kind.letter
        elif kind.pawn:
            pawns[i::3] = kind.letter * len(pawns[i::3])
        else:
            back[1 + i] = back[6 - i] = kind.letter
    # Without a pawn on each cell that is a knight's leap from the king, an ubi-ubi gives check.
    white = ["3P1P2" if "ubi-ubi" in names else "8", "".join(pawns), "".join(back)]
    black = [row.lower() for row in reversed(white)]
    start = "/".join([*black, "8", middle, *white]) + " w KQkq - 0 1"
    return Variant("small", base=base, men=kinds, start=start, about="A test.")
