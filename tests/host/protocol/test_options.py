import pytest

import heterodox


def test_options_are_stored_with_their_defaults():
    state = heterodox.start("glinski", options={"stalemate": "draw"}).dump()
    assert state["options"] == {"en_passant": True, "stalemate": "draw", "auto_draw": True}


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("cylinder", {"castlng": False}, "no option 'castlng'; did you mean 'castling'"),
        ("cylinder", {"castling": 1}, "must be of type boolean"),
        ("chess960", {"array": True}, "must be of type integer"),
        ("chess960", {"array": -1}, "at least 0"),
        ("progressive", {"rules": "welsh"}, "one of 'italian', 'scottish'"),
        ("chess", ["auto_draw"], "an object of names and values"),
        ("chess", {"auto_draw": {1, 2}}, "must be of type boolean"),
    ],
)
def test_a_bad_option_is_refused_with_the_reason(game, options, reason):
    with pytest.raises(heterodox.InvalidOptions, match=reason):
        heterodox.start(game, options=options)


def test_an_unknown_game_gets_a_suggestion():
    with pytest.raises(heterodox.UnknownGame, match="did you mean 'atomic'"):
        heterodox.start("atomik")
