"""Mail is never lost, says only our own words, and holds up nothing else."""

import pytest

from heterodox import matches, outbox
from heterodox.serving.sweeper import sweep
from heterodox.system.settings import InvalidSetting, Settings
from heterodox_site import mail
from tests.support.clients import play, start_match
from tests.support.mail import mailing

INJECTED = "=?utf-8?q?x=0D=0ABcc:_eve@example.org?="


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "notices", "bots"]


@pytest.fixture
def settings(mailbox):
    return mailing(mailbox)


def inbox(player):
    return player.get("/v1/me/notices").ok()["notices"]


@pytest.mark.parametrize(
    ("reply", "fate"),
    [
        ("550 5.7.1 Relaying denied", "retried"),
        ("550 relay not permitted", "retried"),
        ("553 5.1.8 Sender address rejected", "retried"),
        ("550 Administrative prohibition", "parked"),
        ("550 5.1.1 User unknown", "dropped"),
    ],
)
def test_only_mail_to_no_mailbox_is_dropped(site, ann, bob, time, mailbox, reply, fate):
    mailbox.confirm(site, bob)
    mailbox.refused = {"bob@": reply}
    ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"]}).ok()
    sweep(site)
    assert [each["mailed"] for each in inbox(bob)] == [False]
    mailbox.refused = {}
    time.advance(outbox.BACK_OFF_SECONDS[0])
    sweep(site)
    parked = site.store.query(outbox.PARKED).items
    assert (len(mailbox.take()), len(parked)) == (fate == "retried", fate == "parked")
    for entry in parked:
        outbox.retry(site, entry.data["id"])
        assert (sweep(site, queue=outbox.MAIL), len(mailbox.take())) == (1, 1)


@pytest.mark.parametrize("subject", [INJECTED, "a\r\nBcc: eve@example.org", "é\u2028Bcc: x@y.z"])
def test_a_subject_stays_one_line(settings, mailbox, subject):
    mail.send(settings, "ann@example.org", subject, "Text")
    [message] = mailbox.take()
    assert mailbox.recipients == ["ann@example.org"]
    assert "Bcc" not in message and len(message["Subject"].splitlines()) == 1


def test_no_word_of_a_definition_is_mailed(site, ann, bob, mailbox):
    goal = {"name": "king-capture", "reason": "zebra crossing"}
    definition = {"base": "chess", "name": "Zebra", "rules": [goal]}
    mailbox.confirm(site, bob)
    match = start_match("custom", ann, bob, options={"definition": definition})
    end = play(match, [ann, bob], ["e4", "f6", "Qh5", "a6", "h5e8"])
    assert end["status"]["outcome"]["reason"] == "zebra crossing"
    sweep(site)
    mails = mailbox.take()
    assert any("You lost" in each["Subject"] for each in mails)
    assert not any("zebra" in each.as_string().lower() for each in mails)


def test_notices_and_mail_of_a_hidden_game_carry_no_move(site, ann, bob, mailbox):
    for player in (ann, bob):
        mailbox.confirm(site, player)
    match = start_match("kriegspiel", ann, bob)
    moves = ["g2g4", "h7h5", "g4h5"]
    for number, move in enumerate(moves):
        sweep(site)
        play(match, [(ann, bob)[number % 2]], [move])
    ann.post(f"{match}/offers", {"kind": "draw"}).ok()
    queued = repr([outbox.unloaded(item)[0] for item in site.store.scan() if item.due])
    sweep(site)
    mails = [f"{each['Subject']} {each.get_content()}" for each in mailbox.take()]
    assert sum("your turn" in each for each in mails) == 4 and "turn" in queued
    told = repr([mails, inbox(ann), inbox(bob), queued])
    assert not any(cell in told for cell in ("g2", "g4", "h7", "h5", "PPP"))


@pytest.mark.parametrize(("start", "mailed"), [(300, False), (86400, True)])
def test_turns_are_mailed_only_on_correspondence_clocks(site, ann, bob, mailbox, start, mailed):
    mailbox.confirm(site, ann)
    start_match("count", ann, bob, clock={"start": start, "increment": 3})
    sweep(site)
    told = sorted((each["kind"], each["mailed"]) for each in inbox(ann))
    assert told == [("challenge_closed", False), ("turn", mailed)]


def test_bots_and_mail_wait_in_queues_of_their_own(site, ann, bob, time, mailbox, monkeypatch):
    monkeypatch.setattr("heterodox.serving.sweeper._BATCH", 2)
    mailbox.confirm(site, bob)
    for _ in range(3):
        ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"]}).ok()
    sweep(site, queue=outbox.MAIN)
    time.advance(1)
    made = ann.post("/v1/challenges", {"game": "kriegspiel", "opponents": ["bot"], "seat": 1}).ok()
    sweep(site, queue=outbox.MAIN)
    match = ann.get(f"/v1/challenges/{made['id']}").ok()["match"]
    assert matches.read(site, match).ply == 0
    sweep(site, queue=outbox.BOTS)
    assert (matches.read(site, match).ply, mailbox.take()) == (1, [])
    sweep(site, queue=outbox.MAIL)
    assert len(mailbox.take()) == 3


def test_an_smtp_password_is_in_no_error():
    for url in ("smtp://club:hunter2/x@127.0.0.1:port", "smtp://club:hunter2/x"):
        wrong = Settings(others=(("mail_from", "a@example.org"), ("smtp_url", url)))
        with pytest.raises(InvalidSetting) as refusal:
            mail.send(wrong, "a@example.org", "Subject", "Text")
        assert "hunter2" not in repr((refusal.value, refusal.value.__context__))


@pytest.mark.parametrize("url", [{}, {"HETERODOX_SITE_URL": "play.example.org"}])
def test_a_site_that_mails_needs_its_address(url):
    with pytest.raises(InvalidSetting, match="HETERODOX_SITE_URL"):
        Settings.from_environment({"HETERODOX_MAIL_FROM": "club@example.org", **url})
