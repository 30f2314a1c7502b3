import pytest

from heterodox.matches.premoves import MAX_DEPTH
from heterodox.serving.sweeper import sweep
from tests.support.clients import start_match
from tests.support.stores import on_sqlite


@pytest.fixture
def match(ann, bob):
    return start_match("count", ann, bob)


def premove(player, match, *branches):
    body = {"premoves": branches, "turn": player.get(match).ok()["turn"]}
    return player.put(f"{match}/premoves", body)


def line(*turns):
    branch = {"if": turns[0], "then": turns[1]}
    return branch | {"next": [line(*turns[2:])]} if turns[2:] else branch


def test_the_matching_branch_is_played_at_once_and_its_owner_not_called(
    site, ann, bob, match, events
):
    premove(bob, match, line("1", "2"), line(" 3", "4", "5", "6")).ok()
    sweep(site)
    events.clear()
    assert ann.move(match, "3").ok()["ply"] == 2
    sweep(site)
    assert [(event.kind, event.data["seats"]) for event in events] == [("turn", [0])]
    assert bob.get(match).ok()["premoves"] == [{"seat": 0, "if": "5", "then": "6", "next": []}]
    ann.move(match, "1")
    assert (ann.moves(match), bob.get(match).ok()["premoves"]) == (["3", "4", "1"], [])


@on_sqlite
def test_premoves_are_private(ann, bob, visitor, time):
    match = start_match("count", ann, bob, clock={"start": 600})
    time.advance(3.7)
    targets = (match, f"{match}/moves", "/v1/players/Bob/matches")

    def seen():
        answers = [other.get(target) for other in (ann, visitor) for target in targets]
        return [(answer.json, answer.headers["etag"]) for answer in answers]

    before = seen()
    premove(bob, match, line("1", "2")).ok()
    assert seen() == before


def test_the_longest_chain_among_four_seats_commits_with_its_trigger(ann, bob, cat, dan):
    match = start_match("count-4", ann, bob, cat, dan)

    def tree(waiting, depth=MAX_DEPTH):
        following = [tree(waiting - 1 or 3, depth - 1)] if depth > 1 else []
        return {"if": "1", "then": "1" if waiting == 1 else None, "next": following}

    for seat, player in enumerate((bob, cat, dan), 1):
        premove(player, match, tree(seat)).ok()
    assert ann.move(match, "1").ok()["ply"] == 4
    assert ann.move(match, "1").ok()["ply"] == 8
    assert [turn["seat"] for turn in ann.get(f"{match}/moves").ok()["moves"]] == [0, 1, 2, 3] * 2


@on_sqlite
def test_a_takeback_drops_premoves(ann, bob, match):
    ann.move(match, "1")
    premove(ann, match, line("2", "3")).ok()
    ann.post(f"{match}/offers", {"kind": "takeback"})
    bob.post(f"{match}/offers/takeback/accept").ok()
    assert ann.get(match).ok()["premoves"] == []


@on_sqlite
@pytest.mark.parametrize(
    ("branches", "code"),
    [
        ([line("0", "1")], "illegal_premove"),
        ([line("1", "2", "3", "0")], "illegal_premove"),
        ([{"if": "1"}], "invalid_premoves"),
        ([{"if": 1, "then": "2"}], "invalid_premoves"),
        ([{"when": "1", "then": "2"}], "invalid_premoves"),
        ([line("1", "2") | {"next": "3"}], "invalid_premoves"),
        ([line("1", "2"), line("1 ", "3")], "invalid_premoves"),
        ([line(*"11" * (MAX_DEPTH + 1))], "invalid_premoves"),
        ([line(first, *"1" * 15) for first in "123456789"], "invalid_premoves"),
    ],
)
def test_a_bad_tree_is_refused_and_the_old_one_kept(bob, match, branches, code):
    kept = premove(bob, match, line("9", "9")).ok()["premoves"]
    assert premove(bob, match, *branches).problem == (422, code)
    assert bob.get(match).ok()["premoves"] == kept


@on_sqlite
@pytest.mark.parametrize(
    ("game", "opening", "typed", "played"),
    [
        ("crazyhouse", ["e4", "d5", "exd5", "Qxd5"], ["P@e4", "P@e6"], ["P@e4", "P@e6"]),
        ("progressive", [], ["e4", "e6,Bc5"], ["e2e4", "e7e6,f8c5"]),
        ("duck", [], ["e4,@d5", "e7e5,@d4"], ["e2e4,@d5", "e7e5,@d4"]),
    ],
)
def test_drops_and_many_step_turns_can_be_premoves(ann, bob, game, opening, typed, played):
    match = start_match(game, ann, bob)
    for player, text in zip((ann, bob) * 2, opening, strict=False):
        player.move(match, text).ok()
    premove(bob, match, line(*typed)).ok()
    ann.move(match, played[0]).ok()
    assert ann.moves(match)[len(opening) :] == played


@on_sqlite
def test_only_their_owner_is_told_that_premoves_were_dropped(ann, bob, visitor, match):
    premove(bob, match, line("1", "2", "3", "4")).ok()
    ann.move(match, "1").ok()
    assert bob.get(match).ok()["premoves_dropped"] is None
    ann.move(match, "2").ok()
    told = [each.get(match).ok()["premoves_dropped"] for each in (ann, bob, visitor)]
    assert told == [None, "move", None]
    assert bob.move(match, "1").ok()["premoves_dropped"] is None


@on_sqlite
def test_premoves_that_a_resignation_clears_are_told_of(ann, bob, cat):
    match = start_match("count-3", ann, bob, cat)
    premove(bob, match, line("1", "2")).ok()
    cat.post(f"{match}/resign").ok()
    assert bob.get(match).ok()["premoves_dropped"] == "forfeit"
    assert premove(bob, match).ok()["premoves_dropped"] is None
