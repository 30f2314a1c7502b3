import pytest
import typer
from typer.testing import CliRunner

from heterodox import outbox
from heterodox.serving.sweeper import sweep
from heterodox.system.settings import InvalidSetting, Settings
from heterodox_site.admin import heterodox_commands
from tests.support.clients import PASSWORD, start_match
from tests.support.sites import plugin
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "chat", "admin"]


def logged(admin):
    return sorted(entry["action"] for entry in admin.get("/v1/admin/log").ok()["entries"])


def on_match(match, rest):
    return match.replace("/v1", "/v1/admin") + rest


def run(*arguments):
    app = typer.Typer()
    heterodox_commands(app)
    return CliRunner().invoke(app, ["admin", *arguments], catch_exceptions=False).stdout.strip()


def test_admins_are_appointed_and_dismissed_from_the_command_line(ann, store_address):
    assert run("appoint", "ann", "--store", store_address) == "Ann is now an admin."
    (entry,) = ann.get("/v1/admin/log").ok()["entries"]
    assert (entry["by"], entry["details"]["player"]["id"]) == (None, ann.id)
    run("dismiss", "Ann", "--store", store_address)
    assert ann.get("/v1/admin/log").problem == (403, "not_an_admin")


def test_a_mistyped_store_is_not_created(tmp_path):
    with pytest.raises(InvalidSetting, match="there is no store"):
        run("invite", "--store", f"sqlite:{tmp_path}/typo.db")
    assert not list(tmp_path.iterdir())


@on_sqlite
def test_invitations_and_reset_links_work_from_either_door(
    site, admin, ann, visitor, store_address, time
):
    time.now = 1  # The commands go by the real clock.
    site.settings = Settings(registration="invitation")
    visitor.sign_up("Bob", invitation=admin.post("/v1/admin/invitations").ok()["code"])
    visitor.sign_up("Cat", invitation=run("invite", "--store", store_address))
    links = [
        admin.post("/v1/admin/players/Ann/reset-link").ok()["link"],
        run("reset-link", "Bob", "--store", store_address),
    ]
    for link in links:
        path = link[link.index("/reset/") :]
        assert [visitor.post(path, b"password=something+new").status for _ in "12"] == [200, 403]
    assert logged(admin) == ["invite", "invite", "reset_link", "reset_link"]
    assert admin.post("/v1/admin/players/bot/reset-link").status == 404


@on_sqlite
def test_a_suspension_stops_an_account_until_it_is_lifted(admin, ann, visitor):
    admin.put("/v1/admin/players/Ann/suspension", {"note": "spam"}).ok()
    signing_in = visitor.post("/v1/tokens", {"name": "Ann", "password": PASSWORD})
    assert ann.get("/v1/me").problem == signing_in.problem == (403, "suspended")
    admin.delete("/v1/admin/players/Ann/suspension").ok()
    assert ann.get("/v1/me").status == 200
    assert admin.put("/v1/admin/players/Admin/suspension").problem == (403, "is_an_admin")
    assert logged(admin) == ["reinstate", "suspend"]


@on_sqlite
def test_hidden_chat_is_withheld_from_all_but_admins(admin, ann, bob):
    match = start_match("count", ann, bob)
    said = ann.post(f"{match}/chat", {"text": "rude"}).ok()
    admin.put(on_match(match, f"/chat/{said['id']}/hidden")).ok()
    assert b"rude" not in bob.get(f"{match}/chat").body
    assert b"rude" in admin.get(on_match(match, "/chat")).body
    admin.delete(on_match(match, f"/chat/{said['id']}/hidden")).ok()
    assert b"rude" in bob.get(f"{match}/chat").body
    assert admin.put(on_match(match, "/chat/none/hidden")).problem == (404, "unknown_message")
    own = start_match("count", admin, bob)
    assert admin.get(on_match(own, "/chat")).problem == (403, "own_match")
    assert logged(admin) == ["hide_chat", "read_chat", "show_chat"]


def test_time_is_added_once_and_a_match_adjudicated(admin, ann, bob):
    match = start_match("count", ann, bob, clock={"start": 60}, rated=True)
    for _ in range(2):
        grant = {"seat": 1, "seconds": 30}
        admin.post(on_match(match, "/time"), grant, {"Idempotency-Key": "once"}).ok()
    assert ann.get(match).ok()["clock"]["remaining"] == [60, 90]
    ended = admin.post(on_match(match, "/adjudicate"), {"ranks": [2, 1]}).ok()
    assert ended["status"]["outcome"] == {
        "ranks": [2, 1],
        "reason": "adjudication",
        "result": "0-1",
    }
    assert admin.post(on_match(match, "/adjudicate"), {"ranks": [1, 2]}).problem == (
        409,
        "game_over",
    )
    assert logged(admin) == ["add_time", "adjudicate"]


@on_sqlite
def test_a_verdict_must_fit_the_game(admin, ann, bob, cat, dan):
    path = on_match(start_match("count-4", ann, bob, cat, dan, rated=True), "/adjudicate")
    for ranks in ([], [1, 2], [2, 2, 2, 2], [1, 9, 9, 1], [1, 1, 2, 2]):
        assert admin.post(path, {"ranks": ranks}).problem == (422, "invalid_ranks")
    void = admin.post(path, {"void": True}).ok()
    assert (void["status"]["outcome"]["result"], void["rated"]) == ("*", False)


def test_parked_events_are_listed_and_retried(site, manager, admin, events, monkeypatch):
    monkeypatch.setattr(outbox, "BACK_OFF_SECONDS", ())
    heard = None
    manager.register(plugin(heterodox_event=lambda event: heard.append(event.kind)), "frail")
    site.write(*(outbox.announce(site.now(), ("news", {})) for _ in range(3)))
    sweep(site)
    first, *_ = admin.get("/v1/admin/parked").ok()["entries"]
    assert list(first["errors"]) == ["frail"]
    heard = []
    admin.post(f"/v1/admin/parked/{first['id']}/retry").ok()
    assert admin.post("/v1/admin/parked/retry").ok() == {"retried": 2, "more": False}
    sweep(site)
    assert (heard, len(events), logged(admin)) == (["news"] * 3, 3, ["retry"] * 3)
