"""Puts a definition's keys together, in the order in which they depend on each other."""

import re

from boardkit.errors import InvalidDefinition
from fairykit.files import fitting, games, rules
from fairykit.files.boards import board_from, names_a_game
from fairykit.files.checking import at
from fairykit.files.limits import Limits
from fairykit.files.men import add_men
from fairykit.files.mixing import Mix
from fairykit.play.spec import Spec
from heterodox.protocol import Json


def _base(keys: Json) -> Spec:
    if "base" not in keys:
        if "options" in keys:
            raise InvalidDefinition("options: these are the base's, so name a base")
        return games.ORTHODOX
    with at("base"):
        base = games.variant_named(keys["base"])
    with at("options"):
        return base.referee(keys.get("options")).spec


def mixed(keys: Json, limits: Limits | None) -> Mix:
    """All but the array."""
    base = _base(keys)
    mix = Mix(base, own_array="array" in keys)
    with at("without"):
        without = keys.get("without", [])
        for name in [without] if isinstance(without, str) else without:
            rules.drop_rule(mix, name)
    with at("board"):
        board = keys.get("board")
        if names_a_game(board):
            mix.borrow_board(games.spec_of(keys["board"]))
        elif board is not None:
            mix.set_board(board_from(board, base.board))
    with at("rules"):
        for count, (name, settings) in enumerate(rules.listed(keys.get("rules", [])), 1):
            if limits:
                limits.hold("rules", count, "rules")
            rules.add_rule(mix, name, settings)
    _seat(mix, keys)
    add_men(mix, keys.get("pieces", {}))
    if limits:
        limits.hold("cells", len(mix.frame.board.cells), "cells")
        limits.hold("kinds", len(mix.men), "kinds of piece")
    with at("castling"):
        if "castling" in keys:
            fitting.set_castling(mix, keys["castling"])
        fitting.fit_castling(mix)
    with at("promotion"):
        fitting.fit_promotion(mix)
        if "promotion" in keys:
            fitting.set_promotion(mix, keys["promotion"])
        fitting.check_promotion(mix)
    fitting.complete(mix, with_hand="hand" in keys)
    if not keys.keys() & {"board", "pieces", "hand", "promotion", "rules", "without"}:
        # What the base knows of dead positions holds while its board, men and goal do.
        mix.rules |= {rule.name: rule for rule in base.rules if rule.automatic_draw}
    return mix


def _seat(mix: Mix, keys: Json) -> None:
    sides = tuple(keys.get("sides", mix.frame.seats))
    colours = tuple(keys.get("colours", mix.frame.colours))
    count = len(mix.frame.seats)
    initials = [side[:1].lower() for side in sides]
    if len(sides) != count or not all(re.fullmatch(r"[A-Za-z][\w ]{0,19}", side) for side in sides):
        raise InvalidDefinition(f"sides: give {count} names of up to 20 letters")
    if len(set(initials if count > 2 else map(str.lower, sides))) < count:
        raise InvalidDefinition("sides: names must differ, and among three or four their initials")
    if len(colours) < count or not all(re.fullmatch("#[0-9a-fA-F]{6}", each) for each in colours):
        raise InvalidDefinition(f'colours: give {count}, each as "#rrggbb"')
    mix.frame = mix.frame._replace(seats=sides, colours=colours)
