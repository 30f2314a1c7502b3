import pytest

from heterodox import matches, outbox
from heterodox.serving.gauges import outbox_age
from heterodox.serving.sweeper import POSTPONE_SECONDS, sweep, work
from heterodox.store import Delete, Item, Key, Put
from tests.support.clients import start_match
from tests.support.sites import plugin
from tests.support.stores import before_write, on_sqlite


@pytest.fixture
def mail(manager):
    """A consumer that fails while `down` is in its list, and otherwise lists what it hears."""
    heard = ["down"]

    def consume(event):
        if "down" in heard:
            raise ConnectionError("the mail server is down")
        heard.append(event.kind)

    manager.register(plugin(heterodox_event=consume), "mail")
    return heard


def publish(site):
    change = outbox.announce(site.now(), ("first", {}), ("second", {}))
    site.write(change)
    return change.key


@on_sqlite
def test_a_match_is_told_as_events(site, ann, bob, time, events):
    match = start_match("count", ann, bob, position="95")
    time.advance(1)
    ann.move(match, "1")
    time.advance(1)
    bob.move(match, "4")
    sweep(site)
    of_match = [event for event in events if "challenge" not in event.data]
    told = [(event.kind, event.data.get("seats")) for event in of_match]
    assert told == [("match_started", None), ("turn", [0]), ("turn", [1]), ("result", None)]
    assert [event.data["players"] for event in events if event.kind == "challenge"] == [[bob.id]]
    assert events[-1].data["outcome"]["ranks"] == [2, 1]
    assert len({event.id for event in events}) == 6


def test_a_failing_consumer_loses_no_move_and_is_retried_alone(site, ann, bob, time, events, mail):
    match = start_match("count", ann, bob)
    ann.move(match, "1").ok()
    sweep(site)
    mail.remove("down")
    assert (sweep(site), mail, len(events)) == (0, [], 5)
    time.advance(outbox.BACK_OFF_SECONDS[0])
    sweep(site)
    assert sorted(mail) == ["challenge", "challenge_closed", "match_started", "turn", "turn"]
    assert (len(events), ann.moves(match)) == (5, ["1"])
    assert not [item for item in site.store.scan() if item.key.kind == outbox.KIND]


def test_an_entry_that_keeps_failing_is_parked_until_it_is_retried(site, time, events, mail):
    publish(site)
    for pause in (0, *outbox.BACK_OFF_SECONDS):
        assert site.store.query(outbox.PARKED).items == []
        time.advance(pause)
        assert sweep(site) == 1
    (parked,) = site.store.query(outbox.PARKED).items
    assert "the mail server is down" in parked.data["errors"]["mail"]
    mail.remove("down")
    outbox.retry(site, parked.data["id"])
    sweep(site)
    left = [item.key for item in site.store.scan()]
    assert (mail, len(events), left) == (["first", "second"], 2, [])


def test_a_leased_entry_is_left_to_its_worker_until_the_lease_ends(site, manager, time, events):
    class Killed(BaseException):
        pass

    def die():
        manager.unregister(name="fatal")
        raise Killed

    manager.register(plugin(heterodox_event=die), "fatal")
    key = publish(site)
    with pytest.raises(Killed):
        work(site, [key])
    assert (work(site, [key]), events) == (0, [])
    time.advance(outbox.LEASE_SECONDS)
    assert (work(site, [key]), len(events)) == (1, 2)


@pytest.fixture
def moved(site, ann, bob, events):
    """The key of a log entry that carries the one event that waits."""
    match = start_match("count", ann, bob)
    sweep(site)
    events.clear()
    ann.move(match, "1").ok()
    [key] = site.store.due(site.now(), 9)
    yield key
    assert (ann.moves(match), site.store.due(site.now() + 10**6, 9)) == (["1"], [])
    assert outbox.KIND not in site.store.get(key).data


def test_a_streamed_move_is_delivered_with_one_write(site, moved, events, monkeypatch):
    writes, write = [], site.store.write
    monkeypatch.setattr(site.store, "write", lambda *each: (writes.append(each), write(*each)))
    assert work(site, [moved, moved], streamed=True) == 1
    assert [[change.key for change in each] for each in writes] == [[moved]]
    assert [event.kind for event in events] == ["turn"]


def test_a_move_that_waits_shows_in_the_gauge_and_queues_behind_flags(site, moved, time):
    site.write(Put(Item(flag := Key("match#other", "head"), {}, due=time() + 5)))
    time.advance(40)
    assert (outbox_age(site), site.store.due(time(), 9)) == (40, [flag, moved])
    site.write(Delete(flag))
    sweep(site)


def test_a_streamed_move_is_retried_for_the_consumer_that_failed(site, moved, time, events, mail):
    assert work(site, [moved], streamed=True) == 1
    mail.remove("down")
    assert sweep(site) == 0
    time.advance(outbox.BACK_OFF_SECONDS[0])
    assert (sweep(site), mail, len(events)) == (1, ["turn"], 1)


@on_sqlite
def test_a_streamed_move_that_kills_every_worker_is_parked(site, manager, moved, time):
    def die():
        raise SystemExit

    manager.register(plugin(heterodox_event=die), "fatal")
    with pytest.raises(SystemExit):
        work(site, [moved], streamed=True)
    for _ in (0, *outbox.BACK_OFF_SECONDS):
        with pytest.raises(SystemExit):
            sweep(site)
        time.advance(outbox.LEASE_SECONDS)
    sweep(site)
    [parked] = site.store.query(outbox.PARKED).items
    assert [event["kind"] for event in parked.data["events"]] == ["turn"]


@on_sqlite
def test_a_streamed_move_that_the_sweeper_takes_too_leaves_nothing(site, moved, events):
    with before_write(site.store, lambda: sweep(site)):
        work(site, [moved], streamed=True)
    assert (len(events), len({event.id for event in events})) == (2, 1)


def test_a_due_item_that_fails_makes_way_and_is_offered_again(site, manager, time, caplog):
    offered = []

    def due(site, item):
        offered.append(item.key.kind)
        if len(offered) == 1:
            raise RuntimeError("not yet")
        site.store.write(Put(item._replace(due=None)))
        return True

    manager.register(plugin(heterodox_due=due), "alarm")
    site.write(Put(Item(Key("alarm#1", "alarm"), {}, due=time() + 5)))
    for pause, count in ((4, 0), (1, 1), (1, 1), (POSTPONE_SECONDS, 2), (10**6, 2)):
        time.advance(pause)
        sweep(site)
        assert offered == ["alarm"] * count
    assert "plugin 'alarm' failed in heterodox_due" in caplog.text


def test_a_flag_falls_ahead_of_a_backlog_longer_than_a_batch(
    site, manager, ann, bob, time, monkeypatch
):
    monkeypatch.setattr("heterodox.serving.sweeper._BATCH", 2)
    match_id = start_match("count", ann, bob, clock={"start": 60}).split("/")[-1]
    for _ in range(3):
        publish(site)
    outcomes = []
    watch = plugin(heterodox_event=lambda: outcomes.append(matches.read(site, match_id).outcome))
    manager.register(watch, "watch")
    time.advance(61)
    sweep(site)
    assert outcomes[0].reason == "aborted"  # A flag voids a match in which nobody has moved.
