"""A site for members, with a name and a language of its own, a sign-in provider, and no mail."""

import pytest
from playwright.sync_api import expect

from heterodox_site.accounts import registration
from tests.support.browser import PHONE
from tests.support.clients import PASSWORD, Client, over_http
from tests.support.provider import providing
from tests.support.server import appointed, serving, site_in


@pytest.fixture(scope="module")
def provider():
    with providing() as provider:
        yield provider


@pytest.fixture(scope="module")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "en.toml").write_text('[site]\nname = "Rook Club"')
    (folder / "fr.toml").write_text('[account]\ntitle = "Votre compte"\nvacation = "Vacances"')
    return folder


@pytest.fixture(scope="module")
def url(site_folder, provider):
    settings = {
        "HETERODOX_ACCESS": "members",
        "HETERODOX_OIDC_REGISTRATION": "open",
        "HETERODOX_WORDING": str(site_folder),
    }
    with serving(site_folder, provider.environment | settings) as address:
        yield address


def go_by_provider(visitor, provider, lands_on):
    visitor.press("Sign in")
    visitor.button("Sign in with 127.0.0.1").click()
    visitor.sees(lands_on)
    assert visitor.faults.pop().startswith(f"{provider.issuer}/authorize?")


def test_a_player_signs_in_by_the_provider_and_is_offered_nothing_that_would_fail(arrive, provider):
    visitor, provider.denies = arrive(**PHONE), True
    visitor.open("account", "Your account")
    go_by_provider(visitor, provider, "The sign-in was not completed.")
    provider.denies = False
    go_by_provider(visitor, provider, "you have no password here")
    assert visitor.page.url == f"{visitor.url}/#/account"
    expect(visitor.page).to_have_title("Zoë · Rook Club")
    visitor.sees("This site sends no e-mail.")
    expect(visitor.page.locator("[type=password], [type=email]")).to_have_count(0)
    visitor.press("Delete my account")
    visitor.button("Delete for good").click()
    visitor.sees("Your account is deleted.")


@pytest.mark.slow
def test_a_code_that_this_tab_did_not_ask_for_signs_nobody_in(arrive, url):
    visitor, asked = arrive(), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.page.goto(f"{url}/?code=theirs&state=theirs")
    visitor.sees("The sign-in was not completed.")
    assert not [each for each in asked if "oidc" in each]


@pytest.mark.slow
def test_the_dialog_says_how_to_join_and_the_language_is_chosen(arrive, site_folder):
    visitor = arrive(locale="fr-CA")
    visitor.open("account", "Votre compte")
    visitor.press("Sign in")
    visitor.press("Forgot your password?")
    visitor.sees("Ask one of its admins for a link")
    visitor.press("Back to signing in")
    visitor.press("Create an account")
    visitor.sees("This site is by invitation.")
    visitor.page.get_by_label("Name", exact=True).fill("Luc")
    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.page.get_by_label("Invitation code").fill("a guess")
    visitor.press("Sign up")
    visitor.sees("That invitation code is wrong")
    visitor.page.get_by_label("Invitation code").fill(registration.invite(site_in(site_folder)))
    visitor.press("Sign up")
    visitor.sees("Vacances")
    of_mail = visitor.page.get_by_label("Language of my notices and mail")
    expect(of_mail).to_have_value("fr")
    assert visitor.barriers() == []
    visitor.page.locator("footer select").select_option(label="English")
    expect(visitor.page.get_by_role("heading", name="Vacation")).to_be_visible()
    expect(of_mail).to_have_value("en")


@pytest.mark.slow
def test_a_closed_site_offers_no_sign_up(arrive, tmp_path):
    with serving(tmp_path, {"HETERODOX_REGISTRATION": "closed"}) as address:
        visitor = arrive()
        visitor.url = address
        visitor.open("account", "Your account")
        visitor.press("Sign in")
        visitor.sees("This site is not taking new players.")
        expect(visitor.button("Create an account")).to_have_count(0)
        expect(visitor.page.locator("footer")).to_have_count(0)


@pytest.mark.slow
def test_an_admin_makes_an_invitation(arrive, url, site_folder):
    stranger, code = Client(over_http(url)), registration.invite(site_in(site_folder))
    visitor = arrive(appointed(site_folder, stranger.sign_up("Admin", invitation=code)))
    visitor.open("admin", "Admin's tools")
    visitor.press("Make an invitation")
    code = visitor.page.get_by_label("Invitation code").input_value()
    assert stranger.sign_up("Guest", invitation=code).name == "Guest"
