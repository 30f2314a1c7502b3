"""Nobody takes over an account, locks its owner out, or passes for them."""

import falcon.testing
import pytest

from heterodox import players
from heterodox.serving.sweeper import sweep
from heterodox.store import Item, Put
from heterodox.web.app import create_app
from heterodox_site.accounts import addresses, guesses
from tests.support.clients import PASSWORD
from tests.support.mail import mailing
from tests.support.stores import on_sqlite

NEW = "a different secret"


@pytest.fixture
def plugin_names():
    return ["accounts", "bots", "admin"]


@pytest.fixture
def settings(mailbox):
    return mailing(mailbox)


@pytest.fixture
def sign_in(site):
    app = create_app(site.settings, site)

    def sign_in(address, password=PASSWORD):
        body = {"name": "Ann", "password": password}
        sent = falcon.testing.simulate_post(app, "/v1/tokens", json=body, remote_addr=address)
        return sent.status_code

    return sign_in


def mailed(site, mailbox, answer):
    answer.ok()
    sweep(site)
    return mailbox.take_link().split("/")[-1]


def propose(player, address):
    return player.put("/v1/me/email", {"email": address, "password": PASSWORD})


def ask_reset(visitor, name="Ann"):
    return visitor.post("/v1/password-resets", {"name": name})


def redeem(visitor, code):
    return visitor.post("/v1/password-resets/redeem", {"code": code, "password": NEW})


def test_a_strangers_guesses_lock_out_only_the_stranger(ann, sign_in):
    for address in ("127.0.0.1", "192.0.2.1"):
        assert [sign_in(address, "wrong") for _ in range(6)] == [401] * 5 + [429]
    assert (sign_in("::ffff:192.0.2.1"), sign_in("192.0.2.2")) == (429, 200)
    ann.put("/v1/me/password", {"password": PASSWORD, "new_password": NEW}).ok()


@on_sqlite
def test_guessing_from_many_addresses_spares_those_that_the_owner_uses(ann, sign_in):
    tried = [sign_in(f"192.0.2.{n}", "wrong") for n in range(guesses.STRANGERS.most + 1)]
    assert tried == [401] * guesses.STRANGERS.most + [429]
    assert sign_in("127.0.0.1") == 200


@on_sqlite
def test_a_stolen_token_cannot_guess_freely(ann):
    change = {"password": "wrong", "new_password": NEW}
    assert [ann.put("/v1/me/password", change).status for _ in range(6)] == [403] * 5 + [429]


def test_an_address_stays_until_the_next_is_confirmed(site, ann, visitor, mailbox):
    mailbox.confirm(site, ann)
    assert propose(ann, "ann@example.org").ok()["confirmed"]
    confirmation = mailed(site, mailbox, propose(ann, "new@example.org"))
    shown = {"email": "ann@example.org", "confirmed": True, "pending": "new@example.org"}
    assert ann.get("/v1/me/email").ok() == shown
    to_old = mailed(site, mailbox, ask_reset(visitor, " ANN@example.org"))
    assert mailbox.recipients[-1] == "ann@example.org"
    visitor.post("/v1/email-confirmations", {"code": confirmation}).ok()
    assert redeem(visitor, to_old).problem == (403, "invalid_code")
    ask_reset(visitor, "ann@example.org").ok()
    redeem(visitor, mailed(site, mailbox, ask_reset(visitor, "new@example.org"))).ok()


@on_sqlite
def test_removing_an_address_ends_its_links(site, ann, visitor, mailbox):
    mailbox.confirm(site, ann)
    code = mailed(site, mailbox, ask_reset(visitor))
    ann.delete("/v1/me/email").ok()
    assert redeem(visitor, code).problem == (403, "invalid_code")
    assert site.store.query(addresses.owners("ann@example.org")).items == []


def test_an_address_that_was_stored_unlisted_is_found(site, ann, visitor, mailbox):
    old = {"address": "Ann@example.org", "confirmed": True, "stamp": "1"}
    site.write(Put(Item(addresses.key(ann.id), old)))
    redeem(visitor, mailed(site, mailbox, ask_reset(visitor, "ann@example.org"))).ok()


@on_sqlite
def test_an_admins_link_ignores_the_host_header(site, admin, ann):
    asked = admin.post("/v1/admin/players/Ann/reset-link", None, {"Host": "evil.example"})
    assert asked.ok()["link"].startswith("https://play.example.org/reset/")


@on_sqlite
def test_names_of_any_script_are_taken(visitor):
    indic = ("राम", "தமிழ்", "สมศักดิ์", "ශ්\u200dරී")
    for name in (*indic, "علی\u200cرضا", "山田たろう", "민수7", "Иван Smith", "Zoe\u0308", "Çağrı"):
        assert visitor.sign_up(name).name == name


@on_sqlite
def test_unseen_and_mixed_names_are_refused(visitor):
    unseen = ("\u3164", "A\uffa0", "A\ufe0f", "A\u034fb", "A\u200db", "A\u202eb", "\u0301A")
    for name in (*unseen, "A" + "\u0301" * 9, "b\u043et", "\u0391nn"):
        made = visitor.post("/v1/players", {"name": name, "password": PASSWORD})
        assert made.problem == (422, "invalid_name"), ascii(name)


def test_a_name_that_looks_like_another_is_taken(visitor):
    def status(name):
        return visitor.post("/v1/players", {"name": name, "password": PASSWORD}).status

    cyrillic_pop, cyrillic_ace, cyrillic_bot = (
        "\u0440\u043e\u0440",
        "\u0430\u0441\u0435",
        "\u0412\u041e\u0422",
    )
    first = visitor.sign_up(cyrillic_ace)
    tried = [status(name) for name in ("pop", cyrillic_pop, "Ace", cyrillic_bot, "bot  2")]
    assert tried == [201, 409, 409, 409, 409]
    first.delete("/v1/me", {"password": PASSWORD}).ok()
    assert status("Ace") == 201


@on_sqlite
def test_a_stored_name_that_is_now_refused_still_signs_in(site, visitor, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(players.names, "fault", lambda name: None)
        earlier.setattr(players.names, "skeleton", players.names.folded)
        visitor.sign_up("b\u043et")
    visitor.post("/v1/tokens", {"name": "b\u043et", "password": PASSWORD}).ok()
