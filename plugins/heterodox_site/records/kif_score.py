"""The moves of a KIF or KI2 game. They are played as they come: only the rules can read them."""

import re
from typing import NamedTuple

from fairykit.notation import kanji
from heterodox import GameBase, IllegalMove
from heterodox.records import BadRecord, Forfeit, Turn, check_depth
from heterodox_site.records.drafts import Draft, finished
from heterodox_site.records.kif_board import SIDES
from heterodox_site.records.shogi import FOUL, Ending

#: Of the words for one fate, the first is the usual one.
ENDINGS = {
    "投了": Ending("resignation", -1),
    "詰み": Ending("checkmate", -1),
    **dict.fromkeys(("切れ負け", "時間切れ", "Time-up"), Ending("timeout", -1)),
    "反則負け": Ending(FOUL, -1),
    "不戦敗": Ending("forfeit", -1),
    **dict.fromkeys(("入玉勝ち", "宣言勝ち", "入玉宣言"), Ending("declaration", 1)),
    "反則勝ち": Ending(FOUL, 1),
    "不戦勝": Ending("forfeit", 1),
    "持将棋": Ending("impasse", 0),
    "千日手": Ending("repetition", 0),
    **dict.fromkeys(("引き分け", "引分け", "最大手数"), Ending("agreement", 0)),
    "中断": Ending("unterminated", None),
    "不詰": Ending("no mate", None),
    "封じ手": Ending("adjourned", None),
}
_REASONS = {"反則": FOUL, "切れ": "timeout", "入玉": "declaration", "宣言": "declaration"}
_REASONS |= {"不戦": "forfeit", "詰": "checkmate"}
_WINNER = re.compile(rf"({'|'.join(SIDES)})の?(?:入玉|宣言|反則|不戦)*(勝|負|敗)")
_LION_CELL = re.compile(rf"(1?\d)({kanji.NUMERAL})")
_HELD = dict(zip("歩香桂銀金角飛", "PLNSGBR", strict=True))
_IN_FULL = re.compile(
    rf"(?:(\d)({kanji.NUMERAL})|同) ?"
    rf"(?:([{''.join(_HELD)}])打|(?:{kanji.MAN})(?:不成|(成))?\((\d\d)\))"
)


def _cell(file: str, rank: str) -> str:
    return file + chr(96 + kanji.number(rank))


class _Played(NamedTuple):
    draft: Draft
    #: None after an illegal move.
    before: GameBase | None
    #: The turn whose variations are the other moves here, and how deep those lie.
    anchor: Draft
    depth: int


