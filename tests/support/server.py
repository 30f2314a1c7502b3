"""A real `heterodox serve`, for a browser to visit."""

import os
import subprocess
import sys
from contextlib import contextmanager

from attrs import evolve

from heterodox import players
from heterodox.site import Settings, Site


def _store(folder):
    return f"sqlite:{folder / 'site.db'}"


@contextmanager
def serving(folder, environment):
    """Yields its address. The store and the log are in the folder."""
    command = [sys.executable, "-m", "heterodox", "serve", "--port", "0", "--store", _store(folder)]
    with (
        (folder / "server.log").open("w") as log,
        subprocess.Popen(
            command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=log, text=True
        ) as server,
    ):
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def site_in(folder):
    """The site as its operator's commands reach it."""
    return Site(Settings(store=_store(folder)))


def appointed(folder, player):
    players.update(site_in(folder), player.id, lambda old: evolve(old, admin=True))
    return player
