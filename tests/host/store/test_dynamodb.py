"""What only DynamoDB does to us, injected through botocore's event hooks."""

import pytest
from botocore.stub import Stubber

from heterodox.players import Player
from heterodox.serving.sweeper import sweep
from heterodox.store import Conflict, Item, Key, Put
from heterodox.store.contract import consistent
from tests.support.clients import start_match
from tests.support.faults import AFTER, FAULTS, inject, land_late, refusal, timeout
from tests.support.sites import plugin
from tests.support.stores import on_dynamodb

pytestmark = on_dynamodb


@pytest.fixture
def match(ann, bob):
    return start_match("count", ann, bob, clock={"start": 600})


@pytest.fixture
def body(ann, match):
    return {"move": "5", "turn": ann.get(match).ok()["turn"]}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_is_a_503_and_a_passing_one_is_ridden_out(store, ann, match, body, fault):
    pending = inject(store, *FAULTS[fault], times=100)
    refused = ann.post(f"{match}/moves", body)
    assert (refused.problem, refused.headers["retry-after"]) == ((503, "unavailable"), "1")
    del pending[1:]
    assert ann.post(f"{match}/moves", body).ok()["ply"] == 1
    assert (pending, ann.moves(match)) == ([], ["5"])


def test_a_timeout_after_the_write_landed_is_answered_from_the_receipt(store, ann, match, body):
    pending = inject(store, AFTER, timeout, times=1)
    first = ann.post(f"{match}/moves", body).ok()
    assert ann.post(f"{match}/moves", body).ok() == first
    assert (pending, ann.moves(match)) == ([], ["5"])


def test_a_write_that_lands_after_its_receipt_was_looked_for_is_stored_once(
    store, ann, match, body
):
    landed = land_late(store, iter([True, False]).__next__)
    assert ann.post(f"{match}/moves", body).ok()["ply"] == 1
    assert (len(landed), ann.moves(match)) == (1, ["5"])


def test_an_unknown_fate_is_a_503_and_the_retry_learns_it(store, ann, match, body):
    inject(store, AFTER, timeout, times=1)
    pending = inject(store, "before-send.dynamodb.GetItem", timeout, times=100)
    assert ann.post(f"{match}/moves", body).problem == (503, "unavailable")
    pending.clear()
    assert ann.post(f"{match}/moves", body).ok()["ply"] == 1
    assert ann.moves(match) == ["5"]


def test_a_move_takes_three_round_trips(store, ann, match, body):
    calls = []
    store.client.meta.events.register("before-call", lambda model, **_: calls.append(model.name))
    ann.post(f"{match}/moves", body).ok()
    assert calls == ["Query", "BatchGetItem", "TransactWriteItems"]


def test_keys_that_a_batch_left_unprocessed_are_asked_for_again(store, store_address):
    table, key = store_address.partition(":")[2], {"pk": {"S": "p"}, "sk": {"S": "s"}}
    row = key | {"data": {"S": '{"n": 1}'}, "v": {"N": "1"}}
    with Stubber(store.client) as stubber:
        left = {"Responses": {table: []}, "UnprocessedKeys": {table: {"Keys": [key]}}}
        stubber.add_response("batch_get_item", left)
        stubber.add_response("batch_get_item", {"Responses": {table: [row]}})
        assert store.get_many(Key("p", "s"))[0].data == {"n": 1}


def test_a_lone_write_that_meets_a_transaction_is_a_conflict(store):
    inject(store, "before-send.dynamodb.PutItem", refusal("TransactionConflictException"), times=1)
    with pytest.raises(Conflict):
        store.write(Put(Item(Key("p", "s"), {})))


def test_a_page_that_dynamodb_cuts_short_or_leaves_empty_is_read_on(store):
    keys = [{"pk": {"S": "p"}, "sk": {"S": sort}} for sort in "ab"]
    rows = [key | {"data": {"S": "{}"}, "v": {"N": "1"}} for key in keys]
    with Stubber(store.client) as stubber:
        for items in ([rows[0]], []):
            stubber.add_response("query", {"Items": items, "LastEvaluatedKey": keys[0]})
        stubber.add_response("query", {"Items": [rows[1]]})
        assert [item.key.sort for item in store.query("p").items] == ["a", "b"]


