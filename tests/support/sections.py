"""Sections of a `variants.ini`: made at random, and walked beside Fairy-Stockfish."""

import random

import pyffish

from fairykit.files.ini.inheritance import built_in_names, settled
from fairykit.files.ini.sections import read_sections
from tests.support.walks import Walk, teach_pyffish_text

COMMON_PARENTS = "chess chess chess crazyhouse gardner losalamos minishogi extinction".split()
RESULTS = ("win", "loss", "draw")
FLAGS = """mustCapture checking doubleStep castling mandatoryPawnPromotion immobilityIllegal
    dropChecks dropLoop firstRankPawnDrops promotionZonePawnDrops mustDrop dropPromoted
    dropOppositeColoredBishop sittuyinRookDrop mandatoryPiecePromotion pieceDemotion
    piecePromotionOnCapture blastOnCapture pass passWhite passOnStalemate makpongRule
    flyingGeneral bikjangRule nFoldValueAbsolute perpetualCheckIllegal stalematePieceCount
    shogiPawnDropMateIllegal extinctionClaim extinctionPseudoRoyal dupleCheck flagMove
    flagPieceSafe checkCounting oppositeCastling chess960 castlingDroppedPiece capturesToHand
    pieceDrops adjudicateFullBoard petrifyBlastPieces""".split()
PIECES = """fers alfil silver gold bers archbishop knibis rookni lance shogiKnight cannon
    janggiCannon soldier horse elephant janggiElephant banner wazir commoner centaur""".split()
ATOMS = "W F D N A H C Z G K R B Q W2 R3 B2 NN nN nA nD pR pB gQ gR".split()
DIRECTIONS = ["", "", "", "", *"f b s v l r fs fh bh ff fl rb hl hr fb".split()]


def walk_text(text, variant):
    return Walk("custom", variant, options={"definition": text})


def walk_section(text, prefix):
    """For the last section of a text that pyffish has yet to see."""
    return walk_text(text, [*teach_pyffish_text(text, prefix).values()][-1])


