"""A site adds a language, or its own name, with one file."""

import os
import subprocess
import sys

import pytest
import tomlkit

from heterodox.serving.sweeper import sweep
from heterodox.site import InvalidSetting, Settings
from heterodox_site import wording
from tests.support.clients import PASSWORD, start_match
from tests.support.mail import mail_environment
from tests.support.stores import on_sqlite

FILES = {
    "en.toml": '[site]\nname = "Rooks & <Co>"',
    "fr.toml": """
        ordinal = { one = "{count}er", other = "{count}e" }
        [site]
        sorry = "Désolé"
        [notice]
        turn = "À vous de jouer contre {opponents}"
        [mail]
        confirm_subject = "Confirmez votre adresse sur {site}"
        opt_out = "Se désabonner : {link}"
        [link]
        confirm_button = "Confirmer"
        [errors]
        some_plugins_code = "Attendez {wait}."
    """,
    "pt.toml": '[site]\nsorry = "Desculpe"\nlanguage = "Língua"',
    "pt-BR.toml": '[site]\nlanguage = "Idioma"',
    "zh-Hant.toml": '[outcome]\nwon = "{names}勝"',
}


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "notices", "page"]


@pytest.fixture
def settings(mailbox, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    given = mail_environment(mailbox) | {"HETERODOX_WORDING": str(tmp_path)}
    return Settings.from_environment(given)


def words(visitor, accepted, query=""):
    return visitor.get(f"/static/wording.json{query}", {"Accept-Language": accepted}).ok()


@on_sqlite
def test_a_visitor_gets_the_nearest_language_or_the_one_chosen(visitor):
    expected = {
        "": "en",
        "de, *;q=0.1": "en",
        "fr-CA,en;q=0.9": "fr",
        "de, en;q=0.5, FR;q=0.8": "fr",
        "en-GB,fr": "en",
        "fr;q=0, de": "en",
        "pt-br": "pt-BR",
        "pt-PT": "pt",
        "zh-TW": "zh-Hant",
        ";;,q=,fr;q=many,pt": "pt",
    }
    assert {header: words(visitor, header)["language"] for header in expected} == expected
    assert words(visitor, "fr", "?language=pt")["language"] == "pt"
    assert words(visitor, "fr", "?language=gone")["language"] == "fr"
    assert "Accept-Language" in visitor.get("/static/wording.json").headers["vary"]


@on_sqlite
def test_what_a_file_lacks_comes_from_its_language_and_then_from_english(visitor):
    site = words(visitor, "pt-BR")["site"]
    said = [site[key] for key in ("language", "sorry", "name", "see_all_games")]
    assert said == ["Idioma", "Desculpe", "Rooks & <Co>", "See all games"]
    assert words(visitor, "fr")["ordinal"] == {"one": "{count}er", "other": "{count}e"}
    assert words(visitor, "zh")["outcome"]["won"] == {"other": "{names}勝"}
    assert b"<title>Rooks &amp; &lt;Co&gt;</title>" in visitor.get("/").body


def test_mail_and_its_links_are_in_the_players_language(site, visitor, mailbox, ann, bob):
    assert ann.put("/v1/me/language", {"language": "de"}).problem == (422, "unknown_language")
    ann.put("/v1/me/language", {"language": "fr"}).ok()
    ann.put("/v1/me/email", {"email": "ann@example.org", "password": PASSWORD}).ok()
    sweep(site)
    assert mailbox.messages[0]["Subject"] == "Confirmez votre adresse sur Rooks & <Co>"
    link = mailbox.take_link()
    page = visitor.get(link).body.decode()
    assert '<html lang="fr">' in page and ">Confirmer</button>" in page
    assert "Rooks &amp; &lt;Co&gt;" in page and "<Co>" not in page
    assert visitor.post(link).status == 200
    assert b"<form" not in visitor.post(link).body

    start_match("count", ann, bob)
    sweep(site)
    (mail,) = mailbox.take()
    assert mail["Subject"] == "À vous de jouer contre Bob"
    assert "Se désabonner : https://" in mail.get_content()
    for player, text in ((ann, mail["Subject"]), (bob, "Ann challenges you to Count")):
        assert text in [each["text"] for each in player.get("/v1/me/notices").ok()["notices"]]


@on_sqlite
def test_a_player_starts_with_the_language_in_which_they_signed_up(visitor):
    body = {"name": "Zoé", "password": PASSWORD}
    token = visitor.post("/v1/players", body, {"Accept-Language": "fr-BE"}).ok()["token"]
    own = visitor.get("/v1/me/language", {"Authorization": f"Bearer {token}"})
    assert own.ok() == {"language": "fr"}


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("fr.toml", "[site\n", "line 1"),
        ("fr.toml", '[site]\nsory = "x"', "no entry site.sory; did you mean 'sorry'"),
        ("fr.toml", '[notice]\nturn = "{jeu}"', r"notice.turn has \{jeu\}.*\{game\}"),
        ("fr.toml", '[notice]\nturn = "{game"', r"notice.turn has \{,"),
        ("fr.toml", '[mail]\nreset = "Voilà"', r"mail.reset .* \{link\}"),
        ("fr.toml", "[site]\nname = 3", "site.name must be some text"),
        ("fr.toml", 'site = "x"', "site must be a table"),
        ("fr.toml", '[outcome]\nwon = { one = "x" }', "outcome.won needs the form other"),
        ("fr.toml", '[outcome]\nwon = { other = "{nom}" }', "outcome.won.other has"),
        ("pt_BR.toml", "", "pt-BR.toml"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, name, text, complaint):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(InvalidSetting, match=f"{name}: .*{complaint}"):
        wording.read_folder(tmp_path)


def test_a_copy_of_the_catalogue_is_a_good_start_for_a_language(tmp_path):
    (tmp_path / "cy.toml").write_text(tomlkit.dumps(wording.catalogue()), encoding="utf-8-sig")
    assert wording.read_folder(tmp_path)["cy"].entries == wording.catalogue()


def test_a_site_does_not_start_without_its_wording(tmp_path):
    command = [sys.executable, "-m", "heterodox", "serve", "--port", "0"]
    given = os.environ | {"HETERODOX_WORDING": "lost"}
    run = subprocess.run(command, env=given, cwd=tmp_path, capture_output=True, timeout=60)
    assert run.returncode and b"lost is not one" in run.stderr and b"Traceback" not in run.stderr
