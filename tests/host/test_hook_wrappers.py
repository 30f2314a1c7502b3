"""pluggy's wrappers work in every hook."""

from types import SimpleNamespace

import pytest

from heterodox import hookimpl, outbox
from heterodox.serving.sweeper import sweep
from heterodox.site import SiteHooks
from heterodox.web import Route
from tests.support.clients import start_match
from tests.support.stores import on_sqlite

pytestmark = on_sqlite


def wrap(manager, style="wrapper", **hooks):
    marked = {name: hookimpl(**{style: True})(each) for name, each in hooks.items()}
    manager.register(SimpleNamespace(**marked), "wrapper")


def passing():
    return (yield)


def failing_before():
    raise KeyError
    yield


def failing_after():
    yield
    raise KeyError


@pytest.mark.parametrize("wrapper", [passing, failing_before, failing_after])
def test_a_wrapper_that_changes_nothing_or_fails_spoils_nothing(
    manager, site, events, request, wrapper
):
    wrap(manager, **{name: wrapper for name in vars(SiteHooks) if name.startswith("heterodox_")})
    ann, bob = map(request.getfixturevalue, ("ann", "bob"))
    ann.move(start_match("count", ann, bob), "1").ok()
    sweep(site)
    kinds = sorted(event.kind for event in events)
    assert kinds == ["challenge", "challenge_closed", "match_started", "turn", "turn"]
    waiting = [item for item in site.store.scan() if item.key.kind == outbox.KIND]
    assert bool(waiting) == (wrapper is not passing)


def new_style(player):
    why = yield
    return f"{player.name} heard that {why}"


def old_style(player):
    outcome = yield
    outcome.force_result(f"{player.name} heard that {outcome.get_result()}")


@pytest.mark.parametrize(("style", "veto"), [("wrapper", new_style), ("hookwrapper", old_style)])
def test_a_wrapper_sees_and_changes_the_first_answer(manager, ann, bob, style, veto):
    wrap(manager, style, heterodox_veto_challenge=veto)
    ann.put("/v1/me/blocks/Bob").ok()
    refused = ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"]})
    assert refused.json["detail"] == "Ann heard that you have blocked one of these players"


def test_a_wrapper_sees_and_changes_all_of_the_answers(manager, visitor):
    def routes():
        found = yield
        return [*found, [Route("GET", "/plugins", lambda call: {"count": len(found)})]]

    wrap(manager, heterodox_routes=routes)
    assert visitor.send("GET", "/plugins", {}, b"")[2] == b'{"count":3}'
