"""What DynamoDB would charge, worked out from the requests and its rules for sizing items."""

import math
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

import heterodox
from heterodox import Sampler
from heterodox.protocol.playout import random_play
from heterodox.serving.sweeper import work
from tests.benchmarks.measure import Line
from tests.benchmarks.sites import CLOCK, on_dynamodb
from tests.support.clients import start_match
from tests.support.stores import bare_store

PLIES = 40


class Request(NamedTuple):
    operation: str
    sent: dict
    answer: dict

    @property
    def items_read(self):
        batches = self.sent.get("RequestItems", {}).values()
        asked = sum(len(batch["Keys"]) for batch in batches) + (self.operation == "GetItem")
        return asked + self.answer.get("ScannedCount", 0)


@contextmanager
def requests_of(site):
    """The list of requests that the site's store makes within the block."""
    made, events = [], bare_store(site).client.meta.events
    handlers = {
        "provide-client-params": lambda params, model, **_: made.append(
            Request(model.name, params, {})
        ),
        "after-call": lambda parsed, **_: made[-1].answer.update(parsed),
    }
    for event, handler in handlers.items():
        events.register(event, handler)
    yield made
    for event, handler in handlers.items():
        events.unregister(event, handler)


def size(row):
    """Names and strings count by their bytes; a number takes a byte for two digits, and one."""
    return sum(
        len(name) + (len(value["S"].encode()) if "S" in value else (len(value["N"]) + 1) // 2 + 1)
        for name, value in row.items()
    )


class Meter:
    """Follows the table's rows, since a write is charged for the larger of the old and the new."""

    def __init__(self):
        self.rows = {}

    def charge(self, requests):
        units = Counter()
        for operation, sent, answer in requests:
            if operation == "TransactWriteItems":
                for action in sent["TransactItems"]:
                    self._write(*action.values(), 2, units)
            elif operation in ("PutItem", "DeleteItem"):
                self._write(sent, 1, units)
            elif operation == "Query":
                units["read"] += math.ceil(sum(map(size, answer["Items"])) / 4096) or 1
            else:
                batch = sent["RequestItems"]["site"]["Keys"] if "RequestItems" in sent else None
                for key in batch or [sent["Key"]]:
                    units["read"] += math.ceil(size(self.rows.get(_key(key), {})) / 4096) or 1
        return units

    def _write(self, action, factor, units):
        new = action.get("Item", {})
        key = _key(new or action["Key"])
        old, self.rows[key] = self.rows.get(key, {}), new
        units["write"] += factor * (math.ceil(max(size(old), size(new)) / 1024) or 1)
        # The index is charged for each entry that it gains or loses.
        times = [row["due_at"] for row in (old, new) if "due_at" in row]
        units["index"] += len(times) if old.get("due_at") != new.get("due_at") else 0
        units["kept"] += size(new) - size(old) if key[1].startswith("log#") else 0


def _key(row):
    return row["pk"]["S"], row["sk"]["S"]


def dynamodb_units():
    """The mean over a game of chess with a clock, with every plugin and no mail."""
    turns = list(random_play(heterodox.start("chess"), Sampler(1), PLIES))
    meter, moves, events = Meter(), Counter(), Counter()
    with on_dynamodb() as (site, *players):
        with requests_of(site) as made:
            match = start_match("chess", *players, clock=CLOCK)
            work(site, site.store.due(site.now(), 100))
        meter.charge(made)
        for seat, text, _ in turns:
            body = {"move": text, "turn": players[seat].get(match).ok()["turn"]}
            with requests_of(site) as made:
                players[seat].post(f"{match}/moves", body).ok()
            moves += meter.charge(made)
            streamed = site.store.due(site.now(), 100)
            with requests_of(site) as made:
                work(site, streamed)
            events += meter.charge(made)
    for what, units in (("one move", moves), ("its events", events)):
        read, write, index = (units[kind] / len(turns) for kind in ("read", "write", "index"))
        measured = f"{read:.1f} read, {write:.1f} write and {index:.1f} index write units"
        yield Line(f"DynamoDB units for {what}", measured, "", True)
    yield Line("Kept for each move", f"{moves['kept'] / len(turns):.0f} bytes", "", True)
