"""Solutions as problemists write them."""

from collections.abc import Iterator, Sequence

from fairykit.problems.aims import GameAim
from fairykit.problems.stipulation import Stipulation
from heterodox import GameBase

Line = Sequence[str]


def written(game: GameBase, stipulation: Stipulation, lines: Sequence[Line]) -> Iterator[str]:
    """A row for each line of help or series play; for a key, a row and then its variations."""
    if not stipulation.is_opposed:
        for line in lines:
            yield _numbered(_spelt(game, stipulation, line), stipulation)
        return
    previous: Line = ()
    for line in lines:
        words = _spelt(game, stipulation, line)
        if line[:1] != previous[:1]:
            yield f"1.{words[0]}!"
        # A row is a defence with its answer, and is not repeated where lines begin alike.
        for ply in range(1, len(line), 2):
            if line[: ply + 2] != previous[: ply + 2]:
                number = ply // 2 + 1
                answer = "".join(f" {number + 1}.{word}" for word in words[ply + 1 : ply + 2])
                yield f"{'    ' * number}{number}...{words[ply]}{answer}"
        previous = line


def _spelt(game: GameBase, stipulation: Stipulation, line: Line) -> list[str]:
    words = []
    for number, text in enumerate(line, 1):
        game = game.move(text)
        last = game.last()
        words.append((last and last.san) or text)
        if stipulation.series and number < stipulation.moves:
            game = GameAim(stipulation.stalemate).passed(game) or game
    words[-1] += "=" * stipulation.stalemate
    return words


def _numbered(words: Line, stipulation: Stipulation) -> str:
    """In help play the side to be mated moves first, and its moves bear the numbers."""
    step = 1 if stipulation.series else 2
    return " ".join(
        f"{ply // step + 1}.{word}" if ply % step == 0 and ply < step * stipulation.moves else word
        for ply, word in enumerate(words)
    )
