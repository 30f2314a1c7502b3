import pytest

from heterodox.serving.sweeper import sweep
from tests.support.clients import start_match
from tests.support.sites import plugin
from tests.support.stores import before_write, on_sqlite


def challenge(player, game="count", **terms):
    return f"/v1/challenges/{player.post('/v1/challenges', {'game': game, **terms}).ok()['id']}"


def listed(client, target="/v1/challenges"):
    return [f"/v1/challenges/{each['id']}" for each in client.get(target).ok()["challenges"]]


def seating(client, started):
    match = client.get(f"/v1/matches/{started['match']}").ok()
    return [player["name"] for player in match["players"]]


def test_a_direct_challenge_starts_a_match_on_its_terms(ann, bob, cat, visitor):
    terms = {"seat": 1, "position": "40", "options": {"auto_draw": False}, "clock": {"start": 60}}
    path = challenge(ann, opponents=["bob"], **terms)
    assert (listed(visitor), listed(bob, "/v1/me/challenges")) == ([], [path])
    assert bob.get(path).ok()["match"] is None
    assert visitor.post(f"{path}/accept").status == 401
    assert ann.post(f"{path}/accept").problem == (403, "own_challenge")
    assert cat.post(f"{path}/accept").problem == (403, "not_invited")
    started = bob.post(f"{path}/accept").ok()
    assert bob.post(f"{path}/accept").ok() == ann.get(path).ok() == started
    match = ann.get(f"/v1/matches/{started['match']}").ok()
    assert (match["seat"], match["position"], match["clock"]["start"]) == (1, "40", 60)
    assert match["options"] == {"auto_draw": False, "free": False}
    assert listed(bob, "/v1/me/challenges") == []


def test_two_players_taking_the_last_seat_start_one_match(site, ann, bob, cat):
    path = challenge(ann, seat=0)
    with before_write(site.store, lambda: cat.post(f"{path}/accept").ok()):
        assert bob.post(f"{path}/accept").problem == (409, "challenge_closed")
    assert seating(ann, ann.get(path).ok()) == ["Ann", "Cat"]
    assert len(ann.get("/v1/games/count/matches").ok()["matches"]) == 1


@on_sqlite
def test_four_seats_fill_by_name_and_by_choice(ann, bob, cat, dan):
    path = challenge(ann, "count-4", opponents=["Bob"], seat=2)
    cat.post(f"{path}/accept").ok()
    assert cat.post(f"{path}/decline").ok()["status"] == "open"
    assert cat.post(f"{path}/accept", {"seat": 0}).problem == (409, "seat_taken")
    cat.post(f"{path}/accept", {"seat": 3}).ok()
    assert dan.post(f"{path}/accept").ok()["match"] is None
    assert seating(ann, bob.post(f"{path}/accept").ok()) == ["Bob", "Dan", "Ann", "Cat"]


def test_a_null_opponent_keeps_a_seat_open_between_named_ones(ann, bob, cat, dan, visitor):
    path = challenge(ann, "count-4", opponents=[None, "Bob", None], seat=0)
    assert listed(visitor) == [path]
    cat.post(f"{path}/accept").ok()
    dan.post(f"{path}/accept").ok()
    assert seating(ann, bob.post(f"{path}/accept").ok()) == ["Ann", "Cat", "Bob", "Dan"]


@on_sqlite
def test_seats_are_random_unless_chosen(ann, bob):
    firsts = set()
    for _ in range(40):
        firsts.add(seating(ann, bob.post(f"{challenge(ann)}/accept").ok())[0])
        if len(firsts) == 2:
            break
    assert firsts == {"Ann", "Bob"}


def test_the_lobby_is_paged_newest_first_without_unlisted_challenges(ann, bob, visitor, time):
    made = []
    for game in ("count", "count-3", "count"):
        time.advance(1)
        made.insert(0, challenge(ann, game))
    link = challenge(ann, unlisted=True)
    after = visitor.get("/v1/challenges?limit=2").ok()["next"]
    assert listed(visitor, "/v1/challenges?limit=2") == made[:2]
    assert listed(visitor, f"/v1/challenges?after={after}") == made[2:]
    assert listed(visitor, "/v1/challenges?game=count-3") == [made[1]]
    assert visitor.get("/v1/challenges?after=zz").problem == (400, "invalid_parameter")
    assert bob.post(f"{link}/accept").ok()["status"] == "started"


