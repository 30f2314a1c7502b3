"""The `pieces` key: men by library name, by Betza string or from another game."""

import re
from collections.abc import Iterator
from copy import copy
from typing import Any

from boardkit.drawing.glyphs import Glyph, disc, inverted, pair
from boardkit.errors import InvalidDefinition
from fairykit.core.betza import betza
from fairykit.core.board import square_vectors
from fairykit.core.movement import Term
from fairykit.core.pieces import Kind
from fairykit.files import games
from fairykit.files.checking import at, slug, typed, unknown
from fairykit.files.keys import PIECE_KEYS, checked
from fairykit.files.mixing import Mix
from fairykit.men.compounds import AMAZON, ARCHBISHOP, CHANCELLOR
from fairykit.men.figures import FIGURES, counter
from fairykit.men.orthodox import ORTHODOX_MEN
from fairykit.men.tiles import LATIN, block, wedge
from fairykit.rules.neutral_men import neutral
from heterodox.protocol import Json

LONGEST_NAME = 40
_LETTER = re.compile(r"\+?[A-Za-z]{1,4}")
_TILE = re.compile("(tile|block|counter) (.{1,4})")
_COMMON = {kind.name: kind for kind in (*ORTHODOX_MEN, ARCHBISHOP, CHANCELLOR, AMAZON)}
_WORD = re.compile(r"[^\W\d]?[^A-Z(]*(?: [^(]*)?")


def add_men(mix: Mix, table: Json) -> None:
    for key, value in table.items():
        with at(f"pieces.{key}"):
            letter = _letter(str(key), mix)
            if letter != key and letter in table:
                raise InvalidDefinition(f"{letter} is given twice; one entry serves both sides")
            if value is not False:
                kind = _kind(letter, typed(value, str | Json), former := mix.men.get(letter))
                _bring_rules(mix, letter, value if isinstance(value, str) else value.get("moves"))
                mix.men[letter] = kind
                if former is None or _powers(kind) != _powers(former):
                    _fit_rules(mix, kind)
            elif not mix.men.pop(letter, None):
                raise unknown("piece", letter, mix.men)
            elif f"+{letter}" not in table:
                mix.men.pop(f"+{letter}", None)
    if any(
        isinstance(each, dict) and _TILE.fullmatch(each.get("glyph", "")) for each in table.values()
    ):
        mix.frame = mix.frame._replace(displays=tuple(dict.fromkeys((*mix.frame.displays, LATIN))))


def _powers(kind: Kind) -> tuple[object, ...]:
    return kind.moves, kind.royal, kind.pawn


def _fit_rules(mix: Mix, kind: Kind) -> None:
    """What the rules took for granted about a man no longer holds once it has other powers."""
    if kind.pawn:
        # It might go back, to its first rank or to a position that has arisen before.
        mix.shed("no-back-pawns")
        if repetition := copy(mix.rules.get("repetition")):
            repetition.undoes_progress = True
            mix.rules[repetition.name] = repetition
    for rule in mix.rules.values():
        for brought in rule.brings:
            if brought.letter == kind.letter and _powers(brought) != _powers(kind):
                raise InvalidDefinition(
                    f"the {brought.name} has its powers from the rule {rule.name}, so only its "
                    "name, glyph and value can change"
                )


def _bring_rules(mix: Mix, letter: str, moves: str | None) -> None:
    """Another game's man comes with the rule that gives it its powers, which knows its letter."""
    if moves and ":" in moves:
        lent = kind_named(moves)
        for rule in games.parts_of(moves.rpartition(":")[0]).rules:
            if lent.letter in (kind.letter for kind in rule.brings):
                if letter != lent.letter:
                    raise InvalidDefinition(f"the {lent.name} must have the letter {lent.letter}")
                mix.men.pop(letter, None)
                mix.add(rule)


def _letter(key: str, mix: Mix) -> str:
    if key in mix.men:
        return key
    if not _LETTER.fullmatch(key) or (len(key) > 2 and not key.isupper()):
        raise InvalidDefinition(
            'a piece goes under its letter, as in N = "nightrider"; '
            "a key at the top of the file must come before [pieces]"
        )
    return key.upper()


