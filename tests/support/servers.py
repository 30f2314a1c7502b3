"""`heterodox serve` as a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager

from tests.support.clients import Client, over_http


def start_server(store, log, program=None):
    """The process, and the URL on which it is listening. It runs in the folder of its log."""
    program = program or [sys.executable, "-m", "heterodox"]
    command = [*program, "serve", "--port", "0", "--store", store]
    with log.open("a") as errors:
        server = subprocess.Popen(
            command, cwd=log.parent, stdout=subprocess.PIPE, stderr=errors, text=True
        )
    with server.stdout:
        url = re.search(r"http://\S+", server.stdout.readline())
    assert url, log.read_text()
    return server, url[0]


@contextmanager
def served(store, log, installed=None):
    """A visitor of a server that must stop cleanly at the end of the block."""
    server, url = start_server(store, log, installed and [installed])
    try:
        yield Client(over_http(url))
    finally:
        server.terminate()
    assert server.wait(20) == 0
