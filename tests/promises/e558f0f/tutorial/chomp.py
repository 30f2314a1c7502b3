import re

from heterodox import Click, Game, GameInfo, InvalidPosition, Outcome


class Chomp(Game):
    info = GameInfo(
        id="chomp",
        name="Chomp",
        rules="Eat a square and all that lie above it and to its right. Whoever eats a1 loses.",
        credit="This form is David Gale's, 1974.",
        seat_names=("First", "Second"),
    )

    @classmethod
    def setup(cls, options, sampler):
        return "44444 0"  # The height of each file, and the seat to move.

    def read(self, position):
        if not re.fullmatch("[0-4]{5} [01]", position):
            raise InvalidPosition("a position is five heights and a seat, as in 44210 1")
        self.heights, self.seat = [int(digit) for digit in position[:5]], int(position[-1])

    def mover(self):
        return self.seat

    def steps(self):
        return {
            f"{'abcde'[x]}{y + 1}": [Click(row=3 - y, col=x)]
            for x, height in enumerate(self.heights)
            for y in range(height)
        }

    def play(self, step):
        file, left = "abcde".index(step[0]), int(step[1]) - 1
        heights = [min(each, left) if x >= file else each for x, each in enumerate(self.heights)]
        return f"{''.join(map(str, heights))} {1 - self.seat}"

    def verdict(self):
        return None if self.heights[0] else Outcome.win(self.info, self.seat, "poison")

    def draw(self, viewer, display):
        rows = [["C" if y < height else "-" for height in self.heights] for y in (3, 2, 1, 0)]
        return {
            "board": {"style": "squares", "width": 5, "height": 4},
            "legend": {"C": {"name": "piece-square", "colour": "#7b3f00"}},
            "pieces": "\n".join(",".join(row) for row in rows),
        }


game = Chomp
