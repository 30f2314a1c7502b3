import pytest

from heterodox.matches import listing
from tests.support.clients import start_match
from tests.support.stores import on_sqlite


def listed(client, target):
    """The matches on every page."""
    found, after = [], ""
    while after is not None:
        page = client.get(f"{target}&limit=2&after={after}").ok()
        found += [f"/v1/matches/{match['id']}" for match in page["matches"]]
        after = page["next"]
    return found


@pytest.mark.parametrize("pointers", [1, 2, 20])
def test_matches_are_listed_by_urgency_by_player_and_by_game(
    ann, bob, visitor, time, monkeypatch, pointers
):
    monkeypatch.setattr(listing, "MOST_POINTERS", pointers)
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


@on_sqlite
def test_a_new_name_reaches_every_copy_of_the_old(site, ann, bob):
    match = start_match("count", ann, bob)
    ann.move(match, "1")
    site.commit(match.split("/")[-1], lambda revision: revision.rename(1, "Anonymous"))
    targets = (match, "/v1/me/matches", "/v1/games/count/matches")
    for answer in map(ann.get, targets):
        assert b"Anonymous" in answer.body
        assert b"Bob" not in answer.body


@on_sqlite
@pytest.mark.parametrize("pointers", [1, 2])
def test_a_row_shows_an_offer_while_it_waits(ann, bob, monkeypatch, pointers):
    monkeypatch.setattr(listing, "MOST_POINTERS", pointers)
    start_match("count", ann, bob)
    match = start_match("count", ann, bob)

    def offers(player):
        rows = player.get("/v1/me/matches").ok()["matches"]
        return next(row.get("offers") for row in rows if match.endswith(row["id"]))

    ann.post(f"{match}/offers", {"kind": "draw"}).ok()
    assert offers(ann) == offers(bob) == [{"kind": "draw", "by": 0, "accepted": [0]}]
    bob.delete(f"{match}/offers/draw").ok()
    assert offers(ann) is offers(bob) is None


@on_sqlite
def test_a_list_reads_no_more_heads_than_a_player_has_pointers(store, ann, bob, cat, monkeypatch):
    monkeypatch.setattr(listing, "MOST_POINTERS", 2)
    made = [start_match("count", ann, bob) for _ in range(5)]
    ann.post(f"{made[0]}/resign").ok()
    late = start_match("count", ann, cat)
    read, get_many = [], store.get_many
    monkeypatch.setattr(store, "get_many", lambda *keys: (read.extend(keys), get_many(*keys))[1])
    assert len(ann.get("/v1/me/matches").ok()["matches"]) == 5
    heads = {f"/v1/matches/{key.partition[6:]}" for key in read if key.sort == "head"}
    assert heads == {made[1], late}
