import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import ALSO_SLOWLY, PHONE
from tests.support.clients import PASSWORD, start_match


def fill(visitor, **fields):
    scope = visitor.reachable("main")
    for label, text in fields.items():
        scope.get_by_label(label.replace("_", " "), exact=True).fill(text)


def enter(visitor):
    visitor.page.keyboard.press("Enter")
    visitor.settle()


def mailed_link(visitor, site_mail, address):
    for _ in range(400):
        site_mail.messages = [each for each in site_mail.messages if each["To"] == address]
        if site_mail.messages:
            return visitor.url + site_mail.take_link()
        visitor.page.wait_for_timeout(50)
    raise AssertionError(f"no mail came to {address}")


@ALSO_SLOWLY
def test_enter_does_what_the_form_says(arrive, latency):
    visitor, name = arrive(**PHONE), f"Newcomer{latency}"
    visitor.open("account", "Your account")
    visitor.press("Sign in")
    fill(visitor, Name=name, Password=PASSWORD)
    enter(visitor)
    visitor.sees("The name or the password is wrong.")
    visitor.press("Create an account")
    expect(visitor.page.locator("dialog .bad")).to_have_text("")
    enter(visitor)
    expect(visitor.page.locator("h1")).to_have_text(name)
    assert PASSWORD not in visitor.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@ALSO_SLOWLY
@pytest.mark.slow
def test_what_is_said_of_mail_is_true_after_an_unsubscribe(arrive, player, site_mail):
    fay = player("Fay")
    visitor, address = arrive(fay), f"{fay.name}@example.org"
    visitor.open("account", fay.name)
    fill(visitor, Address=address, Your_password=PASSWORD)
    visitor.press("Save address")
    visitor.sees(f"Open the link that was sent to {address}")
    mail = visitor.new_tab()
    mail.page.goto(mailed_link(visitor, site_mail, address))
    mail.button("Confirm my address").click()
    mail.sees("Your address is confirmed")
    assert "Georgia" in mail.page.locator("h1").evaluate("(h) => getComputedStyle(h).fontFamily")
    visitor.set_hidden(False)
    visitor.sees(f"Mail goes to {address}")

    player().post("/v1/challenges", {"game": "chess", "opponents": [fay.name]}).ok()
    mail.page.goto(mailed_link(visitor, site_mail, address))
    mail.button("Stop e-mailing me notices").click()
    mail.sees("You will get no more notices")
    visitor.set_hidden(False)
    visitor.sees("No notices are mailed to you")

    for label in ("It is my turn", "A match ends", "I am challenged", "A match ends"):
        visitor.page.get_by_label(label).click()
    visitor.settle()
    visitor.sees(f"Mail goes to {address}")
    assert fay.get("/v1/me/notices/mailed").ok() == {"kinds": ["challenge", "turn"]}
    visitor.press("Remove address")
    visitor.press("Remove address")
    visitor.sees("Give an address")


@pytest.mark.slow
def test_a_vacation_is_taken_a_player_blocked_and_a_password_changed(arrive, player):
    dee, pest = player("Dee"), player("A pest with a long name of many words")
    visitor = arrive(dee, **PHONE)
    visitor.open("account", dee.name)
    visitor.press("Go on vacation")
    visitor.sees("23 days left")
    visitor.press("Come back")
    visitor.sees("30 days left")

    fill(visitor, **{"Player's name": pest.name})
    enter(visitor)
    refused = pest.post("/v1/challenges", {"game": "chess", "opponents": [dee.name]})
    assert refused.status == 403
    assert visitor.barriers() == []
    visitor.press("Unblock")
    assert dee.get("/v1/me/blocks").ok()["players"] == []

    fill(visitor, Present_password="a wrong guess", New_password="another password")
    visitor.press("Change password")
    visitor.sees("That is not your present password.")
    fill(visitor, Present_password=PASSWORD)
    visitor.press("Change password")
    visitor.sees("Your password is changed")
    visitor.press("Menu")
    visitor.press("Sign out")
    visitor.press("Sign in")
    fill(visitor, Name=dee.name, Password="another password")
    assert visitor.barriers() == []
    enter(visitor)
    expect(visitor.page.locator("#account")).to_contain_text(dee.name)


@pytest.mark.slow
def test_a_player_takes_their_data_and_leaves(arrive, player):
    eve, other = player("Eve"), player()
    match = start_match("chess", eve, other)
    visitor = arrive(eve)
    visitor.open("account", eve.name)
    with visitor.page.expect_download() as download:
        visitor.press("Download my data")
    assert match.endswith(json.loads(download.value.path().read_bytes())["matches"][0]["id"])
    visitor.press("Delete my account")
    fill(visitor, Your_password="a wrong guess")
    enter(visitor)
    visitor.sees("That is not your present password.")
    fill(visitor, Your_password=PASSWORD)
    visitor.page.keyboard.press("Enter")
    visitor.sees("Your account is deleted.")
    expect(visitor.button("Sign in")).to_be_visible()
    assert other.get(f"/v1/players/{eve.name}").status == 404


@pytest.mark.slow
def test_a_forgotten_password_is_reset(arrive, player, site_mail):
    gus, visitor = player("Gus"), arrive(**PHONE)
    address = f"{gus.name}@example.org"
    gus.put("/v1/me/email", {"email": address, "password": PASSWORD}).ok()
    code = mailed_link(visitor, site_mail, address).split("/")[-1]
    gus.post("/v1/email-confirmations", {"code": code}).ok()
    visitor.open("account", "Your account")
    visitor.press("Sign in")
    visitor.press("Forgot your password?")
    visitor.page.get_by_label("Name or e-mail address").fill(address)
    enter(visitor)
    visitor.sees("a link is on its way")
    visitor.page.goto(mailed_link(visitor, site_mail, address))
    assert visitor.barriers() == []
    fill(visitor, New_password="another password")
    visitor.button("Set my password").click()
    visitor.sees("Your password is set")
    gus.post("/v1/tokens", {"name": gus.name, "password": "another password"}).ok()