@on_sqlite
def test_only_the_right_player_may_decline_or_withdraw(ann, bob, cat):
    declined, withdrawn = challenge(ann, opponents=["Bob"]), challenge(ann)
    assert [player.post(f"{declined}/decline").status for player in (ann, cat)] == [403, 403]
    assert bob.delete(withdrawn).problem == (403, "not_the_challenger")
    assert bob.post(f"{declined}/decline").ok()["status"] == "declined"
    assert ann.delete(withdrawn).ok()["status"] == "withdrawn"
    for path in (declined, withdrawn):
        assert bob.post(f"{path}/accept").problem == (409, "challenge_closed")
    assert listed(ann) == listed(ann, "/v1/me/challenges") == []


def test_a_challenge_expires_on_time_and_the_sweeper_tidies_it_away(site, ann, bob, time):
    path = challenge(ann, expires_in=60)
    time.advance(60)
    assert (bob.get(path).ok()["status"], listed(bob)) == ("expired", [])
    assert bob.post(f"{path}/accept").problem == (409, "challenge_closed")
    sweep(site)
    assert (site.store.query("lobby").items, site.store.due(time() + 1000, 9)) == ([], [])


@on_sqlite
@pytest.mark.parametrize(
    ("terms", "problem"),
    [
        ({"game": "nothing"}, (404, "unknown_game")),
        ({"opponents": ["Nobody"]}, (404, "unknown_player")),
        ({"opponents": ["ann"]}, (422, "invalid_opponents")),
        ({"opponents": ["Bob", "Bob"]}, (422, "invalid_opponents")),
        ({"game": "count-3", "opponents": ["Bob", "bob"]}, (422, "invalid_opponents")),
        ({"seat": 2}, (422, "no_such_seat")),
        ({"seat": "white"}, (422, "no_such_seat")),
        ({"options": {"fast": True}}, (422, "invalid_options")),
        ({"game": "chess", "position": "k7/8/1Q6/8/8/8/8/K7 b - - 0 1"}, (422, "invalid_position")),
        ({"position": "5", "rated": True}, (422, "not_rated")),
        ({"game": "count-casual"}, (422, "clock_needed")),
        ({"game": "count-casual", "clock": {"start": 9}, "rated": True}, (422, "not_rated")),
        ({"expires_in": 0}, (422, "invalid_expiry")),
        ({"clock": 60}, (400, "invalid_body")),
    ],
)
def test_impossible_terms_are_refused(ann, bob, terms, problem):
    assert ann.post("/v1/challenges", {"game": "count"} | terms).problem == problem
    assert listed(ann, "/v1/me/challenges") == []


@on_sqlite
def test_a_plugin_can_veto_challenging_and_joining(manager, ann, bob, cat):
    def veto(player, others):
        return "Bob has blocked you" if player.id == ann.id and bob.id in others else None

    manager.register(plugin(heterodox_veto_challenge=veto), "blocks")
    direct = ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"]})
    assert (direct.problem, direct.json["detail"]) == (
        (403, "challenge_vetoed"),
        "Bob has blocked you",
    )
    assert ann.post(f"{challenge(bob)}/accept").problem == (403, "challenge_vetoed")
    assert ann.post(f"{challenge(cat)}/accept").status == 200


def test_a_rematch_changes_sides_and_waits_for_the_other_player(ann, bob):
    match = start_match("count", ann, bob, clock={"start": 60}, rated=True)
    assert ann.post(f"{match}/rematch").problem == (409, "match_not_over")
    ann.post(f"{match}/resign")
    offered = ann.post(f"{match}/rematch").ok()
    assert ann.post(f"{match}/rematch").ok() == offered
    bob.post(f"/v1/challenges/{offered['id']}/decline").ok()
    assert bob.post(f"{match}/rematch").ok()["status"] == "open"
    started = ann.post(f"{match}/rematch").ok()
    assert (seating(ann, started), started["clock"]["start"], started["rated"]) == (
        ["Bob", "Ann"],
        60,
        True,
    )


@on_sqlite
def test_a_rematch_can_be_looked_at_by_the_players_alone(ann, bob, cat):
    match = start_match("count", ann, bob)
    ann.post(f"{match}/resign").ok()
    assert bob.get(f"{match}/rematch").ok() == {"challenge": None}
    offered = ann.post(f"{match}/rematch").ok()
    assert bob.get(f"{match}/rematch").ok() == {"challenge": offered}
    assert cat.get(f"{match}/rematch").problem == (403, "not_a_player")
    bob.post(f"/v1/challenges/{offered['id']}/decline").ok()
    assert ann.get(f"{match}/rematch").ok()["challenge"]["status"] == "declined"


@on_sqlite
def test_a_rematch_keeps_partners_together(ann, bob, cat, dan):
    match = start_match("count-4", ann, bob, cat, dan)
    ann.post(f"{match}/resign")
    started = [player.post(f"{match}/rematch").ok() for player in (cat, ann, bob, dan)][-1]
    assert seating(ann, started) == ["Bob", "Ann", "Dan", "Cat"]
