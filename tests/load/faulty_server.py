"""The `heterodox` command, on a SQLite store that fails one call in thirty."""

import random

from heterodox import outbox
from heterodox.cli import main
from heterodox.refusals import Unavailable
from heterodox.serving import sweeper
from heterodox.store.sqlite import SqliteStore

CHANCE = 1 / 30


def failing(call, when):
    def perhaps(*arguments, **more):
        fails = random.random() < CHANCE
        if fails and when == "before":
            raise Unavailable("an injected fault, before the call")
        result = call(*arguments, **more)
        if fails:
            raise Unavailable("an injected fault, after the write had landed")
        return result

    return perhaps


def break_the_store():
    SqliteStore.write = failing(failing(SqliteStore.write, "before"), "after")
    SqliteStore._select = failing(SqliteStore._select, "before")
    SqliteStore.due = failing(SqliteStore.due, "before")


def shorten_the_waits():
    """Leases and retries take minutes and hours, which a run does not have."""
    outbox.LEASE_SECONDS, outbox.BACK_OFF_SECONDS = 2, (0.2,) * 100
    sweeper.POSTPONE_SECONDS = 0.2


if __name__ == "__main__":
    break_the_store()
    shorten_the_waits()
    main()
