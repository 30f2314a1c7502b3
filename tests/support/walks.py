"""A seeded random game in which every ply is held to Fairy-Stockfish.

A call to pyffish costs milliseconds whatever it asks, so a ply makes three.
"""

import random
import re
from functools import cache

import pyffish

import heterodox
from tests.support.outside import shared

_PLAIN = re.compile(r"([a-z][0-9]+)([a-z][0-9]+)")


@cache
def teach_pyffish(file):
    """Load a reference file, and give each section's name in pyffish.

    It keeps the first definition of a name for good, so each file's names get a prefix.
    """
    return teach_pyffish_text(shared(f"variants/{file}").read_text(), file.partition(".")[0])


def teach_pyffish_text(text, prefix):
    names = {}

    def renamed(heading):
        name, _, parent = heading[1].partition(":")
        parent = parent and f":{names.get(parent, parent)}"
        return f"[{names.setdefault(name, f'{prefix}-{name}')}{parent}]"

    pyffish.load_variant_config(re.sub(r"(?m)^\[(.*?)\]", renamed, text))
    return names


def pyffish_name(game_id):
    return game_id if game_id in pyffish.variants() else teach_pyffish("pychess.ini")[game_id]


class Walk:
    """`Walk("makruk").run(seed, plies)`. For a ruling of ours, override `legal` or `claim`.

    `game` is an id, and `options` are what it is started with, as `custom` needs.
    """

    def __init__(self, game, variant=None, *, options=None, position=None):
        self.id, self.options, self.position = game, options or {}, position
        self.variant = variant or pyffish_name(game)
        self.start = position or pyffish.start_fen(self.variant)
        self.played = []

    def ask(self, question, *more):
        return question(self.variant, self.start, [*self.played, *more])

    def legal(self, ours):
        """Its moves, less the pawn drops that it lists and then scores as lost for mating."""
        theirs = set(self.ask(pyffish.legal_moves))
        return theirs - {
            move
            for move in theirs - ours
            if "@" in move
            and not self.ask(pyffish.legal_moves, move)
            and self.ask(pyffish.game_result, move) > 0
        }

    def claim(self):
        """The result that either side may claim, if any."""
        may, score = self.ask(pyffish.is_optional_game_end)
        return self.result(score) if may else None

    def result(self, score):
        """Its scores are for the side to move."""
        white = (self.start.split()[1:2] != ["b"]) == (len(self.played) % 2 == 0)
        return "1/2-1/2" if score == 0 else "1-0" if (score > 0) == white else "0-1"

    def begin(self, position, *, auto_draw):
        return heterodox.start(self.id, position, {**self.options, "auto_draw": auto_draw}, seed=0)

    def run(self, seed, plies, opening=()):
        """Returns our last position. The walk goes on past a claim, without automatic draws."""
        dice, self.played = random.Random(seed), []
        game = self.begin(self.position, auto_draw=False)
        claiming = self.begin(self.position, auto_draw=True)
        for ply in range(plies + 1):
            self.where = f"{self.variant}, seed {seed}, {game.position()}, after {self.played}"
            moves = self.compare(game)
            if not moves:
                break
            if claiming and self.compare_claims(claiming):
                claiming = None
            if ply < plies:
                move = opening[ply] if ply < len(opening) else self.choose(dice, moves, game)
                self.played.append(move)
                game = heterodox.load(game.move(move).dump())
                claiming = claiming and heterodox.load(claiming.move(move).dump())
        return game

    def compare(self, game):
        moves, outcome = sorted(game.moves()), game.status.outcome
        ours = set(moves)
        theirs = self.legal(ours)
        ending = outcome and f"moves (we end by {outcome.reason})"
        self.same(ending or "extra moves", sorted(ours - theirs), sorted(theirs - ours))
        self.same("number of moves", len(moves), len(theirs))
        result = None if theirs else self.result(self.ask(pyffish.game_result))
        self.same(f"result ({ending})", outcome and outcome.result, result)
        if moves:
            self.compare_reading(game, ours)
        return moves

    def compare_reading(self, game, ours):
        fen = self.ask(pyffish.get_fen)
        read = self.begin(fen, auto_draw=False)
        self.same(f"men of {fen}", game.position().split()[:2], read.position().split()[:2])
        found = set(read.moves())
        if found != ours:
            # Some rules look back further than a FEN does.
            theirs = set(pyffish.legal_moves(self.variant, fen, []))
            self.same(f"moves from {fen}", sorted(found - theirs), sorted(theirs - found))

    def compare_claims(self, game):
        """Whether the game is over. It never claims for want of material, but it can tell."""
        outcome, theirs = game.status.outcome, self.claim()
        if outcome and outcome.reason == "insufficient material":
            dead = self.ask(pyffish.has_insufficient_material)
            self.same("insufficient material", (True, True), dead)
        else:
            self.same(f"claim ({outcome and outcome.reason})", outcome and outcome.result, theirs)
        return outcome

    def choose(self, dice, moves, game):
        """Leans to captures, special moves and shuffling, which bring the rarer rules into play."""
        luck = dice.random()
        if len(self.played) > 1 and (earlier := _PLAIN.fullmatch(self.played[-2])):
            back = earlier[2] + earlier[1]
            shuffling = self.played[-4:-3] == [back]
            if back in moves and luck < (0.8 if shuffling else 0.08):
                return back
        if luck > 0.65:
            men = _occupied(game.position())
            plain = ((move, _PLAIN.fullmatch(move)) for move in moves)
            moves = [move for move, ends in plain if not ends or ends[2] in men] or moves
        return dice.choice(moves)

    def same(self, what, ours, theirs):
        assert ours == theirs, f"{what}: ours {ours!r}, theirs {theirs!r} ({self.where})"


def _occupied(fen):
    rows = re.sub("[0-9]+", lambda gap: "." * int(gap[0]), re.split(r"[ \[]", fen)[0])
    return {
        f"{chr(ord('a') + file)}{rank}"
        for rank, row in enumerate(reversed(re.sub("[+~]", "", rows).split("/")), 1)
        for file, man in enumerate(row)
        if man != "."
    }
