"""What DynamoDB would charge, worked out from the requests and its rules for sizing items."""

import math
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

from heterodox.store import Key
from tests.support.stores import bare_store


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
    """Names and text count by their bytes; a number takes a byte for two digits, and one."""
    sizes = {"S": lambda text: len(text.encode()), "B": len, "N": lambda n: (len(n) + 1) // 2 + 1}
    return sum(len(name) + sizes[kind](value) for name in row for kind, value in row[name].items())


class Meter:
    """Follows the table's rows, since a write is charged for the larger of the old and the new."""

    def __init__(self, site):
        self._site, store = site, bare_store(site)
        self._rows = {_key(row): row for row in store._rows("scan")}
        #: The keys of new items, as the table's stream would report them.
        self.inserted = []

    @contextmanager
    def charging(self, units=None):
        """Add what the block reads and writes to a counter."""
        units = Counter() if units is None else units
        with requests_of(self._site) as made:
            yield units
        for operation, sent, answer in made:
            if operation == "TransactWriteItems":
                for action in sent["TransactItems"]:
                    self._write(*action.values(), 2, units)
            elif operation in ("PutItem", "DeleteItem"):
                self._write(sent, 1, units)
            elif operation == "Query":
                _read(sent, [sum(map(size, answer["Items"]))], units)
            else:
                [asked] = sent.get("RequestItems", {"": sent}).values()
                keys = asked.get("Keys") or [asked["Key"]]
                _read(asked, [size(self._rows.get(_key(key), {})) for key in keys], units)

    def _write(self, action, factor, units):
        new = action.get("Item", {})
        key = _key(new or action["Key"])
        old, self._rows[key] = self._rows.get(key, {}), new
        self.inserted += [key] if new and not old else []
        units["write"] += factor * (math.ceil(max(size(old), size(new)) / 1024) or 1)
        # The index is charged for each entry that it gains or loses.
        times = [row["due_at"] for row in (old, new) if "due_at" in row]
        units["index"] += len(times) if old.get("due_at") != new.get("due_at") else 0
        units["kept"] += size(new) - size(old) if key.sort.startswith("log#") else 0


def _read(request, sizes, units):
    price = 1 if request.get("ConsistentRead") else 0.5
    units["read"] += price * sum(math.ceil(each / 4096) or 1 for each in sizes)


def _key(row):
    return Key(row["pk"]["S"], row["sk"]["S"])