def _kind(letter: str, value: Any, former: Kind | None) -> Kind:
    entry: Json = {"moves": value} if isinstance(value, str) else value
    if "betza" in entry:
        raise InvalidDefinition("there is no key 'betza'; did you mean 'moves'?")
    entry = checked(entry, PIECE_KEYS)
    if "moves" in entry:
        kind = _moving(entry.pop("moves").strip(), letter)
        if former:
            kind = kind._replace(royal=kind.royal or former.royal, pawn=kind.pawn or former.pawn)
    elif former:
        kind = former
    else:
        raise InvalidDefinition("a new piece needs `moves`: a piece's name or a Betza string")
    if "glyph" in entry:
        with at("glyph"):
            entry["glyph"] = _glyph(entry["glyph"].strip(), kind)
    if len(entry.get("name", "")) > LONGEST_NAME:
        raise InvalidDefinition(f"name: this must be at most {LONGEST_NAME} characters")
    if not 0 <= entry.get("value", 0) <= 1000:
        raise InvalidDefinition("value: this must be from 0 to 1000 pawns")
    is_neutral = entry.pop("neutral", kind.shared)
    if kind.shared and not is_neutral:
        raise InvalidDefinition(f"neutral: the {kind.name} is always neutral")
    kind = kind._replace(**entry)
    if kind.shared and kind.royal:
        raise InvalidDefinition("a royal piece cannot be neutral")
    return neutral(kind) if is_neutral and not kind.shared else kind


def _moving(text: str, letter: str) -> Kind:
    if not text:
        raise InvalidDefinition("give a piece's name or a Betza string")
    if text == "immobile":
        return Kind(letter, "immobile man")
    if ":" not in text:
        try:
            betza(text)
        except InvalidDefinition:
            if not _WORD.fullmatch(text):
                raise
        else:
            return Kind(letter, text[:LONGEST_NAME], text)
    return kind_named(text, letter)


def kind_named(name: str, letter: str | None = None) -> Kind:
    game, colon, wanted = (part.strip() for part in name.rpartition(":"))
    if colon:
        army = games.parts_of(game).army
        kinds = {slug(kind.name): kind for kind in reversed(army)}
        found = next((k for k in army if k.letter == wanted), None) or kinds.get(slug(wanted))
        if found is None:
            raise unknown(f"piece of {game} called", wanted, reversed(kinds))
        return found._replace(letter=letter or found.letter, aliases=())
    if letter and name in _COMMON:
        return _COMMON[name]._replace(letter=letter)
    from fairykit import library  # Most definitions do without its hundreds of entries.

    try:
        return library.piece(name, letter)
    except InvalidDefinition as error:
        if lent := dict(_lent_names()).get(slug(name)):
            message = f"the library has no piece {name!r:.60}; did you mean {lent!r}?"
            raise InvalidDefinition(message) from None
        raise error from None


def _lent_names() -> Iterator[tuple[str, str]]:
    for game, spec in games.every_spec():
        yield from ((slug(kind.name), f"{game}:{slug(kind.name)}") for kind in spec.army)


def _glyph(text: str, kind: Kind) -> Glyph:
    """One or two characters on a disc or a tile, a named piece's figure, or two joined by `+`."""
    if not text.isprintable() or not text:
        raise InvalidDefinition("give a piece's name, or one or two characters for a disc")
    if len(text) <= 2:
        return disc(text)
    if tile := _TILE.fullmatch(text):
        if tile[1] == "tile":
            return wedge(kind.letter, tile[2])
        if tile[1] == "counter":
            return counter(kind.letter, tile[2])
        return block(kind.letter, tile[2], _steps(kind))
    left, plus, right = text.partition("+")
    if plus and not left.endswith(":"):
        return pair(_figure(left.strip()), _figure(right.strip()))
    return _figure(text)


def _steps(kind: Kind) -> set[tuple[int, ...]]:
    """The neighbouring cells of a square board to which it has a move."""
    terms = (each for each in kind.movements if isinstance(each, Term))
    ways = (way for term in terms for way in term.directions or square_vectors(term.atom))
    return {way for way in ways if max(map(abs, way)) == 1}


def _figure(text: str) -> Glyph:
    name = text.removeprefix("inverted ")
    if (glyph := FIGURES.get(name)) is None:
        kind = _COMMON.get(name) or kind_named(name)
        glyph = kind.glyph or disc(kind.letter)
    return glyph if name == text else inverted(glyph)
