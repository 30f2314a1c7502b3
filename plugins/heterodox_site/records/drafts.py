"""A record's tree while it is being read, when notes still come after their turns."""

from functools import cached_property, lru_cache

from heterodox.records import Forfeit, Turn

#: Most turns of most files are among a few thousand.
_bare = lru_cache(maxsize=4096)(Turn)
_NOTES = frozenset(("preface", "comments", "glyphs", "variations"))


class Draft:
    """Most turns have no notes, so each list is made only when it is asked for."""

    def __init__(self, move: str, seat: int | None = None) -> None:
        self.move, self.seat = move, seat

    @cached_property
    def preface(self) -> list[str]:
        return []

    @cached_property
    def comments(self) -> list[str]:
        return []

    @cached_property
    def glyphs(self) -> list[int]:
        return []

    @cached_property
    def variations(self) -> "list[list[Draft | Forfeit]]":
        return []

    def turn(self) -> Turn:
        if _NOTES.isdisjoint(notes := vars(self)):
            return _bare(self.seat, self.move) if len(self.move) < 9 else Turn(self.seat, self.move)
        return Turn(
            self.seat,
            self.move,
            preface=tuple(notes.get("preface", ())),
            comments=tuple(notes.get("comments", ())),
            glyphs=tuple(notes.get("glyphs", ())),
            variations=tuple(tuple(finished(line)) for line in notes.get("variations", ()) if line),
        )


def finished(line: list[Draft | Forfeit]) -> list[Turn | Forfeit]:
    return [entry.turn() if isinstance(entry, Draft) else entry for entry in line]
