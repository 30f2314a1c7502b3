"""A record's tree while it is being read, when notes still come after their turns."""

from functools import lru_cache

from attrs import Factory, define

from heterodox.records import Forfeit, Turn

#: Most turns of most files are among a few thousand.
_bare = lru_cache(maxsize=4096)(Turn)


@define
class Draft:
    move: str
    seat: int | None = None
    preface: list[str] = Factory(list)
    comments: list[str] = Factory(list)
    glyphs: list[int] = Factory(list)
    variations: "list[list[Draft | Forfeit]]" = Factory(list)

    def turn(self) -> Turn:
        if not (self.comments or self.glyphs or self.variations or self.preface):
            return _bare(self.seat, self.move) if len(self.move) < 9 else Turn(self.seat, self.move)
        return Turn(
            self.seat,
            self.move,
            preface=tuple(self.preface),
            comments=tuple(self.comments),
            glyphs=tuple(self.glyphs),
            variations=tuple(tuple(finished(line)) for line in self.variations if line),
        )


def finished(line: list[Draft | Forfeit]) -> list[Turn | Forfeit]:
    return [entry.turn() if isinstance(entry, Draft) else entry for entry in line]
