"""What a million moves would cost on AWS, from what a site asks of it in a game of chess."""

from collections import Counter, defaultdict
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import orjson

import heterodox
from heterodox import Sampler
from heterodox.matches import listing
from heterodox.matches.outages import beat
from heterodox.protocol.playout import random_play
from heterodox.serving.sweeper import sweep, work
from heterodox.sockets.gateway import GatewaySockets
from tests.benchmarks.measure import Line
from tests.benchmarks.sites import on_dynamodb, stock
from tests.benchmarks.units import Meter
from tests.support.clients import Client, start_match
from tests.support.sites import Time
from tests.support.template import streamed

PLIES = 40
HOUR = 3600
#: Each is a clock, and the seconds that a move takes.
LIVE = {"start": 900, "increment": 10}, 15
CORRESPONDENCE = {"start": 72 * HOUR, "increment": 24 * HOUR, "cap": 120 * HOUR}, 12 * HOUR
#: Dollars for a million: on-demand list prices in us-east-1. A call is Lambda's, and is taken to
#: last 50 ms with 1 GB on arm64.
PRICES = {
    "write": 0.625,
    "index": 0.625,
    "read": 0.125,
    "request": 1.00,
    "call": 0.20 + 0.05 * 13.3334,
    "message": 1.00,
    "minute": 0.25,
}


class Game:
    """A match on a site whose stream, schedule and sockets work as they do on AWS."""

    def __init__(self, site, players, time, pace):
        self.site, self.players, self.time, self.seconds = site, players, time, pace[1]
        self.match = start_match("chess", *players, clock=pace[0])
        self.posted, self.watchers = [], {}
        site.sockets = GatewaySockets(site)
        site.sockets._client = SimpleNamespace(post_to_connection=lambda **m: self.posted.append(m))
        sweep(site)

    def watch(self, *clients):
        for name, client in zip("ab", clients, strict=True):
            url = client.get(f"/v1/live?match={self.match.rpartition('/')[2]}").ok()["url"]
            assert self.site.sockets.connect(name, dict(parse_qsl(urlsplit(url).query))["ticket"])
            self.watchers[name] = client

    def play(self, plies):
        """What each part uses for a move, in the mean."""
        site, used = self.site, defaultdict(Counter)
        meter = Meter(site)
        for seat, text, _ in random_play(heterodox.start("chess"), Sampler(1), plies):
            self.time.advance(self.seconds - 2)
            beat(site, 2 * self.seconds)
            due = site.store.due(site.now(), 100)
            with meter.charging(used["sweeper"]):
                work(site, due)
            mover = self.players[seat]
            body = {"move": text, "turn": mover.get(self.match).ok()["turn"]}
            self.time.advance(2)  # So that this process must read the heartbeat again.
            with meter.charging(used["request"]):
                moved = mover.post(f"{self.match}/moves", body)
            used["request"].update(request=1, call=1)
            with meter.charging(used["events"]):
                work(site, filter(streamed, meter.inserted), streamed=True)
            used["events"].update(call=1)
            assert site.store.due(site.now(), 1) == []
            meter.inserted.clear()
            with meter.charging(used["reading"]):
                self._follow(moved.ok(), used)
            used["poll"] += self._poll(meter, mover)
        return {part: Counter({k: n / plies for k, n in used[part].items()}) for part in used}

    def _follow(self, moved, used):
        """Each watcher is told of the move, and then reads the match."""
        seen = {}
        for posted in self.posted:
            name, message = posted["ConnectionId"], orjson.loads(posted["Data"])
            used["sockets"].update(message=1)
            if message["changed"] == "match":
                answer = self.watchers[name].get(self.match, {"If-None-Match": 'W/"earlier"'})
                seen[name] = answer.ok()["position"]
                used["reading"].update(request=1, call=1)
        assert seen == dict.fromkeys(self.watchers, moved["position"])
        used["sockets"]["minute"] += len(self.watchers) * self.seconds / 60
        self.posted.clear()

    def _poll(self, meter, player):
        known = {"If-None-Match": player.get(self.match).headers["etag"]}
        with meter.charging() as units:
            assert player.get(self.match, known).status == 304
        return units


def played(pace=LIVE, *, watchers=None, busy=False, plies=PLIES):
    time = Time()
    with on_dynamodb(now=time) as (site, *players):
        stock(site, players, listing.MOST_POINTERS * busy, 1, clock=None)
        game = Game(site, players, time, pace)
        if watchers:
            game.watch(*(players if watchers == "players" else [Client(players[0].send)] * 2))
        return game.play(plies)


def total(used):
    return sum((used[part] for part in used if part != "poll"), Counter())


def writes(used):
    return total(used)["write"] + total(used)["index"]


def dollars(used):
    return sum(price * total(used)[thing] for thing, price in PRICES.items())


def _written(what, used, most=None):
    parts = ", ".join(
        f"{part} {used[part]['write']:.2f} + {used[part]['index']:.2f}"
        for part in ("request", "events", "sweeper")
    )
    measured = f"{writes(used):.1f} (table + index: {parts})"
    holds = most is None or writes(used) <= most
    return Line(f"Write units for a move, {what}", measured, f"at most {most}" * bool(most), holds)


def _priced(what, used, most=None):
    parts = ", ".join(f"{total(used)[each]:.2f} {each}" for each in PRICES if total(used)[each])
    holds = most is None or dollars(used) <= most
    measured = f"${dollars(used):.2f} (for each: {parts})"
    return Line(f"A million moves, {what}", measured, f"at most ${most}" * bool(most), holds)


def aws_bill():
    alone = played()
    yield _written("events and index included", alone, 13)
    yield _written("in correspondence", played(CORRESPONDENCE), 13)
    yield _written("when both players have 20 other matches", played(busy=True, plies=10))
    idle = alone["poll"]["read"]
    yield Line(
        "Read units for a poll that finds nothing", f"{idle:.1f}", "at most 1.5", idle <= 1.5
    )
    yield _priced("with nobody watching", alone)
    watched = played(watchers="spectators")
    yield _priced("with two spectators told of each", watched | {"reading": Counter()}, 12)
    yield _priced("with two spectators who then read each", watched, 12)
    yield _priced("with both players told of each and reading it", played(watchers="players"), 12)
    yield Line("Kept for each move", f"{total(alone)['kept']:.0f} bytes", "", True)
