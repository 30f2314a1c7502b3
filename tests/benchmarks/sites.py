"""Sites for the benchmarks: in this process, and in the fresh processes that Lambda would start."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from heterodox import matches
from heterodox.matches import TimeControl
from heterodox.site import Site
from heterodox.store import dynamodb
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.support.clients import Client, over_wsgi
from tests.support.stores import moto_server
from tests.support.template import table_definition

CLOCK = {"start": 259_200, "increment": 86_400}


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def open_site(address, **more):
    """A site with every plugin, and two of its players."""
    site = Site(Settings(store=address), **more)
    visitor = Client(over_wsgi(create_app(site.settings, site)))
    return site, visitor.sign_up("Ann"), visitor.sign_up("Bob")


@contextmanager
def on_dynamodb(**more):
    """`open_site` on moto's server, which processes started within the block use too."""
    # moto copies the table for each transaction, which can take seconds.
    patient = dynamodb.HURRIED._replace(read_seconds=60)
    with moto_server() as moto, patch.object(dynamodb, "HURRIED", patient):
        moto.create_table(TableName="site", **table_definition())
        address, endpoint = "dynamodb:site", moto.meta.endpoint_url
        with patch.dict(os.environ, HETERODOX_STORE=address, AWS_ENDPOINT_URL=endpoint):
            yield open_site(address, **more)
        moto.delete_table(TableName="site")


def stock(site, players, count, items_a_write, clock=CLOCK):
    """Store this many new matches between the players."""
    seated = [{"id": each.id, "name": each.name} for each in players]
    clock = clock and TimeControl(**clock)
    begun = (matches.begin(site, "chess", seated, clock=clock)[1] for _ in range(count))
    changes = (each for made in begun for each in made if each.key.kind != "outbox")
    while batch := list(islice(changes, items_a_write)):
        site.store.write(*batch)


def fresh_process(script, folder, *arguments):
    """The number that a script prints. Bytecode is kept in the folder, and plugins sought there."""
    environment = os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
    }
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    return float(done.stdout)
