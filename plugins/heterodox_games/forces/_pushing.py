"""Dynamo's moves: pushing, pulling and leaving the board."""

import re
from collections import Counter
from collections.abc import Iterator

from boardkit.lazy import Lazy
from fairykit import Button, Piece, Position, Step
from fairykit.core.movement import Cells
from fairykit.core.pieces import Clicks
from fairykit.notation.explain import man_on
from fairykit.rules.promotion import Promotion
from fairykit.rules.two_men import MovesTwoMen, TwoManStep
from fairykit.rules.unmoved_men import UnmovedMen
from heterodox import spend
from heterodox_games.forces._tracks import Action, Track, ejections, tracks_of

OFF = Button.labelled("off", "Off the board")
#: Where two men can leave together over either edge, this ends the text of the pull.
_BY_PULL = "=pull"
#: By the number of clicks made.
_PROMPTS = {
    1: "Choose where it goes, or a piece to push or pull.",
    2: "Choose where the other piece goes.",
    3: "Choose where your own piece ends. Its own cell keeps it there.",
}
#: A man and its cell.
Placed = tuple[Piece, int]


class PushAndPull(MovesTwoMen):
    """Men force each other off the board instead of capturing, and that threat is check."""

    name = "push-and-pull"
    syntax = "e2e4&e7e3"
    # Men that force each other make no ordinary moves or captures.
    needs = ("plain-moves",)
    voids = ("en-passant", "no-back-pawns", "material")
    order = UnmovedMen.order + 1

    def bind(self) -> None:
        self.tracks: Lazy[Placed, tuple[Track, ...]] = Lazy(lambda man: tracks_of(*man))
        self.ejections: Lazy[Placed, dict[int, list[Cells]]] = Lazy(
            lambda man: ejections(self.tracks[man])
        )
        self.promotion = self.referee.rulebook.find(Promotion)
        self.unmoved = self.referee.rulebook.find(UnmovedMen)

    def equip(self, piece: Piece) -> None:
        piece.prey = frozenset()

    # Steps

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        cells = position.cells
        for cell in position.men(position.seat):
            if origin in (None, cell):
                tracks = self.tracks[position[cell], cell]
                if any(each.exits and not any(cells[c] for c in each.ahead) for each in tracks):
                    yield self._exit(position[cell], cell)
                for action, ways in self.actions(position, cell).items():
                    for step in self.steps_for(position, cell, action):
                        yield step
                        if ways > 1 and step.target is None:
                            yield step.but(text=step.text + _BY_PULL, san=step.san + _BY_PULL)

    def actions(self, position: Position, origin: int) -> Counter[Action]:
        piece, cells = position[origin], position.cells
        found = Counter(
            action
            for track in self.tracks[piece, origin]
            for action in track.actions(cells, piece.owner)
        )
        spend(len(found) // 4)
        return found

    def _exit(self, piece: Piece, cell: int) -> Step:
        name, letter = self.board.names[cell], piece.kind.letter
        edits, clicks = ((cell, None),), (cell, OFF)
        san, aliases = f"{letter}{name}-off", (f"{letter}off",)
        return Step(
            f"{name}off", piece, cell, None, edits, clicks, (cell,), "off", san=san, aliases=aliases
        )

    def steps_for(self, position: Position, origin: int, action: Action) -> Iterator[Step]:
        """An action as one step, or as one for each choice of promotion."""
        far, landing, stop = action
        man, other = position[origin], position[far]
        for arrival in self._arrivals(man, stop):
            for other_arrival in self._arrivals(other, landing):
                own_text, own_san = self._spell(man, origin, stop, arrival)
                other_text, other_san = self._spell(other, far, landing, other_arrival)
                edits: list[tuple[int, Piece | None]] = [(far, None)]
                if stop != origin:
                    edits.append((origin, None))
                    edits += [] if stop is None else [(stop, arrival)]
                edits += [] if landing is None else [(landing, other_arrival)]
                clicks = [OFF if cell is None else cell for cell in (origin, far, landing, stop)]
                for old, new in ((man, arrival), (other, other_arrival)):
                    if new is not old:
                        clicks.append(Button.choosing(new, f"={new.kind.letter}", "Promote to"))
                yield TwoManStep(
                    f"{own_text}&{other_text}",
                    man,
                    origin,
                    stop,
                    tuple(edits),
                    tuple(clicks),
                    (far,) * (landing is None) + (origin,) * (stop is None),
                    self.name,
                    san=f"{own_san}&{other_san}",
                    aliases=(f"{self.board.names[origin]}&{other_text}",) if stop == origin else (),
                    other_origin=far,
                    other_target=landing,
                )

    def _arrivals(self, piece: Piece, cell: int | None) -> tuple[Piece, ...]:
        promotion = self.promotion
        if piece.kind.pawn and promotion and cell in promotion.must[piece.facing]:
            assert cell is not None
            return tuple(promotion.offered(piece, cell))
        return (piece,)

    def _spell(self, man: Piece, origin: int, end: int | None, arrival: Piece) -> tuple[str, str]:
        """One man's part of the canonical text and of the SAN."""
        start, to = self.board.names[origin], "off" if end is None else self.board.names[end]
        letter = "" if man.kind.pawn else man.kind.letter
        text, san = start + to, f"{letter}{start}" if end == origin else f"{letter}{start}-{to}"
        if arrival is man:
            return text, san
        new = arrival.kind.letter
        return text + (new.lower() if len(new) == 1 else f"={new}"), f"{san}={new}"

    def record(self, before: Position, step: Step, after: Position) -> None:
        super().record(before, step, after)
        if self.unmoved and isinstance(step, TwoManStep) and step.other_target is not None:
            home = self.unmoved.home_of(before, step.other_origin)
            self.unmoved.carry(after, step.other_target, home)

    # Check

    def ejector(self, position: Position, seat: int) -> int | None:
        """The cell of an enemy that could force the seat's king off the board."""
        cells = position.cells
        for king in position.royals(seat):
            for enemy in self.referee.enemies(position, seat):
                for line in self.ejections[position[enemy], enemy].get(king, ()):
                    if not any(map(cells.__getitem__, line)):
                        return enemy
        return None

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return self.ejector(position, seat) is not None

    def explain_check(self, position: Position, seat: int) -> str | None:
        if (enemy := self.ejector(position, seat)) is None:
            return None
        return f"{man_on(self.referee, position, enemy)}, which could force your king off the board"

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.tag != self.name:
            return None
        if self.referee.in_check(position, position.seat):
            return "you are in check, which cannot be answered by a push or a pull"
        if any(position[cell].royal for cell in step.victims):
            return "a king cannot leave the board"
        return None

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if not isinstance(step, TwoManStep) or not (king := before[step.other_origin]).royal:
            return None
        assert step.origin is not None and step.other_target is not None
        start, end, names = step.other_origin, step.other_target, self.board.names
        if self.referee.in_check(after, king.owner):
            return f"a king cannot be forced into check, as it would be on {names[end]}"
        for cell in self._crossed(before[step.origin], step.origin, start, end):
            spend()
            probe = before.edited(((step.origin, None), (start, None), (cell, king)))
            if self.referee.in_check(probe, king.owner):
                return f"a king cannot be forced through check, as it would be on {names[cell]}"
        return None

    def _crossed(self, piece: Piece, origin: int, start: int, end: int) -> tuple[int, ...]:
        lines = ((*reversed(t.behind), origin, *t.ahead) for t in self.tracks[piece, origin])
        line = next(line for line in lines if start in line and end in line)
        near, far = sorted((line.index(start), line.index(end)))
        return line[near + 1 : far]

    # Talking to players

    def explain(self, position: Position, text: str) -> str | None:
        own, joined, other = text.partition("&")
        origin, far = self._first_cell(own), self._first_cell(other)
        if origin is None or origin not in position.men(position.seat):
            return None
        man = man_on(self.referee, position, origin)
        if not joined:
            if not own.endswith("off"):
                return None
            if position[origin].royal or position[origin].kind.pawn:
                return f"a {position[origin].kind.name} cannot leave the board by itself"
            return f"{man} has no clear way off the board"
        if far is None or position.cells[far] is None:
            return "after & comes the cell of the man to push or pull, and then where it goes"
        target = man_on(self.referee, position, far)
        ways = [
            step.text
            for action in self.actions(position, origin)
            if action[0] == far
            for step in self.steps_for(position, origin, action)
        ]
        if not ways:
            return f"{man} can neither push nor pull {target}"
        if choices := [way for way in ways if re.sub("(?<=[0-9])[a-z](?=&|$)", "", way) == text]:
            return f"the pawn needs a promotion: {', '.join(choices)}"
        return f"{man} cannot move {target} like that; one way is {ways[0]}"

    def _first_cell(self, text: str) -> int | None:
        found = re.search(r"[a-z][0-9]+", text)
        return self.board.index.get(found[0]) if found else None

    def describe_man(self, piece: Piece) -> str:
        if piece.kind.pawn:
            return "It pushes a friend straight ahead, or an enemy diagonally forward."
        return "Along the same lines it pushes or pulls a man of either side, even off the board."

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        return _PROMPTS.get(len(selection))
