import pytest

from heterodox import registry
from heterodox.conformance import check
from tests.support.renders import assert_drawable
from tests.support.samples import every_third_game

every_game = pytest.mark.parametrize("game", registry.ids())


def other_settings(info):
    for option in info.options:
        values = (True, False) if option.type == "boolean" else option.choices
        yield from ({option.name: value} for value in values if value != option.default)


@every_game
def test_conforms(game):
    check(game, seeds=[0], plies=40, every=20, breadth=4)


@every_third_game("game", 0)
def test_pictures_pass_the_schemas(game):
    assert_drawable(registry.start(game, seed=1).view(None).render())
    check(game, seeds=[1], plies=12, every=12, breadth=1, on_render=assert_drawable)


@pytest.mark.slow
@every_game
def test_conforms_in_depth(game):
    check(game, seeds=range(2, 6), plies=200, every=10, breadth=32, on_render=assert_drawable)


@pytest.mark.slow
@every_game
def test_conforms_under_each_option(game):
    for options in other_settings(registry.rules(game).info):
        if game == "smallest-3d" and "compounds" in options:  # Those have a unicorn's move.
            options["unicorn_board"] = True
        check(game, options=options, seeds=[6], plies=80, on_render=assert_drawable)
