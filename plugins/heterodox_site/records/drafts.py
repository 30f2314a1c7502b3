"""A record's tree while it is being read, when notes still come after their turns."""

from attrs import Factory, define

from heterodox.records import Forfeit, Turn


@define
class Draft:
    move: str
    seat: int | None = None
    preface: list[str] = Factory(list)
    comments: list[str] = Factory(list)
    glyphs: list[int] = Factory(list)
    variations: "list[list[Draft | Forfeit]]" = Factory(list)

    def turn(self) -> Turn:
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