def test_every_read_is_consistent_but_that_of_the_index(site, store, ann, match, body):
    """moto is always consistent, so only the requests can show this."""
    asked = set()

    def note(params, model, **_):
        [request] = params.get("RequestItems", {"": params}).values()
        asked.add((model.name, request.get("IndexName"), request.get("ConsistentRead")))

    store.client.meta.events.register("provide-client-params", note)
    ann.post(f"{match}/moves", body).ok()
    ann.moves(match)
    sweep(site)
    assert {each for each in asked if each[0].endswith(("GetItem", "Query"))} == {
        ("GetItem", None, True),
        ("BatchGetItem", None, True),
        ("Query", None, True),
        ("Query", "due", None),
    }


def test_a_poll_trusts_a_read_that_may_lag_only_to_say_that_nothing_is_new(
    store, ann, bob, match, monkeypatch
):
    known, query = {"If-None-Match": bob.get(match).headers["etag"]}, store.client.query
    replica = {}

    def lagging(**request):
        if request["ConsistentRead"]:
            return query(**request)
        return replica.setdefault(repr(request), query(**request))

    monkeypatch.setattr(store.client, "query", lagging)
    assert bob.get(match, known).status == 304
    bob.delete("/v1/tokens").ok()
    assert bob.get(match, known).status == 304
    ann.move(match, "5").ok()
    assert bob.get(match, known).problem == (401, "invalid_token")


def test_nothing_is_written_on_the_strength_of_a_glance(site, manager, visitor, ann, match):
    def sign_in(site, token):
        site.write(Put(Item(Key("seen", "count"), {"consistent": consistent.get()}), force=True))
        seen.append(site.store.get(Key("seen", "count")).data)
        return Player(ann.id, ann.name)

    known, seen = {"If-None-Match": ann.get(match).headers["etag"]}, []
    manager.register(plugin(heterodox_authenticate=sign_in), "door")
    assert ann.get(match, known).status == 304
    assert seen == [{"consistent": True}]


@pytest.mark.parametrize(("text", "kind"), [("a" * 900, "S"), ("ab" * 900, "B")], ids="SB")
def test_an_item_is_compressed_where_that_saves_a_write_unit(store, store_address, text, kind):
    store.write(Put(Item(Key("p", "s"), {"text": text})))
    [row] = store.client.scan(TableName=store_address.partition(":")[2])["Items"]
    assert (list(row["data"]), store.get(Key("p", "s")).data) == ([kind], {"text": text})


def test_an_index_that_lags_lets_no_flag_fall_wrongly(site, ann, bob, match, time, monkeypatch):
    stale = site.store.due(time() + 601, 100)
    assert "match" in {key.kind for key in stale}
    time.advance(500)
    ann.move(match, "5").ok()
    time.advance(101)
    monkeypatch.setattr(site.store, "due", lambda now, limit: stale)
    sweep(site)
    assert bob.get(match).ok()["status"]["outcome"] is None


def test_what_time_to_live_has_yet_to_delete_is_not_honoured(site, store, ann, bob, time):
    challenge = ann.post("/v1/challenges", {"game": "count", "expires_in": 60}).ok()["id"]
    time.advance(61)
    assert bob.post(f"/v1/challenges/{challenge}/accept").problem == (409, "challenge_closed")
    assert bob.get("/v1/challenges").ok()["challenges"] == []
    time.advance(site.settings.token_days * 86_400)
    assert ann.get("/v1/me").problem == (401, "invalid_token")
    assert any(item.key.sort.startswith("proof#") for item in store.scan())


def test_time_to_live_is_in_whole_seconds(store, store_address):
    store.write(Put(Item(Key("p", "s"), {}, expires=4_000_000_000.75)))
    [row] = store.client.scan(TableName=store_address.partition(":")[2])["Items"]
    assert row["expires"] == {"N": "4000000000"}
