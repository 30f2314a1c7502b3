"""A game in the making: its base, and what other games and single rules change in it."""

from itertools import permutations

from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from fairykit.core.board import Board
from fairykit.core.pieces import TURNED, Kind
from fairykit.core.rulebook import unmet
from fairykit.files.checking import slug
from fairykit.files.games import ORTHODOX, is_orthodox
from fairykit.notation.fen import Fen
from fairykit.notation.moves import Notation
from fairykit.play.spec import Spec
from fairykit.rule import Rule
from fairykit.turn import Turn

_MOVING_POINTS = ("arrivals", "reach", "steps", "choices", "pending", "effects")
#: Another game's way of castling is no reason to castle where this one does not.
_NEVER_FORCED = ("castling", "en-passant", "no-back-pawns")


class Mix:
    def __init__(self, base: Spec, *, own_array: bool) -> None:
        self.base = base
        #: All but the men and the rules.
        self.frame = base
        #: The game whose array is used, unless the definition has its own.
        self.dealer = base
        self.own_array = own_array
        self.men = {kind.letter: kind for kind in base.army}
        self.rules = {rule.name: rule for rule in base.inherited().rules}
        #: The rules that the definition names. If one does not fit it is refused, not dropped.
        self.asked: set[str] = set()
        #: The rules of each game that has gone into the mix, which are known to work together.
        self.companies = [{type(rule) for rule in base.rules}]

    def spec(self) -> Spec:
        return self.frame._replace(army=tuple(self.men.values()), rules=tuple(self.rules.values()))

    def drop(self, name: str) -> None:
        if name == Turn.name:
            self.rules[name] = Turn()
        else:
            self.rules.pop(name, None)

    def shed(self, name: str) -> None:
        """Drop an inherited rule that no longer fits, with those that cannot do without it."""
        if name in self.rules and name not in self.asked:
            self.drop(name)
            for rule in list(self.rules.values()):
                if name in rule.requires and rule.name != Turn.name:
                    self.shed(rule.name)

    def add(self, rule: Rule) -> None:
        self._put(rule)
        self.asked.add(rule.name)

    def _put(self, rule: Rule) -> None:
        """It replaces an orthodox rule or one of its own class, but has no say over a rival."""
        rival = self.rules.get(rule.name)
        if rival and not is_orthodox(rival) and not isinstance(rule, type(rival)):
            way_out = "" if rule.name in self.asked else '; to replace it, list it under "without"'
            raise _clash(rule, rival, f"only one rule can decide {rule.name!r}{way_out}")
        for name in rule.voids:
            if self.rules.pop(name, None) and name in self.asked:
                raise InvalidDefinition(f"{called(rule)} leaves no place for the rule {name}")
        self.rules[rule.name] = rule
        for kind in rule.brings:
            self._enlist(kind)

    def blend(self, game: Spec) -> None:
        """Make the changes by which a game differs from orthodox chess."""
        if not _is_chessboard(game.board):
            if not _is_chessboard(self.frame.board):
                raise InvalidDefinition("it has a board of its own, and so has this game")
            self._take_board(game)
        elif _placement(game) != _placement(ORTHODOX) and not self.own_array:
            if _placement(self.dealer) != _placement(ORTHODOX):
                raise InvalidDefinition("it has an array of its own, as this game has; give one")
            self.dealer = game
        self._take_rules(game)

    def _take_rules(self, game: Spec) -> None:
        """Gain what the game adds to orthodox chess, and lose what it does without."""
        theirs = {rule.name: rule for rule in game.inherited().rules}
        self.companies.append({type(rule) for rule in game.rules})
        for rule in [rule for rule in theirs.values() if self._has_use_for(rule)]:
            self._put(rule)
        for name in {rule.name for rule in ORTHODOX.rules} - theirs.keys() - self.asked:
            self.drop(name)
        for kind in game.army:
            if kind not in ORTHODOX.army:
                self._enlist(kind)
        if self.frame.notation is Notation and self.frame.fen is game.fen:
            self.frame = self.frame._replace(notation=game.notation)

    def _has_use_for(self, rule: Rule) -> bool:
        topic = "castling" if "castling" in rule.requires else rule.name
        if topic in _NEVER_FORCED and topic not in self.rules:
            return False
        ours = self.rules.values()
        return not is_orthodox(rule) and not any(
            rule.name in each.voids or _covers(each, rule) for each in ours
        )

    def _enlist(self, kind: Kind) -> None:
        ours = self.men.get(kind.letter, kind)
        if ours.moves != kind.moves and ours not in ORTHODOX.army:
            raise InvalidDefinition(
                f"its {kind.name} and this game's {ours.name} are both {kind.letter}"
            )
        self.men[kind.letter] = kind

    def check_company(self) -> None:
        """Refuse rules that would tread on each other, although they decide different things."""
        rules = self.spec().rules_in_play(auto_draw=True)
        for rule, other in permutations(rules, 2):
            if any({type(rule), type(other)} <= company for company in self.companies):
                continue
            if marks := set(rule.marks) & set(other.marks) - {TURNED}:
                raise _clash(rule, other, f"both mark men with {min(marks)}")
            reason = unmet(rule, ["plain-moves"]) or rule.wary
            if reason and _moves_men(other) and other not in self.frame.board.rules:
                raise _clash(rule, other, reason)

    def borrow_board(self, game: Spec) -> None:
        """Take a game's board and array, and its rules too if the board is nothing without them."""
        whole = game.fen is not Fen or len(game.seats) != len(self.frame.seats)
        self._take_board(game)
        self.men = {kind.letter: kind for kind in game.army} | self.men
        if whole:
            self._take_rules(game)
        elif all(rule.name != "castling" for rule in game.rules):
            self.shed("castling")

    def _take_board(self, game: Spec) -> None:
        keeps_array = game.board.names == self.frame.board.names and (
            _placement(game) == _placement(ORTHODOX)
        )
        plain = game.fen is Fen and self.frame.fen is Fen
        self.frame = game._replace(notation=self.frame.notation if plain else game.notation)
        if not keeps_array or not plain:
            self.dealer = game

    def set_board(self, board: Board) -> None:
        if board.seats != len(self.frame.seats):
            raise InvalidDefinition(
                f"this board seats {board.seats} and the base {len(self.frame.seats)}; "
                f"start from a game for {board.seats}"
            )
        if type(board) is not type(self.frame.board) and not isinstance(board, Rectangle):
            self.shed("castling")
        if self.frame.fen is not Fen:
            # Position text of a game's own is tied to its board, and so are its moves' names.
            self.frame = self.frame._replace(fen=Fen, notation=Notation)
        self.frame = self.frame._replace(board=board)


def called(rule: Rule) -> str:
    return slug(type(rule).__name__)


def _clash(rule: Rule, other: Rule, reason: str) -> InvalidDefinition:
    return InvalidDefinition(f"{called(rule)} cannot be mixed with {called(other)}: {reason}")


def _moves_men(rule: Rule) -> bool:
    """Whether it adds to what a turn can do on the board, beyond what orthodox rules allow."""
    if type(rule) in map(type, ORTHODOX.rules):
        return False
    if isinstance(rule, Turn):
        return True
    usual = next((type(each) for each in ORTHODOX.rules if isinstance(rule, type(each))), Rule)
    return any(getattr(type(rule), point) is not getattr(usual, point) for point in _MOVING_POINTS)


def _covers(ours: Rule, theirs: Rule) -> bool:
    """Whether a rule that is already there does all that another would."""
    alike = ours.name == theirs.name and isinstance(ours, type(theirs))
    return alike and vars(theirs).items() <= vars(ours).items()


def _is_chessboard(board: Board) -> bool:
    plain = type(board) is Rectangle and set(board.seams) == {"edge"}
    return plain and board.names == ORTHODOX.board.names


def _placement(spec: Spec) -> str:
    return spec.start.split()[0].removesuffix("[]")
