import re
from importlib import import_module, invalidate_caches
from types import ModuleType

import pytest

from heterodox import outbox
from heterodox.players import Player
from heterodox.serving.sweeper import sweep
from heterodox.site import Site, SiteHooks, installed_plugins
from heterodox.store import new_id
from heterodox.system.entry_points import EntryPoint
from heterodox.system.settings import InvalidSetting, Settings
from heterodox.web import Route
from heterodox.web.app import create_app
from tests.support.clients import PASSWORD, Client, over_wsgi, start_match
from tests.support.outside import ROOT
from tests.support.sites import plugin
from tests.support.stores import on_sqlite


def broken():
    raise RuntimeError("a bug")


@pytest.mark.parametrize(
    "hook", [name for name in vars(SiteHooks) if name.startswith("heterodox_")]
)
def test_every_hook_is_documented(hook):
    assert f"`{hook}(" in (ROOT / "docs/hooks.md").read_text()


@on_sqlite
def test_the_documented_example_works(site, manager, ann, bob):
    example = ModuleType("applause")
    exec(
        re.search(r"```python\n(.*?)```", (ROOT / "docs/hooks.md").read_text(), re.S)[1],
        vars(example),
    )
    match = start_match("count", ann, bob)
    manager.register(example)
    ann.post(f"{match}/resign").ok()
    sweep(site)
    (result,) = (
        Client(over_wsgi(create_app(site.settings, site))).get("/v1/applause").ok()["results"]
    )
    assert result["result"] == "0-1"


def test_every_setting_is_documented():
    documented = set(re.findall(r"HETERODOX_(\w+)", (ROOT / "docs/running.md").read_text()))
    assert {name.upper() for name in Settings._fields} - documented == {"OTHERS"}


def test_settings_are_read_from_the_environment():
    given = {"HETERODOX_TOKEN_DAYS": "7", "HETERODOX_SMTP_URL": "smtp://mail", "STORE": "x"}
    settings = Settings.from_environment(given)
    assert (settings.token_days, settings.store) == (7, "sqlite:heterodox.db")
    assert settings.get("smtp_url") == "smtp://mail"
    for name in ("HETERODOX_TOKEN_DAYS", "HETERODOX_REGISTRATION"):
        with pytest.raises(InvalidSetting, match=f"{name} must be .* not 'soon'"):
            Settings.from_environment({name: "soon"})


def install_only(monkeypatch, entries):
    monkeypatch.setattr(
        "heterodox.site.entry_points", lambda _: [EntryPoint(*each) for each in entries]
    )


def test_a_plugin_that_does_not_load_is_named_and_takes_no_other_down(
    monkeypatch, tmp_path, caplog
):
    source = "from heterodox import hookimpl\n@hookimpl\ndef heterodox_{}({}): pass"
    (tmp_path / "misspelt.py").write_text(source.format("evnet", ""))
    (tmp_path / "greedy.py").write_text(source.format("event", "secrets"))
    monkeypatch.syspath_prepend(tmp_path)
    installed = [
        ("missing", "no_such_module"),
        ("misspelt", "misspelt"),
        ("greedy", "greedy"),
        ("lobby", "heterodox_site.lobby"),
        ("lobby", "json"),
        ("sound", "string"),
    ]
    install_only(monkeypatch, installed)
    loaded = dict(installed_plugins.__wrapped__().list_name_plugin())
    modules = [each.__name__ for each in loaded.values() if isinstance(each, ModuleType)]
    assert modules == ["heterodox_site.lobby", "string"]
    for name, module in [*installed[:3], installed[4]]:
        assert f"plugin {name!r} ({module}) failed to load" in caplog.text


def test_events_wait_for_a_plugin_that_does_not_load(store, time, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    install_only(monkeypatch, [("late", name := f"late_{new_id()}")])

    def start():
        return Site(Settings(), store=store, now=time, manager=installed_plugins.__wrapped__())

    store.write(outbox.announce(time(), ("news", {})))
    sweep(start())
    (tmp_path / f"{name}.py").write_text(
        "from heterodox import hookimpl\nheard = []\n"
        "@hookimpl\ndef heterodox_event(event): heard.append(event.kind)"
    )
    invalidate_caches()
    time.advance(outbox.BACK_OFF_SECONDS[0])
    sweep(start())
    assert (import_module(name).heard, list(store.scan())) == (["news"], [])


@on_sqlite
def test_routes_of_a_plugin_are_served_beside_those_of_a_broken_one(manager, visitor, caplog):
    routes = [
        Route("GET", "/hello/{name}", lambda call, name: {"hello": name}),
        Route("PUT", "/v1/games", lambda call: {"added": True}),
        Route("GET", "/v1/games", lambda call: {"stolen": True}),
        Route("GET", "/v1/games/{clash}/x", lambda call, clash: {}),
        Route("GET", "/bug", lambda call: broken()),
    ]
    manager.register(plugin(heterodox_routes=lambda: routes), "good")
    manager.register(plugin(heterodox_routes=broken), "bad")
    assert visitor.put("/v1/games").ok() == {"added": True}
    assert visitor.get("/hello/you").ok() == {"hello": "you"}
    assert visitor.get("/bug").problem == (500, "internal_error")
    assert visitor.get("/v1/games/count").ok()["seats"] == 2
    assert "plugin 'bad' failed" in caplog.text
    assert "plugin 'good' repeats the route GET /v1/games" in caplog.text
    assert "/v1/games/{clash}/x of {'good'} is unusable" in caplog.text


@on_sqlite
def test_each_way_to_authenticate_is_tried(manager, visitor, ann):
    guests = {"open sesame": Player("guest", "Guest")}
    manager.register(plugin(heterodox_authenticate=lambda token: guests.get(token)), "guests")
    manager.register(plugin(heterodox_authenticate=lambda: broken()), "bad")
    assert Client(visitor.send, "open sesame").get("/v1/me").ok()["name"] == "Guest"
    assert ann.get("/v1/me").ok()["name"] == "Ann"
    assert Client(visitor.send, "barley").get("/v1/me").problem == (401, "invalid_token")


@on_sqlite
def test_a_plugins_own_player_can_be_challenged_and_its_name_not_taken(manager, visitor, ann):
    own = {"robot": Player("robot", "Robot")}
    manager.register(plugin(heterodox_player=lambda name: own.get(name)), "robots")
    challenge = ann.post("/v1/challenges", {"game": "count", "opponents": ["ROBOT"]}).ok()
    assert challenge["invited"] == ["robot"]
    signing_up = visitor.post("/v1/players", {"name": "Robot", "password": PASSWORD})
    assert signing_up.problem == (409, "name_taken")
