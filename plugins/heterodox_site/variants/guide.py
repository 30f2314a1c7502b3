"""A game's guide: its rules in words, and each piece with a sentence and diagrams."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from boardkit.drawing.lessons import MEANINGS, Diagram, Lesson, portrait, swatch
from boardkit.stones import Stones
from boardkit.stones.teaching import StonesTeacher
from fairykit.files.describe import sheet_of
from fairykit.play.referee import Referee
from fairykit.teaching import Teacher
from heterodox import GameInfo, registry
from heterodox.errors import did_you_mean
from heterodox.protocol import GameBase, Json
from heterodox.refusals import NotFound

#: Turns APRender into the fields that show it.
Shown = Callable[[Json], Json]
MOST_DRAWN = 12


class Teaches(Protocol):
    def lessons(self) -> list[Lesson]: ...
    def diagrams(self, letter: str, work: int) -> list[Diagram]: ...


def referee_of(game: GameBase) -> Referee | None:
    """That of the game, or of the first of its boards, if it is made with the toolkit."""
    found = getattr(getattr(game, "boards", (game,))[0], "referee", None)
    return found if isinstance(found, Referee) else None


def teacher_of(game: GameBase, seat: int, display: str | None) -> Teaches | None:
    if referee := referee_of(game):
        display = display if display in referee.info.displays else None
        return Teacher(referee, seat % referee.info.seats, display)
    return StonesTeacher(game) if isinstance(game, Stones) else None


def pieces(teacher: Teaches, letters: Sequence[str] | None, work: int, shown: Shown) -> list[Json]:
    """Those with these letters; or all, with diagrams for the first few. `work` is for each."""
    lessons = {lesson.letter: lesson for lesson in teacher.lessons()}
    for letter in set(letters or ()) - lessons.keys():
        hint = did_you_mean(letter, lessons)
        raise NotFound("unknown_piece", f"this game has no piece {letter!r:.20}{hint}")
    wanted = list(dict.fromkeys(lessons if letters is None else letters))
    found = {letter: _described(lessons[letter], shown) for letter in wanted}
    for letter in wanted[:MOST_DRAWN]:
        diagrams = teacher.diagrams(letter, work)
        found[letter]["diagrams"] = [show_diagram(each, shown) for each in diagrams]
    return list(found.values())


def _described(lesson: Lesson, shown: Shown) -> Json:
    words = {"letter": lesson.letter, "name": lesson.name, "text": lesson.text}
    return words | {"icon": shown(portrait(lesson.look)), "diagrams": None}


def show_diagram(diagram: Diagram, shown: Shown) -> Json:
    return {"caption": diagram.caption, "marks": diagram.marks, **shown(diagram.render)}


def key(shown: Shown) -> list[Json]:
    return [{"mark": mark, "text": text, **shown(swatch(mark))} for mark, text in MEANINGS.items()]


def rules(game: GameBase, *, spelt_out: bool) -> list[Json]:
    """Its own text and, if that is to be `spelt_out`, its base and the rules in force."""
    own, referee = game.info.rules.split("\n\n"), referee_of(game)
    if not (spelt_out and referee):
        return _sections(("", text) for text in own)
    sheet = sheet_of(referee)
    if own[0] == next(sheet.paragraphs()):  # A definition without a text has these for one.
        own = []
    return _sections([*(("", text) for text in own), *sheet.sections(), *_base(game.info)])


def _base(info: GameInfo) -> Iterator[tuple[str, str]]:
    if info.base:
        base = registry.rules(info.base).info
        yield f"Based on {base.name}", "Its rules hold where those above are silent."
        yield from (("", text) for text in base.rules.split("\n\n"))


def _sections(headed: Iterable[tuple[str, str]]) -> list[Json]:
    return [{"heading": heading, "text": text} for heading, text in headed if text]
