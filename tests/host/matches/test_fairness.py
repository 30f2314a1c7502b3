"""Early flags, void matches and takebacks."""

import pytest

from heterodox import matches
from heterodox.matches.model import entry_key, head_key
from heterodox.serving.sweeper import sweep
from heterodox.store import Put
from tests.support.clients import play, start_match
from tests.support.stores import on_sqlite

MEN = "RNBQKBNR" + "P" * 8
WHITE, BLACK = (
    ",".join(map("{}@{}".format, MEN, (file + rank for rank in ranks for file in "abcdefgh")))
    for ranks in ("12", "87")
)


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "admin", "ratings", "records", "pictures", "notices"]


def take_back(match, asker, other):
    asker.post(f"{match}/offers", {"kind": "takeback"}).ok()
    return other.post(f"{match}/offers/takeback/accept").ok()


@pytest.mark.parametrize(("moves", "result"), [("", "*"), ("1", "*"), ("11", "0-1")])
def test_a_flag_voids_a_match_until_each_seat_has_moved(site, ann, bob, time, moves, result):
    match = start_match("count", ann, bob, clock={"start": 60}, rated=True)
    if moves:
        play(match, [ann, bob], moves)
    time.advance(61)
    sweep(site)
    answer = ann.get(match).ok()
    assert (answer["status"]["outcome"]["result"], answer["rated"]) == (result, result != "*")
    assert len(ann.get("/v1/players/ann/ratings").ok()["ratings"]) == (result != "*")


@on_sqlite
def test_so_does_a_claim(ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 60, "hard": False})
    time.advance(61)
    assert bob.post(f"{match}/claim").ok()["status"]["outcome"]["result"] == "*"


@on_sqlite
def test_a_flag_against_a_bare_king_is_a_draw(site, ann, bob, time):
    position = "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"
    match = start_match("chess", ann, bob, clock={"start": 60}, position=position)
    play(match, [ann, bob], ["Qa2", "Ke7"])
    time.advance(61)
    sweep(site)
    assert ann.get(match).ok()["status"]["outcome"]["result"] == "1/2-1/2"
    assert "You drew" in ann.get("/v1/me/notices").body.decode()


def as_first_released(site, match):
    """It ended the game of a match that it voided."""
    revision = matches.open_match(site, match.split("/")[-1])
    state, stored = revision.game.agree().dump(), revision.match
    for key in (head_key(stored.id), entry_key(stored.id, stored.entry)):
        site.store.write(Put(site.store.get(key).changed(state=state)))


@pytest.mark.parametrize("how", ["abort", "flag", "admin", "abort in the first release"])
@pytest.mark.parametrize(
    ("game", "move"), [("battle", WHITE), ("kriegspiel", "e2e4")], ids=["b", "k"]
)
@on_sqlite
def test_a_void_match_shows_nothing_that_was_secret(site, ann, bob, admin, time, how, game, move):
    def known():
        return [
            (
                [
                    {
                        name: answer.get(name)
                        for name in ("position", "last", "render", "seed", "state")
                    }
                    for answer in (each.get(f"{match}?ply={ply}").ok() for ply in (0, 1))
                ],
                each.get(f"{match}/moves").ok()["moves"],
                each.get(f"{match}/board.svg").body,
                each.get(f"{match}/record").problem,
            )
            for each in (bob, admin)
        ] + [bob.post(f"{match}/draft", {}).ok()["render"]]

    match = start_match(game, ann, bob, clock={"start": 60})
    ann.move(match, move).ok()
    before = known()
    if how == "flag":
        time.advance(61)
    elif how == "admin":
        assert "seed" not in admin.post(f"/v1/admin{match[3:]}/adjudicate", {"void": True}).ok()
    else:
        assert "seed" not in bob.post(f"{match}/abort").ok()
    if how.endswith("release"):
        as_first_released(site, match)
    assert bob.get(match).ok()["status"]["outcome"]["result"] == "*"
    assert known() == before


def test_an_abort_does_not_show_a_set_up(ann, bob):
    match = start_match("battle", ann, bob)
    ann.move(match, WHITE).ok()
    assert "P" not in bob.post(f"{match}/abort").ok()["position"]
    assert bob.moves(match) == [None]


def test_a_takeback_restores_both_clocks(site, ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 60, "increment": 30})
    for _ in range(3):
        time.advance(7)
        ann.move(match, "1").ok()
        time.advance(11)
        bob.move(match, "1").ok()
        time.advance(5)
        assert take_back(match, ann, bob)["clock"]["remaining"] == [60, 60]
    time.advance(10)
    play(match, [ann, bob], "11")
    site.commit(match.split("/")[-1], lambda revision: revision.add_time(0, 100))
    time.advance(20)
    assert take_back(match, bob, ann)["clock"]["remaining"] == [180, 60]


@on_sqlite
def test_clocks_are_restored_from_a_log_that_did_not_keep_them(store, ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 60, "increment": 30})
    for player in (ann, bob):
        time.advance(7)
        player.move(match, "1").ok()
    start = store.get(entry_key(match.split("/")[-1], 0))
    store.write(Put(start.changed(clocks=None)))
    assert take_back(match, ann, bob)["clock"]["remaining"] == [60, 60]


@pytest.mark.parametrize("first", ["white", "black"])
def test_a_takeback_never_undoes_a_set_up(ann, bob, first):
    def refused(*players):
        asked = (each.post(f"{match}/offers", {"kind": "takeback"}) for each in players)
        return {answer.problem for answer in asked} == {(409, "nothing_to_take_back")}

    match = start_match("battle", ann, bob, options={"first": first})
    ann.move(match, WHITE).ok()
    assert refused(ann)
    opening = bob.move(match, BLACK).ok()["position"]
    assert refused(ann, bob)
    mover, other, move = (ann, bob, "e4") if first == "white" else (bob, ann, "e5")
    mover.move(match, move).ok()
    assert refused(other)
    assert take_back(match, mover, other)["position"] == opening


def test_an_admin_cannot_rule_on_their_own_rated_match(admin, bob):
    match = start_match("count", admin, bob, rated=True, clock={"start": 60})
    for action, body in (
        ("adjudicate", {"ranks": [1, 2]}),
        ("adjudicate", {"void": True}),
        ("time", {"seat": 0, "seconds": 99}),
    ):
        assert admin.post(f"/v1/admin{match[3:]}/{action}", body).problem == (403, "own_match")
    assert bob.get(match).ok()["status"]["outcome"] is None


@on_sqlite
def test_seats_that_share_first_place_are_not_told_that_they_won(site, ann, bob, cat, admin):
    match = start_match("count-3", ann, bob, cat)
    admin.post(f"/v1/admin{match[3:]}/adjudicate", {"ranks": [1, 1, 3]}).ok()
    sweep(site)
    told = [each.get("/v1/me/notices").body.decode() for each in (ann, bob, cat)]
    assert ["shared first place" in text for text in told] == [True, True, False]
    assert not any("You won" in text for text in told)
