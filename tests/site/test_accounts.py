import pytest
from attrs import evolve

from heterodox import players
from heterodox.store import Put
from heterodox.system.settings import Settings
from heterodox_site.accounts import guesses, passwords, registration
from tests.support.clients import PASSWORD, Client
from tests.support.stores import before_write, on_sqlite


def sign_up(visitor, name, password=PASSWORD, **more):
    return visitor.post("/v1/players", {"name": name, "password": password, **more})


def sign_in(visitor, name="Ann", password=PASSWORD):
    return visitor.post("/v1/tokens", {"name": name, "password": password})


def test_a_player_signs_in_and_out_one_token_at_a_time(visitor, ann):
    second = Client(visitor.send, sign_in(visitor, "aNN").ok()["token"])
    assert second.get("/v1/me").ok() == {"id": ann.id, "name": "Ann", "admin": False}
    second.delete("/v1/tokens").ok()
    assert second.get("/v1/me").problem == (401, "invalid_token")
    assert ann.get("/v1/me").status == 200
    assert visitor.get("/v1/players/ann").ok() == {"id": ann.id, "name": "Ann"}


@on_sqlite
def test_neither_password_nor_token_is_stored(site, ann):
    everything = repr(list(site.store.scan()))
    assert "Ann" in everything
    assert PASSWORD not in everything
    assert ann.token[-48:] not in everything


@on_sqlite
def test_a_token_ends_with_its_time_its_password_or_a_suspension(
    site, visitor, ann, bob, cat, time
):
    site.write(Put(passwords.hashed(ann.id, PASSWORD), force=True))
    assert ann.get("/v1/me").problem == (401, "invalid_token")
    players.update(site, bob.id, lambda player: evolve(player, suspended=True))
    assert bob.get("/v1/me").problem == sign_in(visitor, "Bob").problem == (403, "suspended")
    time.advance(90 * 24 * 3600 - 1)
    assert cat.get("/v1/me").status == 200
    time.advance(1)
    assert cat.get("/v1/me").problem == (401, "invalid_token")


@on_sqlite
def test_each_of_more_tokens_than_one_read_holds_is_good_until_it_is_revoked(visitor, ann):
    clients = [Client(ann.send, sign_in(visitor, "Ann").ok()["token"]) for _ in range(30)]
    for client in clients:
        assert client.get("/v1/me").ok()["name"] == "Ann"
    for client in clients:
        client.delete("/v1/tokens").ok()
        assert client.get("/v1/me").problem == (401, "invalid_token")


@on_sqlite
def test_a_forged_token_is_refused(visitor, ann, bob):
    for header in (
        "Bearer",
        "Basic abc",
        "Bearer é",
        f"Bearer {ann.token.replace(ann.id, bob.id)}",
    ):
        answer = visitor.get("/v1/me", {"Authorization": header})
        assert (answer.status, answer.headers["www-authenticate"]) == (401, "Bearer")


def test_a_name_has_one_owner_even_in_a_race(site, visitor):
    with before_write(site.store, lambda: sign_up(visitor, "Zoë").ok()):
        assert sign_up(visitor, "ZOË").problem == (409, "name_taken")
    assert visitor.get("/v1/players/zo%C3%AB").ok()["name"] == "Zoë"


@on_sqlite
def test_a_bad_name_or_password_is_refused(visitor):
    for name in ("", " Ann", "a/b", "<b>", "Ann\n", "a" * 41):
        assert sign_up(visitor, name).problem == (422, "invalid_name")
    assert sign_up(visitor, "Ann", "short").problem == (422, "invalid_password")
    assert sign_in(visitor, "Nobody").problem == (401, "wrong_password")


def test_repeated_wrong_passwords_are_slowed_down(visitor, ann, time):
    for _ in range(guesses.FREE_GUESSES):
        assert sign_in(visitor, password="wrong").problem == (401, "wrong_password")
    for wait in (2, 4):
        refused = sign_in(visitor)
        assert (refused.problem, refused.headers["retry-after"]) == (
            (429, "too_many_guesses"),
            str(wait),
        )
        time.advance(wait)
        assert sign_in(visitor, password="wrong").status == 401
    time.advance(8)
    assert [sign_in(visitor, password=text).status for text in (PASSWORD, "wrong")] == [200, 401]


@pytest.mark.parametrize("settings", [Settings(registration="invitation")])
def test_an_invitation_admits_one_player(site, visitor, time):
    code, late = registration.invite(site), registration.invite(site)
    assert sign_up(visitor, "Ann").problem == (403, "invitation_needed")
    assert sign_up(visitor, "Ann", "short", invitation=code).status == 422
    sign_up(visitor, "Ann", invitation=code).ok()
    assert sign_up(visitor, "Bob", invitation=code).problem == (403, "invitation_needed")
    time.advance(registration.INVITATION_SECONDS)
    assert sign_up(visitor, "Bob", invitation=late).problem == (403, "invitation_needed")


@on_sqlite
@pytest.mark.parametrize("settings", [Settings(registration="closed", password_rate=2)])
def test_a_closed_site_admits_nobody_and_password_routes_are_throttled(visitor):
    assert sign_up(visitor, "Ann").problem == (403, "registration_closed")
    assert [sign_in(visitor).status for _ in range(2)] == [401, 429]
