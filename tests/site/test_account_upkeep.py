import pytest

from heterodox.serving.sweeper import sweep
from heterodox.system.settings import Settings
from heterodox_site.accounts import addresses, departure, resets
from tests.support.clients import PASSWORD, Client, start_match
from tests.support.mail import mailing
from tests.support.sites import FEATURES
from tests.support.stores import on_sqlite

NEW = "a different secret"


@pytest.fixture
def plugin_names():
    return FEATURES


@pytest.fixture
def settings(mailbox):
    return mailing(mailbox)


def signs_in(visitor, password):
    return visitor.post("/v1/tokens", {"name": "Ann", "password": password}).status == 200


def mailed_reset(site, visitor, mailbox):
    visitor.post("/v1/password-resets", {"name": "ann"}).ok()
    sweep(site)
    return mailbox.take_link()


def redeem(visitor, link, password=NEW):
    body = {"code": link.split("/")[-1], "password": password}
    return visitor.post("/v1/password-resets/redeem", body)


@on_sqlite
def test_a_change_of_password_needs_the_old_one_and_revokes_tokens(ann, visitor):
    change = {"password": "a wrong guess", "new_password": NEW}
    assert ann.put("/v1/me/password", change).problem == (403, "wrong_password")
    token = ann.put("/v1/me/password", change | {"password": PASSWORD}).ok()["token"]
    assert (ann.get("/v1/me").status, Client(ann.send, token).get("/v1/me").status) == (401, 200)
    assert (signs_in(visitor, PASSWORD), signs_in(visitor, NEW)) == (False, True)


def test_a_mailed_link_resets_a_password_once_and_ends_the_others(site, ann, visitor, mailbox):
    mailbox.confirm(site, ann)
    link, spare = (mailed_reset(site, visitor, mailbox) for _ in range(2))
    assert link.split("/")[-1] not in repr(list(site.store.scan()))
    assert redeem(visitor, link, "short").problem == (422, "invalid_password")
    assert redeem(visitor, link).ok()["player"]["name"] == "Ann"
    assert (ann.get("/v1/me").status, signs_in(visitor, NEW)) == (401, True)
    assert redeem(visitor, link).problem == redeem(visitor, spare).problem == (403, "invalid_code")


@on_sqlite
def test_a_link_works_in_a_browser_until_it_expires(site, ann, visitor, mailbox, time):
    mailbox.confirm(site, ann)
    link = mailed_reset(site, visitor, mailbox)
    assert b'name="password"' in visitor.get(link).body
    assert b"A password has 8" in visitor.post(link, b"password=x").body
    assert visitor.post(link, b"password=caf%C3%A9+au+lait").status == 200
    assert signs_in(visitor, "café au lait")
    late = mailed_reset(site, visitor, mailbox)
    time.advance(resets.RESET_SECONDS)
    assert redeem(visitor, late).problem == (403, "invalid_code")


@on_sqlite
def test_only_the_latest_address_can_be_confirmed_and_none_is_flooded(site, ann, visitor, mailbox):
    def propose(address, password=PASSWORD):
        return ann.put("/v1/me/email", {"email": address, "password": password})

    for address in ("", "ann", "a@b.org, c@d.org", "a@b.org\nBcc: c@d.org", "A <a@b.org>"):
        assert propose(address).problem == (422, "invalid_email")
    assert propose("ann@example.org", "").problem == (403, "wrong_password")
    propose("ann@example.org").ok()
    for name in ("Ann", "Nobody"):
        assert visitor.post("/v1/password-resets", {"name": name}).status == 204
    sweep(site)
    link = mailbox.take_link()
    for _ in range(addresses.MAILS.most - 1):
        propose("other@example.org").ok()
    assert propose("other@example.org").problem == (429, "too_many_mails")
    assert visitor.post(link).status == 403
    assert ann.get("/v1/me/email").ok() == {"email": "other@example.org", "confirmed": False}
    ann.delete("/v1/me/email").ok()
    assert ann.get("/v1/me/email").ok()["email"] is None


@on_sqlite
@pytest.mark.parametrize("settings", [Settings()])
def test_a_site_without_mail_says_so(ann):
    assert ann.post("/v1/password-resets", {"name": "Ann"}).problem == (422, "no_mail")


def test_a_deleted_accounts_matches_stay_without_its_name(
    site, ann, bob, visitor, mailbox, time, monkeypatch
):
    monkeypatch.setattr(departure, "_BATCH", 1)
    ended, running = start_match("count", ann, bob), start_match("count", ann, bob)
    bob.post(f"{ended}/resign").ok()
    ann.move(running, "1").ok(), ann.post(f"{running}/chat", {"text": "hello"}).ok()
    waiting = ann.post("/v1/challenges", {"game": "count"}).ok()["id"]
    assert ann.delete("/v1/me", {"password": "a wrong guess"}).problem == (403, "wrong_password")
    ann.delete("/v1/me", {"password": PASSWORD}).ok()
    assert (ann.get("/v1/me").status, signs_in(visitor, PASSWORD)) == (401, False)
    assert bob.post(f"/v1/challenges/{waiting}/accept").problem == (403, "challenge_vetoed")
    while sweep(site):
        time.advance(1)
    assert [visitor.get(each).ok()["status"]["outcome"]["result"] for each in (ended, running)] == [
        "1-0",
        "0-1",
    ]
    lists = ("/v1/players/Bob/matches?status=finished", "/v1/games/count/matches?status=finished")
    for path in (ended, running, f"{running}/chat", f"{running}/record", *lists):
        body = visitor.get(path).body
        assert b"(anonymous)" in body and b"Ann" not in body
    assert visitor.get("/v1/challenges").ok()["challenges"] == []
    assert site.store.query(f"player#{ann.id}").items == []
    assert visitor.sign_up("Ann").id != ann.id


@on_sqlite
def test_a_block_keeps_two_players_apart_both_ways(ann, bob):
    def challenge(player, *opponents):
        return player.post("/v1/challenges", {"game": "count", "opponents": opponents})

    ann.put("/v1/me/blocks/bob").ok()
    assert ann.get("/v1/me/blocks").ok()["players"] == [{"id": bob.id, "name": "Bob"}]
    joining = bob.post(f"/v1/challenges/{challenge(ann).ok()['id']}/accept")
    for refused in (joining, challenge(bob, "Ann"), challenge(ann, "Bob")):
        assert refused.problem == (403, "challenge_vetoed")
    assert ann.put("/v1/me/blocks/Ann").problem == (422, "invalid_block")
    ann.delete("/v1/me/blocks/Bob").ok()
    challenge(bob, "Ann").ok()
