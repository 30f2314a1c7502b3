"""One game of a PGN file, as far as its tokens have been read."""

import re

from attrs import Factory, define

from heterodox.records import NULL_MOVE, BadRecord, Forfeit, check_depth
from heterodox_site.records.drafts import Draft
from heterodox_site.records.pgn_tokens import glyph, is_annotation, plain_dashes, unescape

_COMMAND = re.compile(r"\[%(seat|forfeit) (\d{1,3}) ?([^\[\]]*)\]")
_LONGEST_TURN = 4000
_NULL_MOVES = (NULL_MOVE, "Z0", "0000", "@@@@")


@define
class _Line:
    entries: list[Draft | Forfeit] = Factory(list)
    #: The turn to which notes belong, and until there is one the comments that wait for it.
    last: Draft | None = None
    preface: list[str] = Factory(list)


@define
class Reading:
    #: Where it begins in the text.
    start: int
    #: By name in lower case: the name as it was written, and the value.
    tags: dict[str, tuple[str, str]] = Factory(dict)
    #: The main line, and the variations that are open.
    lines: list[_Line] = Factory(lambda: [_Line()])
    result: str | None = None
    problem: str | None = None
    #: Whether the main line has had a move number, and one other than 1.
    is_numbered: bool = False
    is_under_way: bool = False
    bughouse: bool = False
    _board: str = ""
    _seat: int | None = None

    @property
    def entries(self) -> list[Draft | Forfeit]:
        return self.lines[0].entries

    def take(self, kind: str, token: re.Match[str]) -> None:
        text = token[kind]
        match kind:
            case "plain":
                self.add(text)
            case "numbered":
                self._count(first=False)
                self.add(text)
            case "number":
                self._take_number(token)
            case "move":
                self._take_word(plain_dashes(text))
            case "tag":
                self.tags[token["name"].lower()] = token["name"], unescape(token["value"])
            case "comment" | "remark":
                self._take_comment(text[1:].removesuffix("}" * (kind == "comment")))
            case "glyph":
                self._take_sign(text)
            case "quoted":
                self._add(unescape(text[1:-1]))
            case "result" if len(self.lines) == 1:
                self.result = text
            case "result":
                self._take_comment(text)
            case "open":
                self._open()
            case "close":
                self._close()
            case "unclosed":
                self.fail("a comment is never closed")
            case "broken_tag":
                self.fail(f"the tag {text!r:.60} cannot be read")

    def add(self, move: str) -> None:
        self._add(self._board + move)

    def fail(self, reason: str) -> None:
        self.problem = self.problem or f"ply {len(self.entries) + 1}: {reason}"

    def _take_number(self, token: re.Match[str]) -> None:
        self._board = f"{token['board'].upper()}:" if token["board"] else ""
        self.bughouse = self.bughouse or bool(self._board)
        if token["number"] != token["count"]:
            self._count(first=token["count"] == "1")

    def _count(self, *, first: bool) -> None:
        if len(self.lines) == 1:
            self.is_numbered, self.is_under_way = True, self.is_under_way or not first

    def _take_word(self, word: str) -> None:
        move = word.rstrip("!?")
        if word in _NULL_MOVES and len(self.lines) > 1:
            self._add(NULL_MOVE)
        elif word in _NULL_MOVES:
            self.fail(f"{word} is a null move, and a player may not pass")
        elif self.entries and word != "0-0" and word == self.tags.get("result", ("", ""))[1]:
            self.result = word
        elif is_annotation(word):
            self._take_sign(word)
        else:
            self.add(move)
            if move != word:
                self._take_sign(word[len(move) :])

    def _take_sign(self, sign: str) -> None:
        last, number = self.lines[-1].last, glyph(sign)
        if last and number is not None:
            last.glyphs.append(number)
        else:
            self._take_comment(sign)

    def _take_comment(self, text: str) -> None:
        line = self.lines[-1]
        for command, seat, reason in (commands := _COMMAND.findall(text)):
            if command == "seat":
                self._seat = int(seat)
            else:
                line.entries.append(Forfeit(int(seat), reason))
        text = _COMMAND.sub("", text) if commands else text
        # One space inside either brace is only layout.
        if (text := text.removeprefix(" ").removesuffix(" ")).strip():
            (line.last.comments if line.last else line.preface).append(text)

    def _add(self, move: str) -> None:
        line = self.lines[-1]
        if not (line.last and line.last.move.endswith(",")):
            line.last = Draft(move, self._seat)
            line.entries.append(line.last)
        elif len(line.last.move) > _LONGEST_TURN:
            self.fail(f"a turn has at most {_LONGEST_TURN} characters")
        else:
            line.last.move += move
        self._seat = None

    def _open(self) -> None:
        try:
            check_depth(len(self.lines))
        except BadRecord as error:
            self.fail(error.message)
        self.lines.append(_Line())

    def _close(self) -> None:
        if len(self.lines) == 1:
            self.fail("a variation is closed that was never opened")
            return
        closed, outer = self.lines.pop(), self.lines[-1]
        first = next((each for each in closed.entries if isinstance(each, Draft)), None)
        if first is None:
            (outer.last.comments if outer.last else outer.preface).extend(closed.preface)
        elif outer.last is None:
            self.fail("a variation comes before the move that it would replace")
        elif not self.problem:
            first.preface = closed.preface
            outer.last.variations.append(closed.entries)
