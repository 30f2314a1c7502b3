"""Every screen, on a site that has something to show, is usable by everyone."""

import re
from pathlib import Path

import pytest

from heterodox_site import page
from tests.support.browser import PHONE
from tests.support.clients import play, start_match
from tests.support.server import appointed

SCREENS = (Path(page.__file__).parent / "static" / "screens.js").read_text("utf-8")
LONG = "Wolfeschlegelsteinhausenbergerdorff"


def addresses(ann, bob, cat):
    running = start_match("crazyhouse", ann, bob, clock={"start": 900, "increment": 10})
    play(running, [ann, bob], ["e4", "d5", "exd5", "Qxd5"])
    bob.post(f"{running}/chat", {"text": "Good luck"}).ok()
    bob.post(f"{running}/offers", {"kind": "draw"}).ok()
    over = start_match("chess", ann, bob, rated=True)
    play(over, [ann, bob], ["f3", "e5", "g4", "Qh4"])
    three = start_match("three-player", ann, bob, cat)
    cat.post(f"{three}/resign").ok()
    challenge = bob.post("/v1/challenges", {"game": "shogi"}).ok()["id"]
    terms = {"name": "Winter cup", "game": "atomic", "format": "round-robin"}
    cup = ann.post("/v1/tournaments", terms).ok()["id"]
    for each in (ann, bob, cat):
        each.post(f"/v1/tournaments/{cup}/join").ok()
    ann.post(f"/v1/tournaments/{cup}/start").ok()
    return [
        *("", "games/xiangqi", "editor", "solver", "lobby", "matches", "next", "inbox"),
        *("leaderboards", "leaderboards/chess", "tournaments", "admin", "account"),
        *(path.removeprefix("/v1/") for path in (running, over, three)),
        f"analysis?match={over.rpartition('/')[2]}",
        f"challenges/{challenge}",
        f"players/{bob.name}",
        f"tournaments/{cup}",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("device", [{}, PHONE | {"color_scheme": "dark"}], ids=["desk", "phone"])
def test_no_screen_has_a_barrier(arrive, player, site_folder, device):
    ann = appointed(site_folder, player())
    every, visitor = addresses(ann, player(LONG), player()), arrive(ann, **device)
    named = re.findall(r'^  "?([\w/]*)"?: \(\) => import', SCREENS, re.MULTILINE)
    assert {re.match(r"\w*/?", address)[0] for address in every} == set(named)
    found = {}
    for address in every:
        visitor.open(address, re.compile("^(?!Sorry)"))
        found[address] = visitor.barriers()
    assert found == {address: [] for address in every}
