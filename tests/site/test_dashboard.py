import pytest

from heterodox.refusals import Unavailable
from heterodox.serving.sweeper import sweep
from heterodox.system.settings import Settings
from tests.support.clients import start_match
from tests.support.stores import before_write, on_sqlite

DAY = 24 * 60 * 60


def listed(client, target):
    """The matches on every page."""
    found, after = [], ""
    while after is not None:
        page = client.get(f"{target}&limit=2&after={after}").ok()
        found += [f"/v1/matches/{match['id']}" for match in page["matches"]]
        after = page["next"]
    return found


def test_matches_are_listed_by_urgency_by_player_and_by_game(ann, bob, visitor, time):
    made = []
    for clock in (None, {"start": 900}, {"start": 500}, {"start": 100}, None):
        time.advance(1)
        made.append(start_match("count", ann, bob, clock=clock))
    untimed, slow, quick, waiting, finished = made
    ann.move(waiting, "1")
    ann.post(f"{finished}/resign")
    assert listed(ann, "/v1/me/matches?") == [quick, slow, untimed, waiting]
    assert listed(bob, "/v1/me/matches?status=to_move") == [waiting]
    assert listed(visitor, "/v1/players/bob/matches?status=finished") == [finished]
    assert listed(visitor, "/v1/games/count/matches?") == [waiting, quick, slow, untimed]
    assert listed(visitor, "/v1/games/count/matches?status=finished") == [finished]


@on_sqlite
def test_a_list_is_polled_by_etag_and_refuses_what_it_cannot_answer(ann, bob, visitor):
    match = start_match("count", ann, bob)
    known = {"If-None-Match": bob.get("/v1/me/matches").headers["etag"]}
    assert bob.get("/v1/me/matches", known).status == 304
    ann.move(match, "1")
    assert bob.get("/v1/me/matches", known).ok()["matches"][0]["to_move"] == [1]
    assert visitor.get("/v1/me/matches").status == visitor.get("/v1/me/vacation").status == 401
    assert visitor.get("/v1/players/nobody/matches").problem == (404, "unknown_player")
    assert ann.get("/v1/me/matches?status=all").problem == (400, "invalid_parameter")


def test_a_vacation_pauses_only_its_players_clocks_in_old_matches_and_new(site, ann, bob, time):
    old = start_match("count", ann, bob, clock={"start": 100})
    time.advance(10)
    assert ann.put("/v1/me/vacation", {"seconds": DAY}).ok()["allowance"] == 29 * DAY
    new, bobs_turn = (
        start_match("count", *pair, clock={"start": 100}) for pair in ((ann, bob), (bob, ann))
    )
    sweep(site)
    time.advance(DAY + 5)
    sweep(site)
    assert [ann.get(match).ok()["clock"]["remaining"] for match in (old, new)] == [
        [85, 100],
        [95, 100],
    ]
    assert ann.get(bobs_turn).ok()["status"]["outcome"]["result"] == "0-1"


@on_sqlite
@pytest.mark.parametrize("settings", [Settings(vacation_days=2, token_days=999)])
def test_the_allowance_is_refunded_on_an_early_return_and_renewed_each_year(ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 100})
    ann.put("/v1/me/vacation", {"seconds": 2 * DAY}).ok()
    time.advance(DAY)
    assert ann.delete("/v1/me/vacation").ok() == {"until": None, "allowance": DAY}
    time.advance(30)
    assert ann.get(match).ok()["clock"]["remaining"] == [70, 100]
    assert ann.put("/v1/me/vacation", {"seconds": DAY + 1}).problem == (422, "no_vacation_left")
    assert ann.put("/v1/me/vacation", {"seconds": -5}).problem == (422, "invalid_vacation")
    time.advance(366 * DAY)
    assert ann.get("/v1/me/vacation").ok()["allowance"] == 2 * DAY


@on_sqlite
def test_the_sweeper_finishes_a_vacation_that_its_request_could_not(site, ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 100})
    sweep(site)

    def down(*arguments, **options):
        del site.store.query
        raise Unavailable("timed out")

    with before_write(site.store, lambda: setattr(site.store, "query", down)):
        until = ann.put("/v1/me/vacation", {"seconds": DAY}).ok()["until"]
    assert ann.get(match).ok()["clock"]["paused_until"] == [None, None]
    sweep(site)
    assert ann.get(match).ok()["clock"]["paused_until"] == [until, None]


@on_sqlite
def test_a_new_name_reaches_every_copy_of_the_old(site, ann, bob):
    match = start_match("count", ann, bob)
    ann.move(match, "1")
    site.commit(match.split("/")[-1], lambda revision: revision.rename(1, "Anonymous"))
    targets = (match, "/v1/me/matches", "/v1/games/count/matches")
    for answer in map(ann.get, targets):
        assert b"Anonymous" in answer.body
        assert b"Bob" not in answer.body