class Score:
    def __init__(self, start: GameBase) -> None:
        self.comments: list[str] = []
        self.ending: Ending | None = None
        self.result: str | None = None
        self._main = self._line = list[Draft | Forfeit]()
        self._game: GameBase | None = start
        self._first, self._is_shogi = min(start.status.to_move, default=0), start.info.id == "shogi"
        #: The way from the start to the move that is being read.
        self._path: list[_Played] = []
        self._fork: _Played | None = None
        self._waiting = self.comments
        self._foul: tuple[str, IllegalMove] | None = None
        self._end: Ending | None = None

    @property
    def plies(self) -> int:
        return len(self._path) + bool(self._foul)

    def play(self, text: str, time: str | None = None) -> None:
        self._keep_illegal_move()
        if self._game is None:
            self._add(self._as_usi(text, "it follows an illegal move"), time, None)
            return
        try:
            after = self._game.move(text)
        except IllegalMove as error:
            self._foul = text, error
        else:
            last = after.last()
            self._add(last.move if last and last.move else text, time, after)

    def _add(self, move: str, time: str | None, after: GameBase | None) -> None:
        draft = Draft(move)
        if time:
            draft.comments.append(time)
        anchor, depth = draft, self._path[-1].depth if self._line else 0
        if self._fork and not self._line:
            anchor, depth = (
                self._fork.anchor,
                self._fork.depth + (self._fork.anchor is self._fork.draft),
            )
            check_depth(depth)
            anchor.variations.append(self._line)
            draft.preface = self._waiting
        self._line.append(draft)
        self._path.append(_Played(draft, self._game, anchor, depth))
        self._game = after

    def play_lion(self, first: str, second: str, time: str | None) -> None:
        """Each of its two steps is a line that names the target and then the origin."""
        cells = _LION_CELL.findall(first)[::-1] + _LION_CELL.findall(second)[:1]
        if first.startswith(("同", "仝")) and self._path:
            last = re.findall(r"(\d+)([a-l])", self._path[-1].draft.move)[-1:]
            cells[1:1] = [(file, str(ord(rank) - 96)) for file, rank in last]
        if len(cells) != 3:
            raise self._refusal(first, "a lion's two steps name three cells")
        self.play("".join(_cell(*cell) for cell in cells), time)

    def say(self, text: str) -> None:
        (self._path[-1].draft.comments if self._line else self._waiting).append(text)

    def end(self, word: str) -> None:
        self._end = ENDINGS[word]

    def sum_up(self, text: str) -> None:
        """Read the closing line: `まで41手で先手の勝ち`."""
        if won := _WINNER.search(text):
            mover = (self._first + self.plies) % 2
            fate = 1 if (SIDES[won[1]] == mover) == (won[2] == "勝") else -1
            reasons = [reason for mark, reason in _REASONS.items() if mark in text]
            stated = self._end.reason if self._end and self._end.fate else "resignation"
            self._end = Ending((*reasons, stated)[0], fate)
        elif self._end is None:
            words = [word for word in ENDINGS if word in text] + ["詰み"] * ("詰" in text)
            self._end = ENDINGS[words[0]] if words else None

    def branch(self, ply: int) -> None:
        """Begin a variation whose first move is this ply of the latest line."""
        self._close()
        if not 0 < ply <= len(self._path) + 1 or not self._path:
            raise BadRecord(f"a variation begins at ply {ply}, which its line does not reach")
        goes_on = ply > len(self._path)
        self._fork = fork = self._path[ply - 1 - goes_on]
        del self._path[ply - 1 - goes_on :]
        self._game, self._line, self._waiting = fork.before, [], []
        # An ending cannot be varied, so the variation begins with the move before it.
        if goes_on:
            self.play(fork.draft.move)

    def finish(self) -> list[Turn | Forfeit]:
        self._close()
        return finished(self._main)

    def _close(self) -> None:
        end = self._end
        if self._foul and end and end.reason == FOUL:
            self.say(f"[%foul {self._foul[0]}]")
            self._foul, end = None, Ending(FOUL, -1)
        self._keep_illegal_move()
        if self._line is self._main:
            self.ending, self.result = end, end and end.result((self._first + self.plies) % 2)
        elif end and end != ENDINGS["中断"]:
            self.say(f"[%ending {next((w for w, e in ENDINGS.items() if e == end), '中断')}]")
        if self._fork and not self._line:
            said = (text for text in self._waiting if not text.startswith("[%ending"))
            self._fork.anchor.comments += said
            self._path.append(self._fork)
        self._end = None

    def _keep_illegal_move(self) -> None:
        """One that can be read stays in the record, as in any format, for the replay to refuse."""
        if self._foul:
            (text, error), self._foul = self._foul, None
            if error.code == "unreadable_move":
                raise self._refusal(text, error.message)
            self._add(self._as_usi(text, error.message), None, None)

    def _as_usi(self, text: str, otherwise: str) -> str:
        if not (self._is_shogi and (move := _IN_FULL.fullmatch(text))):
            raise self._refusal(text, otherwise)
        file, rank, held, sign, origin = move.groups("")
        target = _cell(file, rank) if file else self._path[-1].draft.move[2:4]
        return (_cell(*origin) if origin else _HELD[held] + "*") + target + "+" * len(sign)

    def _refusal(self, text: str, reason: str) -> BadRecord:
        ply = len(self._path) + 1
        where = "" if self._line is self._main else f"variation at ply {ply - len(self._line)}, "
        return BadRecord(f"{where}ply {ply} ({text:.30}): {reason}")
