"""Dimension X's spider, cobra and crab: how they move, and what they do to others."""

from collections import Counter
from collections.abc import Iterator

from boardkit.drawing.glyphs import Glyph, Layers, Look, disc
from boardkit.drawing.scene import Scene
from boardkit.lazy import Lazy
from fairykit import Kind, Piece, Position, Rule, Step
from fairykit.core.pieces import Clicks
from heterodox import InvalidPosition
from heterodox_games.levels._dimension_x_board import is_above, is_gate, twin

WEB_COLOUR = "#5b6470"
CRAWL, SURFACE, DIVE, SPIT, PINCH = "crawl", "surface", "dive", "spit", "pinch"


def _token(shape: str, colour: str, letter: str) -> Glyph:
    """A lettered disc in its owner's colour, on a shape and a colour that are the kind's own."""

    def draw(look: Look) -> Layers:
        inner = [layer | {"scale": round(0.7 * layer["scale"], 2)} for layer in disc(letter)(look)]
        return [{"name": shape, "colour": colour, "orientation": "vertical"}, *inner]

    return draw


SPIDER = Kind("S", "spider", "mK", _token("hex-pointy", "#a05ce0", "S"), value=4)
COBRA = Kind("C", "cobra", "mQ2", _token("piece", "#2fae5f", "C"), value=4)
CRAB = Kind("A", "crab", "mK", _token("piece-square", "#f07a2a", "A"), value=3)
CREATURES = (SPIDER, COBRA, CRAB)
_LETTERS = frozenset(kind.letter for kind in CREATURES)
_POWERS = {
    SPIDER.letter: "where it webs the enemies next to it, so that they cannot move",
    COBRA.letter: "where it removes an enemy one or two cells away by spitting",
    CRAB.letter: "where it pinches an enemy next to it back to that man's first rank",
}


def is_creature(man: Piece | None) -> bool:
    return man is not None and man.kind.letter in _LETTERS


