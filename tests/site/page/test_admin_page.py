import pytest
from playwright.sync_api import expect

from heterodox import outbox
from heterodox.store import Item, Key, Put
from tests.support.browser import PHONE
from tests.support.clients import PASSWORD, start_match
from tests.support.server import appointed, site_in

TITLE = "Admin's tools"


@pytest.fixture
def admin(player, site_folder):
    return appointed(site_folder, player("Admin"))


def give_grounds(visitor, label, note="", **fields):
    visitor.press(label)
    for name, value in (fields | {"Reason, for the log": note}).items():
        visitor.page.get_by_label(name).fill(value)
    visitor.press(label)


def test_a_member_is_suspended_reinstated_and_given_a_link(arrive, admin, player):
    pest, visitor = player("Pest"), arrive(admin, **PHONE)
    visitor.open("account", admin.name)
    visitor.page.get_by_role("link", name=TITLE).click()
    visitor.page.get_by_label("Find a member").fill(pest.name.lower())
    visitor.settle()
    expect(visitor.button("Make an invitation")).to_have_count(0)
    give_grounds(visitor, "Suspend", "Spam")
    assert pest.get("/v1/me").problem == (403, "suspended")
    give_grounds(visitor, "Reinstate")
    visitor.press("Password link")
    code = visitor.page.get_by_label("Link", exact=True).input_value().split("/")[-1]
    pest.post("/v1/password-resets/redeem", {"code": code, "password": PASSWORD}).ok()
    visitor.open("admin?log", TITLE)
    visitor.sees(f"{admin.name} suspended {pest.name}.")
    visitor.sees("Spam")


def test_an_answered_dialog_is_gone_before_the_browser_reports_it_shut(arrive, admin, player):
    pest, visitor = player("Pest"), arrive(admin)
    visitor.open("admin", TITLE)
    # The report comes with the next frame, which a busy machine draws late.
    visitor.page.evaluate("addEventListener('close', (event) => event.stopPropagation(), true)")
    visitor.page.get_by_label("Find a member").fill(pest.name)
    visitor.settle()
    give_grounds(visitor, "Suspend")
    assert visitor.page.locator("dialog").count() == 0


@pytest.mark.slow
def test_an_admin_steps_into_a_match(arrive, admin, player):
    ann, bob, visitor = player("Ann"), player("Bob"), arrive(admin, **PHONE)
    match = start_match("chess", ann, bob, clock={"start": 86400})
    ann.post(f"{match}/chat", {"text": "<i>rude</i>"}).ok()
    visitor.open("admin?match", TITLE)
    visitor.page.get_by_label("Link to a match").fill(visitor.url + match.replace("v1", "#"))
    visitor.press("Open the match")
    visitor.press("Read the chat")
    visitor.sees("<i>rude</i>")
    assert visitor.barriers() == []
    give_grounds(visitor, "Hide")
    assert b"rude" not in bob.get(f"{match}/chat").body
    give_grounds(visitor, "Show again")
    assert b"rude" in bob.get(f"{match}/chat").body

    visitor.press("Add time")
    visitor.page.get_by_role("combobox", name="Player").select_option(label=bob.name)
    visitor.page.get_by_label("Minutes").fill("10")
    visitor.press("Add time")
    assert bob.get(match).ok()["clock"]["remaining"][1] == 87000
    visitor.press("Adjudicate")
    visitor.page.get_by_label(f"Place of {ann.name}").select_option(label="2nd")
    visitor.press("Adjudicate")
    visitor.sees(f"{bob.name} won")
    give_grounds(visitor, "Make void")
    visitor.sees("No result")
    expect(visitor.button("Make void")).to_have_count(0)
    log = admin.get("/v1/admin/log").ok()["entries"]
    assert [each["action"] for each in log if each["by"]["id"] == admin.id].count("read_chat") == 1


@pytest.mark.slow
def test_what_an_admin_may_not_do_is_not_offered(arrive, admin, player):
    other, visitor = player(), arrive(admin)
    match = start_match("chess", admin, other, rated=True)
    visitor.open(f"admin?match={match.split('/')[-1]}", TITLE)
    visitor.sees("another admin must act")
    expect(visitor.page.locator("main button")).to_have_text(["Open the match"])
    stranger = arrive(other)
    stranger.open("admin", "Sorry")
    stranger.sees("Only this site's admins")


@pytest.mark.slow
def test_parked_events_are_shown_with_their_errors_and_retried(arrive, admin, site_folder):
    site, visitor = site_in(site_folder), arrive(admin, **PHONE)
    for _ in range(3):
        entry = outbox.announce(site.now(), ("applause", {})).item.data
        failed = entry | {"errors": {"notices": "OSError('no route')"}}
        site.store.write(Put(Item(Key(outbox.PARKED, entry["id"]), failed)))
    visitor.open("admin?health", TITLE)
    visitor.sees("The store is taking writes.")
    visitor.sees("notices: OSError('no route')")
    assert visitor.barriers() == []
    visitor.button("Retry").first.click()
    expect(visitor.button("Retry")).to_have_count(2)
    visitor.press("Retry the oldest hundred")
    visitor.sees("Nothing is parked.")
