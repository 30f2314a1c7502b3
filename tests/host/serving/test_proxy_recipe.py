"""The nginx block of docs/deploying.md, run on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing
from functools import partial
from http.client import HTTPSConnection

import pytest
import trustme

from tests.support.clients import Client, start_match
from tests.support.outside import ROOT, missing
from tests.support.servers import start_server

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def configuration(folder, port, upstream):
    block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.S)[1]
    block = block.replace("443", f"127.0.0.1:{port}").replace("http://127.0.0.1:8000", upstream)
    block = block.replace("/etc/ssl/play", str(folder))
    paths = "".join(f"{name}_temp_path {folder};" for name in TEMPORARY)
    process = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    return f"{process} http {{ access_log off; {paths} {block} }}"


@pytest.fixture
def visitor_from(tmp_path, monkeypatch, request):
    """Makes a visitor who comes through the proxy from this loopback address."""
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin") or missing("needs nginx")
    monkeypatch.setenv("HETERODOX_TRUSTED_PROXY", "127.0.0.1")
    monkeypatch.setenv("HETERODOX_PASSWORD_RATE", "2")
    server, upstream = start_server("sqlite:site.db", tmp_path / "log")
    request.addfinalizer(lambda: (server.terminate(), server.wait(20)))
    authority, context = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(context)
    certificate = authority.issue_cert("127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "fullchain.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "privkey.pem")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, upstream))
    proxy = subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"])
    request.addfinalizer(lambda: (proxy.terminate(), proxy.wait(20)))
    while not (tmp_path / "pid").exists():
        assert proxy.poll() is None
        time.sleep(0.02)

    def send(address, method, target, headers, body):
        connection = HTTPSConnection(
            "127.0.0.1", port, source_address=(address, 0), context=context
        )
        with closing(connection):
            connection.request(method, target, body, headers)
            response = connection.getresponse()
            return response.status, dict(response.headers), response.read()

    return lambda address: Client(partial(send, address))


def test_a_match_is_played_over_tls_and_each_client_has_its_own_limit(visitor_from):
    one, other = visitor_from("127.0.0.2"), visitor_from("127.0.0.3")
    ann = one.sign_up("Ann")
    match = start_match("chess", ann, one.sign_up("Bob"))
    assert ann.move(match, "e4").ok()["ply"] == 1
    cat = {"name": "Cat", "password": "a long enough one"}
    assert one.post("/v1/players", cat, {"X-Forwarded-For": "192.0.2.7"}).status == 429
    assert other.post("/v1/players", cat).status == 201
