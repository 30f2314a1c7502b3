"""Two sites whose histories differ only in a secret must look alike to all who do not know it."""

import itertools
import random
from types import SimpleNamespace

import pytest

from heterodox.serving.sweeper import sweep
from heterodox.store import Delete
from tests.support.clients import play, start_match
from tests.support.mail import mailing
from tests.support.openapi import operations
from tests.support.sites import FEATURES


@pytest.fixture
def plugin_names():
    return FEATURES


@pytest.fixture
def settings(mailbox):
    return mailing(mailbox)


def kriegspiel(match, ann, bob, secret):
    first, second, refused = (("e2e4", "g1f3", []), ("a2a3", "b1c3", ["b2c3", "a3b4"]))[secret]
    play(match, [ann, bob], [first, "h7h6"])
    for attempt in refused:
        assert ann.move(match, attempt).status == 422
    ann.move(match, second).ok()


def battle(match, ann, bob, secret):
    men = ("RNBQKBNR" + "P" * 8, "P" * 8 + "KQRRBBNN")[secret]
    cells = (file + rank for rank in "12" for file in "abcdefgh")
    ann.move(match, ",".join(map("{}@{}".format, men, cells))).ok()


def everything_told(client, match, game):
    """The answer of every route that reads and could bear on the match, headers and all."""
    paths = [
        path.format(id=game if "/games/" in path else match.split("/")[-1], name="Ann")
        for verb, path in operations()
        if verb == "GET" and any(part in path for part in ("/matches", "/notices", "/parked"))
    ]
    paths += [
        match + rest for rest in ("?ply=0", "?ply=1", "/board.svg?ply=1", "/record?format=json")
    ]
    answers = {path: client.get(path) for path in paths}
    answers["draft"] = client.post(f"{match}/draft", {"click": {"row": 1, "col": 3}})
    answers["bad move"] = client.move(match, "a1a8")
    for answer in answers.values():
        del answer.headers["x-request-id"]
    return answers


@pytest.mark.parametrize("history", [kriegspiel, battle])
def test_no_route_notice_export_or_etag_tells_a_secret(
    site, ann, bob, admin, visitor, mailbox, events, monkeypatch, history
):
    mailbox.confirm(site, bob)
    game, start, worlds = history.__name__, {item.key for item in site.store.scan()}, []
    for secret in (0, 1):
        with monkeypatch.context() as patch:
            same_ids = SimpleNamespace(urandom=random.Random(0).randbytes)
            patch.setattr("heterodox.store.contract.os", same_ids)
            patch.setattr("heterodox.outbox.new_id", map(str, itertools.count()).__next__)
            match = start_match(game, ann, bob, clock={"start": 600})
            history(match, ann, bob, secret)
            events.clear()
            sweep(site)
        mails = sorted((each["Subject"], each.get_content()) for each in mailbox.take())
        told = [everything_told(client, match, game) for client in (bob, visitor, admin)]
        worlds.append((told, mails, sorted(events), ann.get(match).body))
        site.store.write(*(Delete(item.key) for item in site.store.scan() if item.key not in start))
    (told, mails, heard, own), (other_told, other_mails, other_heard, other_own) = worlds
    assert own != other_own
    assert (told, mails, heard) == (other_told, other_mails, other_heard)
    assert mails and told[0]["/v1/me/notices"].json["notices"]
    assert told[0][f"{match}/record"].problem == (403, "still_hidden")
