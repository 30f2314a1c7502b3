"""Pieces that are made from others: riders, rider-hoppers, kamikazes and absorbers."""

from collections.abc import Callable

from boardkit.drawing.glyphs import Layers, Look, badge, placed
from boardkit.errors import InvalidDefinition
from fairykit.core.betza import betza
from fairykit.library.changing import Absorbing, Absorbs, Kamikaze, Sacrifice
from fairykit.library.entry import Entry, listed
from fairykit.library.listing import POWERED
from fairykit.library.powers import Power
from fairykit.rule import Rule


def rider(leaper: Entry) -> Entry:
    terms = betza(leaper.betza or "")
    if not terms or leaper.kind.pawn or any(term.most != 1 or term.manner for term in terms):
        raise InvalidDefinition(f"only a leaper has a rider, and the {leaper.id} is not one")
    moves = "".join(f"{term.spelling}0" for term in terms)
    description = f"Repeats any one leap of the {leaper.kind.name} in a straight line."
    return listed(f"{leaper.id}-rider", f"{leaper.letter}RD", moves, description)


def hopper(base: Entry) -> Entry:
    terms = betza(base.betza or "")
    if not terms or any(term.most is not None or term.manner or term.lame for term in terms):
        raise InvalidDefinition(f"only a plain rider has a hopper, and the {base.id} is not one")
    moves = "".join(f"g{term.spelling}" for term in terms)
    description = f"A grasshopper on the lines of the {base.kind.name}."
    return listed(f"{base.id}-hopper", f"{base.letter}HP", moves, description)


def _trait(
    name: str, letters: str, power: Power, rules: tuple[Rule, ...], clause: str
) -> Callable[[Entry], Entry]:
    def with_trait(base: Entry) -> Entry:
        kind, plain = base.kind, base.kind.glyph
        if power in kind.movements or kind.neutral:
            raise InvalidDefinition(f"the {base.id} cannot be made a further {name}")

        def glyph(look: Look) -> Layers:
            assert plain is not None
            # The top corner is for the marks that a man gains in play.
            return plain(look) + placed(badge(letters[0]), 1, 0, 300)

        kind = kind._replace(
            letter=letters + kind.letter,
            name=f"{name} {kind.name}",
            moves=(*kind.movements, power),
            glyph=plain and glyph,
            rules=(*kind.rules, *rules),
        )
        return Entry(f"{name}-{base.id}", (), None, f"{base.description[:-1]}; {clause}.", kind)

    return with_trait


TRAITS = {
    "kamikaze": _trait(
        "kamikaze", "KZ", Kamikaze(), (Sacrifice(),), "it leaves the board when it captures"
    ),
    "absorber": _trait(
        "absorber", "AB", Absorbs(), (*POWERED, Absorbing()), "it gains its victims' moves for good"
    ),
}
