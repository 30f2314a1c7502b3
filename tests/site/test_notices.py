import threading

import pytest

from heterodox import outbox
from heterodox.serving.sweeper import sweep
from heterodox.system.settings import InvalidSetting, Settings
from heterodox_site import mail
from heterodox_site.notices import delivery, heterodox_event
from tests.support.clients import PASSWORD, start_match
from tests.support.mail import mailing
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "notices"]


@pytest.fixture
def settings(mailbox):
    return mailing(mailbox)


def inbox(player):
    return player.get("/v1/me/notices").ok()["notices"]


def test_each_notice_is_filed_and_mailed_once(site, ann, bob, time, mailbox, events):
    mailbox.confirm(site, bob)
    match = start_match("count", ann, bob, clock={"start": 100_000})
    for pause in (1, 90_000, 20_000):
        sweep(site)
        time.advance(pause)
        if pause == 1:
            ann.move(match, "1").ok()
    sweep(site)
    for event in events:
        heterodox_event(site, event)
    told = [
        "Ann challenges you to Count",
        "It is your turn in Count with Ann",
        "You are short of time in Count with Ann",
        "There is no result in Count with Ann (aborted)",
    ]
    filed = [notice["text"] for notice in reversed(inbox(bob))]
    assert sorted(filed) == sorted([*told, "Your match of Count with Ann has begun"])
    assert [text for text in filed if text in told] == told
    assert [(each["To"], each["Subject"]) for each in mailbox.take()] == [
        ("bob@example.org", text) for text in told
    ]
    assert sorted(notice["kind"] for notice in inbox(ann)) == ["challenge_closed", "result", "turn"]


@on_sqlite
def test_everyone_in_a_challenge_is_told_what_became_of_it(site, ann, bob, cat, time, mailbox):
    def made(**terms):
        answer = ann.post("/v1/challenges", {"game": "count", **terms}).ok()
        return f"/v1/challenges/{answer['id']}"

    def closings(player):
        found = [each for each in reversed(inbox(player)) if each["kind"] == "challenge_closed"]
        return [(each["text"], each["match"]) for each in found]

    mailbox.confirm(site, ann)
    match = cat.post(f"{made(seat=1)}/accept").ok()["match"]
    time.advance(1)
    bob.post(f"{made(opponents=['Bob'])}/decline").ok()
    ann.delete(made(opponents=["Bob"])).ok()
    made(opponents=["Bob"], expires_in=60)
    time.advance(60)
    sweep(site), sweep(site)
    expired = ("The challenge to Count has expired", None)
    assert closings(ann) == [
        ("Your match of Count with Cat has begun", match),
        ("Bob declined the challenge to Count", None),
        expired,
    ]
    assert closings(bob) == [("Ann withdrew the challenge to Count", None), expired]
    assert mailbox.take() == []


@on_sqlite
def test_a_rematch_is_told_and_listed_as_one(site, ann, bob, time):
    match = start_match("count", ann, bob)
    ann.post(f"{match}/resign").ok()
    time.advance(1)
    ann.post(f"{match}/rematch").ok()
    sweep(site)
    assert inbox(bob)[0]["text"] == "Ann offers you a rematch of Count"
    [listed] = bob.get("/v1/me/challenges").ok()["challenges"]
    assert match == f"/v1/matches/{listed['rematch_of']}"


def test_a_failing_mail_server_loses_no_move_and_is_retried(site, ann, bob, time, mailbox):
    match = start_match("count", ann, bob)
    mailbox.confirm(site, bob)
    mailbox.down = True
    ann.move(match, "1").ok()
    sweep(site)
    assert (bob.moves(match), mailbox.take()) == (["1"], [])
    assert [each["mailed"] for each in inbox(bob) if each["kind"] == "turn"] == [False]
    mailbox.down = False
    time.advance(outbox.BACK_OFF_SECONDS[0])
    sweep(site)
    assert [each["Subject"] for each in mailbox.take()] == ["It is your turn in Count with Ann"]


@on_sqlite
@pytest.mark.parametrize(("code", "later"), [(450, ["ann@example.org"]), (550, [])])
def test_one_bad_mailbox_holds_up_no_other(site, ann, bob, time, mailbox, code, later):
    match = start_match("count", ann, bob)
    for player in (ann, bob):
        mailbox.confirm(site, player)
    mailbox.refused = {"ann@": code}
    ann.post(f"{match}/resign").ok()
    for expected in (["bob@example.org"], later):
        sweep(site)
        assert [each["To"] for each in mailbox.take()] == expected
        mailbox.refused = {}
        time.advance(outbox.BACK_OFF_SECONDS[0])


