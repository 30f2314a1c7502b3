"""Whatever a game is given, it answers or raises the documented error."""

from contextlib import suppress
from functools import cache

import orjson
import pytest
from hypothesis import strategies as st

import heterodox
from fairykit import InvalidDefinition
from heterodox import Click, IllegalMove, InvalidOptions, InvalidPosition, InvalidState, registry
from heterodox.protocol.playout import random_play, random_turn
from tests.support.fuzzing import effort, fuzz, junk, spoilt_json, spoilt_text

coordinates = st.integers(-2, 20) | st.floats(allow_nan=False, allow_infinity=False)
clicks = st.builds(Click, coordinates, coordinates, spoilt_text("", "wP", "bQ"))


@cache
def turns(game_id, plies):
    """Each turn of a random game: the game before it, the seat, and two spellings."""
    game, found = heterodox.start(game_id, seed=0), []
    for seat, text, after in random_play(game, heterodox.Sampler(0), plies):
        found.append((game, seat, (text, after.last().san)))
        game = after
    return found


def use(game):
    """What has been accepted can be shown and stored, and played on unless that is refused."""
    orjson.dumps([game.dump(), game.position(), game.render(), game.view(0).render(0)])
    for seat in game.status.to_move:
        with suppress(IllegalMove):
            after = game.move(random_turn(game, seat, heterodox.Sampler(0)), seat)
            orjson.dumps([after.dump(), after.render()])


def move(draw, game, seat, spellings):
    with suppress(IllegalMove):
        after = game.move(draw(spoilt_text(*spellings)), draw(st.sampled_from([seat, None, 9, -1])))
        assert game.move(after.last().move, after.last().seat).dump() == after.dump()


def draft(draw, game, seat, spellings):
    view, text = game.view(seat), draw(spoilt_text("", spellings[0], spellings[0][:2]))
    with suppress(IllegalMove):
        view.render(seat, text)
    with suppress(IllegalMove):
        text = view.compose(text, seat).text
        view.render(seat, view.compose(text, seat, draw(clicks)).text)


def position(draw, game, seat, spellings):
    try:
        begun = heterodox.start(game.info.id, draw(spoilt_text(game.position())), seed=0)
    except InvalidPosition:
        return
    use(heterodox.load(begun.dump()))


def state(draw, game, seat, spellings):
    try:
        loaded = registry.rules(game.info.id).load(draw(spoilt_json(game.dump())))
    except (InvalidState, InvalidPosition, InvalidOptions, InvalidDefinition):
        return
    use(loaded)


def options(draw, game, seat, spellings):
    option = draw(st.sampled_from(game.info.options))
    value = draw(junk | spoilt_text(str(option.default)))
    try:
        begun = heterodox.start(game.info.id, options={option.name: value}, seed=0)
    except (InvalidOptions, InvalidDefinition):
        return
    use(begun)


@effort(3, 200)
@pytest.mark.parametrize("game_id", registry.ids())
def test_only_the_documented_errors_come_out(game_id, examples):
    played = turns(game_id, min(2 * examples, 80))

    def attempt(draw):
        turn = played[draw(st.integers(0, len(played) - 1))]
        for kind in (move, draft, position, state, options):
            kind(draw, *turn)

    fuzz(examples, attempt)