class Creatures(Rule):
    """Below, creatures only move. Above they cannot, but they web, spit and pinch."""

    name = "creatures"
    # Creatures and chessmen must each keep to their own board.
    needs = ("plain-moves",)
    # A pinch takes a pawn back.
    undoes_progress = True
    voids = ("no-back-pawns",)

    def bind(self) -> None:
        self.around = Lazy(self.board.neighbours)
        self._spiders = [self.army.piece(SPIDER.letter, seat) for seat in range(self.info.seats)]

    def is_webbed(self, position: Position, cell: int) -> bool:
        man = position[cell]
        if not is_above(cell) or man.kind is SPIDER:
            return False
        neighbours = [position.cells[near] for near in self.around[cell]]
        return any(self._spiders[enemy] in neighbours for enemy in self.army.enemies[man.owner])

    def arrivals(self, step: Step) -> tuple[Step]:
        return (step.but(tag=CRAWL) if is_creature(step.piece) else step,)

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        man = position[origin]
        if not is_creature(man):
            return steps
        if is_above(origin):
            steps = list(self._powers(position, origin))
        if is_gate(origin) and position.cells[twin(origin)] is None:
            tag = DIVE if is_above(origin) else SURFACE
            steps = [*steps, Step.moving(man, origin, twin(origin), tag=tag)]
        return steps

    def _powers(self, position: Position, origin: int) -> Iterator[Step]:
        man, cells = position[origin], position.cells
        if man.kind is SPIDER:
            return
        # The cobra spits, and the crab pinches, just as far as it moves below.
        for line in man.placements[origin].lines:
            cell = next((cell for cell in line.cells if cells[cell]), None)
            if cell is None or position[cell].camp not in man.prey:
                continue
            homes = self._homes(position, cell) if man.kind is CRAB else []
            yield from (self._power(position, origin, cell, home) for home in homes or (None,))

    def _homes(self, position: Position, cell: int) -> list[int]:
        """Where a pinched man can be sent."""
        if is_creature(position[cell]) or self.is_webbed(position, cell):
            return []
        row = self.board.home_row(position[cell].facing)
        return [home for home in row if position.cells[home] is None]

    def _power(self, position: Position, origin: int, cell: int, home: int | None) -> Step:
        """A spit or a pinch, which removes the man on a cell unless it has a home to go to."""
        names, man = self.board.names, position[origin]
        effect = f"&{names[cell]}{'off' if home is None else names[home]}"
        step = Step(
            names[origin] + effect,
            man,
            origin,
            cell,
            ((cell, None),),
            (origin, cell),
            tag=SPIT if man.kind is COBRA else PINCH,
            san=man.kind.letter + effect,
            aliases=(names[origin] * 2 + effect,),
        )
        if home is None:
            return step.but(victims=(cell,), san=f"{man.kind.letter}x{names[cell]}")
        return step.but(edits=(*step.edits, (home, position[cell])), clicks=(origin, cell, home))

    def narrow(self, position: Position, step: Step) -> str | None:
        movers = [cell for cell, man in step.edits if man is None] if step.tag == "castling" else []
        for cell in movers or (step.origin,):
            if cell is not None and self.is_webbed(position, cell):
                name = self.board.names[cell]
                return f"the {position[cell].kind.name} on {name} is caught in the spider's web"
        return None

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag in (SPIT, PINCH):
            home, sent = step.edits[-1]
            after.trail += ((step.target, home if sent else None),)
            after.progress |= sent is not None and sent.kind.pawn

    def validate(self, position: Position) -> None:
        for cell, man in enumerate(position.cells):
            if man is None:
                continue
            which = f"the {man.kind.name} on {self.board.names[cell]}"
            if not (is_above(cell) or is_creature(man)):
                raise InvalidPosition(f"{which} cannot leave the chessboard")
            if is_above(cell) and is_creature(man) and not is_gate(cell):
                raise InvalidPosition(f"{which} cannot have surfaced outside the central 6x6")
        for man, count in Counter(position.cells).items():
            if man and count > 1 and is_creature(man):
                owner = self.info.seat_names[man.owner]
                raise InvalidPosition(f"{owner} has more than one {man.kind.name}")

    def explain(self, position: Position, text: str) -> str | None:
        origin = self.board.leading_cell(text)
        if origin not in position.men(position.seat) or origin is None:
            return None
        man, name = position[origin], self.board.names[origin]
        if not is_creature(man):
            return None
        which, rest = f"the {man.kind.name} on {name}", text.removeprefix(name)
        if rest == name.swapcase():
            blocked = f"{which} cannot change boards while {rest} is occupied"
            return blocked if is_gate(origin) else "a creature can only surface in the central 6x6"
        if rest.startswith("&") and not is_above(origin):
            return f"{which} has no power until it surfaces"
        if is_above(origin):
            open_steps = ", ".join(step.text for step in self.reach(position, origin, [])[:8])
            return f"{which} cannot do that; it has {open_steps or 'nothing to do'}"
        return f"{which} cannot move to {rest:.8}" if rest in self.board.index else None

    def show(self, position: Position, scene: Scene) -> None:
        for cell, man in enumerate(position.cells):
            if man and self.is_webbed(position, cell):
                strands = {"colour": WEB_COLOUR, "opacity": 0.55}
                web = [strands | {"name": "cross-orth"}, strands | {"name": "cross-diag"}]
                scene.overlay(cell, "webbed", web)

    def describe_man(self, piece: Piece) -> str:
        power = _POWERS.get(piece.kind.letter)
        return f"That is below. It may come up within the central 6x6, {power}." if power else ""

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        if any(step.tag == PINCH for step in steps) and len(selection) == 2:
            return "Choose where the pinched piece is sent."
        if position.steps and not selection:
            return "Now make your chess move, or act with another creature."
        return None
