"""Pieces that are made from others: riders, hoppers, hybrids, and those with a trait."""

from collections.abc import Callable

from boardkit.drawing.glyphs import Layers, Look, badge, placed
from boardkit.errors import InvalidDefinition
from fairykit.core.betza import betza
from fairykit.core.movement import Term
from fairykit.library.changing import Absorbing, Absorbs, Kamikaze, Sacrifice
from fairykit.library.entry import Entry, listed
from fairykit.library.listing import POWERED
from fairykit.library.powers import Power
from fairykit.rule import Rule
from fairykit.rules.neutral_men import neutral


def rider(leaper: Entry) -> Entry:
    terms = betza(leaper.betza or "")
    if not terms or leaper.kind.pawn or any(term.most != 1 or term.manner for term in terms):
        raise InvalidDefinition(f"only a leaper has a rider, and the {leaper.id} is not one")
    moves = "".join(f"{term.spelling}0" for term in terms)
    description = f"Repeats any one leap of the {leaper.kind.name} in a straight line."
    return listed(f"{leaper.id}-rider", f"{leaper.letter}RD", moves, description)


def _rides(base: Entry, modifier: str, what: str) -> str:
    terms = betza(base.betza or "")
    if not terms or any(term.most is not None or term.manner or term.lame for term in terms):
        raise InvalidDefinition(f"only a plain rider has {what}, and the {base.id} is not one")
    return "".join(modifier + term.spelling for term in terms)


def ski(base: Entry) -> Entry:
    description = f"A {base.kind.name} that leaps the first cell of its slide."
    return listed(
        f"ski-{base.id}", f"SK{base.letter}", _rides(base, "j", "a ski form"), description
    )


def _half(base: Entry, modifier: str) -> str:
    """The piece's Betza string, kept to one purpose or one sense."""
    terms = betza(base.betza or "")
    if not terms or not all(t.quiet and t.captures and t.directions is None for t in terms):
        raise InvalidDefinition(f"the {base.id} cannot be half of a piece: its moves are not plain")
    return "".join(
        modifier + "h" * (modifier in "fb" and _is_oblique(term)) + term.spelling for term in terms
    )


def _is_oblique(term: Term) -> bool:
    return not isinstance(term.atom, str) and 0 < min(term.atom) < max(term.atom)


def mover_capturer(mover: Entry, capturer: Entry) -> Entry:
    return listed(
        f"{mover.id}-mover-{capturer.id}-capturer",
        f"{mover.letter}X{capturer.letter}",
        _half(mover, "m") + _half(capturer, "c"),
        f"Moves as a {mover.kind.name}, but captures as a {capturer.kind.name}.",
    )


def forward_back(forward: Entry, back: Entry) -> Entry:
    return listed(
        f"{forward.id}-forward-{back.id}-back",
        f"{forward.letter}Y{back.letter}",
        _half(forward, "f") + _half(back, "b"),
        f"Goes forward as a {forward.kind.name}, and backward as a {back.kind.name}.",
    )


def hopper(base: Entry) -> Entry:
    moves = _rides(base, "g", "a hopper")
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


def _neutral(base: Entry) -> Entry:
    kind = neutral(base.kind)._replace(letter=f"NT{base.letter}", name=f"neutral {base.kind.name}")
    description = f"{base.description[:-1]}; either side may move or capture it."
    return Entry(f"neutral-{base.id}", (), None, description, kind)


TRAITS = {
    "kamikaze": _trait(
        "kamikaze", "KZ", Kamikaze(), (Sacrifice(),), "it leaves the board when it captures"
    ),
    "absorber": _trait(
        "absorber", "AB", Absorbs(), (*POWERED, Absorbing()), "it gains its victims' moves for good"
    ),
    "neutral": _neutral,
}
