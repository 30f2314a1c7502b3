"""A misspelt setting is refused, and a third party's own is not."""

import re
import sys

import pytest

from heterodox.system import spelling
from heterodox.system.settings import VARIABLES, InvalidSetting, Settings
from tests.support.outside import ROOT


@pytest.fixture(autouse=True)
def forget_verdicts():
    spelling.meant.cache_clear()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HETERODOX_REGISTRATON", "REGISTRATION"),
        ("HETERODOX_REG", "REGISTRATION"),
        ("HETERODOX_SOTRE", "STORE"),
        ("HETERODOX_SMTP_URI", "SMTP_URL"),
        ("HETERODOX_MAILFROM", "MAIL_FROM"),
        ("HETERODOX_FROM_MAIL", "MAIL_FROM"),
        ("HETERODOX_OIDC_ISUER", "OIDC_ISSUER"),
        ("HETRODOX_REGISTRATION", "REGISTRATION"),
        ("HETERDOX_REGISTRATION", "REGISTRATION"),
        ("heterodox_registration", "REGISTRATION"),
    ],
)
def test_a_misspelt_setting_is_refused_by_name(typed, meant):
    with pytest.raises(InvalidSetting, match=f"{typed}; did you mean HETERODOX_{meant}"):
        Settings.from_environment({typed: "closed"})


def test_a_plugin_keeps_a_setting_that_looks_like_ours_and_is_not_imported(tmp_path, monkeypatch):
    environment = {"HETERODOX_SMS_URL": "https://sms.example.org"}
    with pytest.raises(InvalidSetting):
        Settings.from_environment(environment)
    (tmp_path / "texts.py").write_text('def url(site):\n    return site.settings.get("sms_url")')
    (about := tmp_path / "texts-1.dist-info").mkdir()
    (about / "entry_points.txt").write_text("[heterodox.plugins]\ntexts = texts")
    monkeypatch.syspath_prepend(tmp_path)
    spelling.meant.cache_clear()
    assert Settings.from_environment(environment).get("sms_url") == "https://sms.example.org"
    assert "texts" not in sys.modules
    with pytest.raises(InvalidSetting):
        Settings.from_environment(environment | {"HETERODOX_REGISTRATON": "closed"})


def test_what_a_removed_plugin_left_behind_does_not_stop_the_site(caplog):
    settings = Settings.from_environment({"HETERODOX_APPLAUSE": "loud", "PARADOX_STORE": "x"})
    assert settings.get("applause") == "loud"
    assert ["HETERODOX_APPLAUSE" in message for message in caplog.messages] == [True]


def test_every_setting_that_a_built_in_plugin_reads_is_declared():
    source = "".join(path.read_text() for path in ROOT.glob("plugins/heterodox_site/**/*.py"))
    read = {f"HETERODOX_{name.upper()}" for name in re.findall(r'settings\.get\("(\w+)"', source)}
    assert set() < read <= VARIABLES
