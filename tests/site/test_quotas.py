"""What one player can cause is bounded, in the store."""

import pytest

from heterodox.serving.sweeper import sweep
from heterodox.site import Site
from heterodox.web import matches
from heterodox.web.app import create_app
from heterodox_site.lobby import quotas
from heterodox_site.notices import delivery
from tests.support.clients import Client, over_wsgi, start_match
from tests.support.mail import mailing
from tests.support.stores import before_write, on_sqlite

DAY = 24 * 60 * 60


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "notices", "bots"]


@pytest.fixture
def settings(mailbox):
    return mailing(mailbox)


@pytest.fixture(autouse=True)
def two_of_each(monkeypatch):
    def shrink(module, name):
        monkeypatch.setattr(module, name, getattr(module, name)._replace(most=2))

    shrink(matches, "OFFERS"), shrink(delivery, "MAIL_CAUSED")
    for name in ("OPEN", "TO_ONE", "BOTS"):
        shrink(quotas, name)


def challenge(player, *opponents, **terms):
    return player.post("/v1/challenges", {"game": "count", "opponents": opponents, **terms})


def withdraw(player, made):
    player.delete(f"/v1/challenges/{made.ok()['id']}").ok()


def test_open_challenges_are_bounded_across_processes_and_in_a_race(
    site, ann, store, time, manager
):
    other = Site(site.settings, store=store, now=time, manager=manager)
    elsewhere = Client(over_wsgi(create_app(other.settings, other)), ann.token)
    first = challenge(ann)
    with before_write(site.store, lambda: challenge(elsewhere, expires_in=60).ok()):
        assert challenge(ann).problem == (429, "too_many_open_challenges")
    withdraw(ann, first)
    assert [challenge(ann).status for _ in range(2)] == [201, 429]
    time.advance(60)
    challenge(ann).ok()


def test_only_unaccepted_challenges_to_one_player_count(ann, bob, cat, time):
    for _ in range(3):
        start_match("count", ann, bob)
    for _ in range(2):
        withdraw(ann, challenge(ann, "Bob"))
    assert challenge(ann, "Bob").problem == (429, "too_many_challenges")
    challenge(ann, "Cat").ok()
    time.advance(DAY)
    challenge(ann, "Bob").ok()


def test_matches_against_bots_count_while_they_run(site, ann):
    made = [challenge(ann, "bot", seat=0).ok()["id"] for _ in range(2)]
    sweep(site)
    assert challenge(ann, "bot").problem == (429, "too_many_bot_matches")
    ann.post(f"/v1/matches/{ann.get(f'/v1/challenges/{made[0]}').ok()['match']}/resign").ok()
    challenge(ann, "bot").ok()


def test_offers_are_bounded_and_a_blocked_players_make_no_notice(site, ann, bob, time):
    match = start_match("count", ann, bob)
    bob.put("/v1/me/blocks/Ann").ok()
    for _ in range(2):
        ann.post(f"{match}/offers", {"kind": "draw"}).ok()
        ann.delete(f"{match}/offers/draw").ok()
    assert ann.post(f"{match}/offers", {"kind": "draw"}).problem == (429, "too_many_offers")
    sweep(site)
    kinds = [each["kind"] for each in bob.get("/v1/me/notices").ok()["notices"]]
    assert kinds == ["challenge_closed"]
    time.advance(3600)
    ann.post(f"{match}/offers", {"kind": "draw"}).ok()


def test_past_the_mail_that_one_player_may_cause_only_inboxes_hear(site, ann, bob, cat, mailbox):
    for player in (bob, cat):
        mailbox.confirm(site, player)
    for name in ("Bob", "Bob", "Cat"):
        withdraw(ann, challenge(ann, name))
        sweep(site)
    assert [each["To"] for each in mailbox.take()] == ["bob@example.org"] * 2
    assert [each["mailed"] for each in cat.get("/v1/me/notices").ok()["notices"]] == [False] * 2


@on_sqlite
def test_a_refusal_states_the_quota(ann):
    refused = [challenge(ann) for _ in range(3)][-1]
    assert refused.json["detail"] == "at most 2 of your challenges may be open at once"
    assert refused.headers["retry-after"]