@on_sqlite
def test_a_turn_that_a_premove_answered_is_not_told_and_a_stale_one_not_mailed(
    site, ann, bob, mailbox
):
    match = start_match("count", ann, bob)
    mailbox.confirm(site, bob)
    tree = {"turn": bob.get(match).ok()["turn"], "premoves": [{"if": "1", "then": "2"}]}
    bob.put(f"{match}/premoves", tree).ok()
    ann.move(match, "1").ok()
    sweep(site)
    assert [notice["kind"] for notice in inbox(bob)].count("turn") == 0
    ann.move(match, "1").ok(), bob.move(match, "1").ok()
    sweep(site)
    assert (len(inbox(bob)), mailbox.take()) == (3, [])


@on_sqlite
def test_mail_goes_only_to_those_who_confirmed_and_still_want_it(site, ann, bob, visitor, mailbox):
    def mails():
        ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"]}).ok()
        sweep(site)
        return len(mailbox.messages)

    bob.put("/v1/me/email", {"email": "bob@example.org", "password": PASSWORD}).ok()
    sweep(site)
    link = mailbox.take_link()
    assert (visitor.get(link).status, mails()) == (200, 0)
    assert (visitor.post(link).status, mails()) == (200, 1)
    header, opt_out = mailbox.messages[0]["List-Unsubscribe"], mailbox.take_link()
    assert header.endswith(f"{opt_out}>")
    assert visitor.post(opt_out + "0").status == 403
    assert (visitor.post(opt_out).status, mails()) == (200, 0)
    assert bob.get("/v1/me/notices/mailed").ok() == {"kinds": []}
    assert bob.put("/v1/me/notices/mailed", {"kinds": ["x"]}).problem == (422, "unknown_kind")
    bob.put("/v1/me/notices/mailed", {"kinds": ["challenge"]}).ok()
    assert mails() == 1


@on_sqlite
def test_the_inbox_is_polled_marked_and_expires(site, ann, bob, time):
    ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"]}).ok()
    sweep(site)
    first = bob.get("/v1/me/notices")
    ids, cached = [first.json["notices"][0]["id"], "none"], {"If-None-Match": first.headers["etag"]}
    ann.post("/v1/me/notices/read", {"ids": ids}).ok()
    assert bob.get("/v1/me/notices", cached).status == 304
    bob.post("/v1/me/notices/read", {"ids": ids}).ok()
    assert bob.get("/v1/me/notices", cached).ok()["notices"][0]["read"]
    time.advance(delivery.KEPT_SECONDS)
    assert inbox(bob) == []


def test_without_an_smtp_server_mail_goes_by_ses(monkeypatch, request):
    from moto.server import create_backend_app
    from werkzeug.serving import make_server

    server = make_server("127.0.0.1", 0, create_backend_app("ses"))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    request.addfinalizer(server.shutdown)
    request.addfinalizer(mail._ses.cache_clear)
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.server_port}")
    mail._ses().verify_email_identity(EmailAddress="club@example.org")
    sent = []
    mail._ses().meta.events.register(
        "provide-client-params.ses.SendRawEmail", lambda params, **_: sent.append(params)
    )
    mail.send(Settings(others=(("mail_from", "club@example.org"),)), "a@example.org", "Zoë", "王")
    assert [each["Destinations"] for each in sent] == [["a@example.org"]]
    assert mail._ses().get_send_quota()["SentLast24Hours"] > 0
    with pytest.raises(outbox.Hopeless, match="MessageRejected"):
        mail.send(Settings(others=(("mail_from", "who@example.net"),)), "a@example.org", "A", "B")


def test_mail_to_another_machine_is_never_sent_in_the_clear(mailbox, settings, monkeypatch):
    monkeypatch.setattr(mail, "_THIS_MACHINE", ())
    with pytest.raises(OSError, match="STARTTLS"):
        mail.send(settings, "a@example.org", "Subject", "Text")
    assert mailbox.take() == []
    with pytest.raises(InvalidSetting, match="HETERODOX_SMTP_URL"):
        wrong = Settings(others=(*settings.others, ("smtp_url", "127.0.0.1")))
        mail.send(wrong, "a@example.org", "Subject", "Text")