class _Author:
    """Each `_add` method writes keys that go together, much as people combine them."""

    def __init__(self, dice):
        self.dice, self.keys = dice, {}
        self.parent = dice.choice(dice.choice((COMMON_PARENTS, built_in_names())))
        ((_, settings),) = settled(read_sections(f"[made:{self.parent}]"))
        self.width, self.height = settings["maxFile"], settings["maxRank"]
        self.start = pyffish.start_fen(self.parent)
        letters = {name: letter.lower() for name, letter in settings.letters.items()}
        self.letters = sorted(letters.values())
        self.commoners = [each for each in self.letters if each != letters.get("king")]

    def men(self, most=3, among=None):
        among = among or self.commoners
        return "".join(self.dice.sample(among, self.dice.randint(1, min(most, len(among)))))

    def region(self):
        dice = self.dice
        if dice.random() < 0.7:
            first = dice.randint(1, self.height)
            last = min(self.height, first + dice.randrange(4))
            return " ".join(f"*{rank}" for rank in range(first, last + 1))
        files = "abcdefghijkl"[: self.width]
        return " ".join(dice.choice(files) + str(dice.randint(1, self.height)) for _ in range(4))

    def betza(self):
        pick = self.dice.choice
        terms = range(self.dice.randint(1, 3))
        return "".join(pick(DIRECTIONS) + pick(["", "", "m", "c"]) + pick(ATOMS) for _ in terms)

    def side(self):
        return self.dice.choice(("White", "Black"))

    def some(self, **choices):
        for key, values in choices.items():
            if self.dice.random() < 0.4:
                self.keys[key] = self.dice.choice(values)

    def _add_flag(self):
        self.keys[self.dice.choice(FLAGS)] = self.dice.choice(("true", "true", "false"))

    _add_another_flag = _add_third_flag = _add_flag

    def _add_piece(self):
        self.keys[self.dice.choice(PIECES)] = self.men(1)

    def _add_custom_piece(self):
        self.keys[f"customPiece{self.dice.randint(8, 9)}"] = f"{self.men(1)}:{self.betza()}"

    def _add_king(self):
        self.keys["king"] = f"k:{self.dice.choice(('KN', 'N', 'WF', 'FD', 'W', 'KAD'))}"

    def _add_pawn(self):
        moves = ("mfFcefWimfnA", "fsmWfceFifmnD", "fKifmnD", "fmWfcFifmW3", "mfWcefFimfD")
        self.keys |= {"customPiece7": f"p:{self.dice.choice(moves)}", "pawnTypes": "p"}

    def _add_steps(self):
        key = self.dice.choice(("doubleStepRegion", "tripleStepRegion", "enPassantRegion"))
        self.keys[key + self.side()] = self.region()

    def _add_mobility(self):
        piece = self.dice.choice(("King", "Rook", "Knight", "Queen", "Pawn", "Bishop"))
        self.keys[f"mobilityRegion{self.side()}{piece}"] = f"{self.region()} {self.region()}"

    def _add_promotion(self):
        self.keys[f"promotionRegion{self.side()}"] = self.region()
        self.some(promotionPieceTypes=(self.men(), "-"), promotionLimit=[f"{self.men(1)}:1"])
        self.some(mandatoryPawnPromotion=["false"], promotionPawnTypes=[self.men(2)])

    def _add_piece_promotion(self):
        self.keys["promotedPieceType"] = f"{self.men(1)}:{self.men(1)}"
        self.some(promotionRegionWhite=[self.region()], mandatoryPiecePromotion=["true"])
        self.some(pieceDemotion=["true"], piecePromotionOnCapture=["true"])

    def _add_drops(self):
        self.keys |= {"pieceDrops": "true", "capturesToHand": "true"}
        self.some(dropRegionWhite=[self.region()], dropNoDoubled=[self.men(1)])
        self.some(dropChecks=["false"], firstRankPawnDrops=["true"], mustDrop=["true", "false"])

    def _add_hand(self):
        board, fields = self.start.split(" ", 1)
        hand = self.men().upper() + self.men()
        self.keys |= {"pieceDrops": "true", "startFen": f"{board.split('[')[0]}[{hand}] {fields}"}

    def _add_extinction(self):
        self.keys["extinctionValue"] = self.dice.choice(RESULTS)
        self.keys["extinctionPieceTypes"] = self.dice.choice((self.men(2), "*"))
        self.some(extinctionPieceCount="012", extinctionPseudoRoyal=["true", "false"])
        self.some(extinctionOpponentPieceCount="012")

    def _add_goal(self):
        self.keys[f"flagRegion{self.side()}"] = self.region()
        self.keys["flagPiece"] = self.dice.choice((*self.letters, "*"))
        self.some(flagPieceCount="12", flagMove=["true", "false"], flagPieceSafe=["true", "false"])

    def _add_line(self):
        self.keys[self.dice.choice(("connectN", "connectN", "collinearN"))] = self.dice.choice(
            "345"
        )
        self.keys["connectHorizontal"] = "false"
        self.some(connectPieceTypes=[self.men()], connectValue=RESULTS, connectVertical=["false"])

    def _add_results(self):
        self.some(stalemateValue=RESULTS, checkmateValue=RESULTS, nFoldValue=RESULTS)
        self.some(materialCounting=("unweighted", "whitedrawodds", "blackdrawodds", "janggi"))

    def _add_counts(self):
        self.some(nFoldRule="0234", nMoveRule=("0", "3", "8"), nMoveRuleTypes=(self.men(), "-"))

    def _add_captures(self):
        key = self.dice.choice(("petrifyOnCaptureTypes", "mutuallyImmuneTypes", "blastImmuneTypes"))
        self.keys[key] = self.men()

    def _add_castling(self):
        self.some(castlingKingsideFile="fgh", castlingQueensideFile="abcd")
        self.some(castlingRookPieces=[self.men()], castlingWins=["K", "q", "-"])

    def _add_rarity(self):
        self.some(wallingRule=("arrow", "duck", "past", "static", "edge", *["none"] * 9))
        self.some(flipEnclosedPieces=("ataxx", "reversi", *["none"] * 6))
        self.some(enclosingDrop=("top", "snort", "ataxx", "none"), countingRule=("asean", "none"))


def random_section(seed):
    author = _Author(dice := random.Random(seed))
    for name in dice.sample([each for each in vars(_Author) if "_add" in each], dice.randint(1, 4)):
        getattr(author, name)()
    lines = (f"{key} = {value}" for key, value in author.keys.items())
    return "\n".join([f"[made:{author.parent}]", *lines, ""])
