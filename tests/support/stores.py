"""Fixtures for both stores. DynamoDB is moto's server, with the table from serverless.yml."""

import logging
import threading
from contextlib import contextmanager

import pytest

from heterodox.store import dynamodb, new_id, open_store
from tests.support.template import table_definition


@contextmanager
def moto_server(service="dynamodb"):
    """A client of moto's server, which serves one request at a time: threaded, it loses races."""
    import boto3
    from moto.server import create_backend_app
    from werkzeug.serving import make_server

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, create_backend_app(service), threaded=False)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield boto3.client(service, endpoint_url=f"http://127.0.0.1:{server.server_port}")
    server.shutdown()


@pytest.fixture(scope="session")
def moto():
    with moto_server() as client:
        yield client


@pytest.fixture
def dynamodb_address(moto, monkeypatch):
    monkeypatch.setenv("AWS_ENDPOINT_URL", moto.meta.endpoint_url)
    # moto shares this process, and on a busy machine may take longer than a request waits.
    monkeypatch.setattr(dynamodb, "HURRIED", dynamodb.HURRIED._replace(read_seconds=30))
    table = f"test-{new_id()}"
    moto.create_table(TableName=table, **table_definition())
    yield f"dynamodb:{table}"
    moto.delete_table(TableName=table)


@pytest.fixture
def sqlite_address(tmp_path):
    return f"sqlite:{tmp_path / 'site.db'}"


@pytest.fixture(params=["sqlite", "dynamodb"])
def store_address(request):
    return request.getfixturevalue(f"{request.param}_address")


@pytest.fixture
def store(store_address):
    return open_store(store_address)


#: For tests in which the store makes no difference, since moto is slow.
on_sqlite = pytest.mark.parametrize("store_address", ["sqlite"], indirect=True)
on_dynamodb = pytest.mark.parametrize("store_address", ["dynamodb"], indirect=True)


def bare_store(site):
    """The site's store without the gate that stands before it."""
    return site.store._store


@contextmanager
def before_write(store, interruption):
    """Run `interruption` once, between the next write's reads and the write itself."""

    def write(*changes):
        del store.write
        interruption()
        store.write(*changes)

    store.write = write
    yield
    assert "write" not in vars(store), "nothing was written"
