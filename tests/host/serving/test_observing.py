"""The log and the metrics."""

import json
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from heterodox import aws, registry
from heterodox.serving import cloudwatch
from heterodox.serving.prometheus import Metrics
from heterodox.serving.sweeper import sweep
from heterodox.system import logs
from heterodox.web.app import create_app
from tests.support.clients import Client, over_lambda, over_wsgi, start_match
from tests.support.stores import on_sqlite
from tests.support.template import template


@pytest.fixture
def visitor(site):
    metrics = Metrics(site)
    app = create_app(site.settings, site, routes=metrics.routes, observe=metrics.count)
    return Client(over_wsgi(app))


@pytest.fixture(autouse=True)
def levels(caplog):
    """caplog puts back the levels that it has set."""
    for name in (None, "heterodox", "heterodox_site"):
        caplog.set_level(logging.DEBUG, name)
    logs.set_level("info")


def lines(caplog, message):
    return [record.fields for record in caplog.records if record.getMessage() == message]


@on_sqlite
@pytest.mark.parametrize(
    ("level", "methods"), [("debug", ["GET", "POST"]), ("info", ["POST"]), ("warning", [])]
)
def test_a_line_names_the_match_and_player_and_polls_are_below_info(
    ann, bob, caplog, level, methods
):
    match = start_match("count", ann, bob)
    logs.set_level(level), caplog.clear()
    ann.move(match, "1").ok()
    assert [
        (each["method"], each["match"], each["player"]) for each in lines(caplog, "request")
    ] == [(method, match.rpartition("/")[2], ann.id) for method in methods]


def test_admins_alone_read_the_metrics(site, visitor, admin, ann, bob, time, monkeypatch):
    def read():
        families = text_string_to_metric_families(admin.get("/metrics").body.decode())
        return {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}

    match = start_match("count", ann, bob)
    ann.move(match, "1").ok()
    assert (visitor.get("/metrics").status, ann.get("/metrics").status) == (401, 403)
    time.advance(40)
    found = read()
    assert found["heterodox_moves_total",] == found["heterodox_refusals_total", "403"] == 1
    assert found["heterodox_request_seconds_count", "/v1/matches/{id}/moves"] == 1
    assert (found["heterodox_outbox_age_seconds",], found["heterodox_paused_matches",]) == (40, 0)
    sweep(site)
    assert read()["heterodox_outbox_age_seconds",] == 0
    monkeypatch.delitem(registry._loaded, "count")
    ann.get(match).ok()
    assert read()["heterodox_paused_matches",] == 1


def test_lambda_writes_every_metric_that_an_alarm_watches(
    sqlite_address, monkeypatch, caplog, cheap_passwords
):
    monkeypatch.setenv("HETERODOX_STORE", sqlite_address)
    monkeypatch.setenv("HETERODOX_LOG_LEVEL", "error")
    monkeypatch.setattr(logs, "configure", lambda: None)
    visitor = Client(over_lambda(aws.api))
    ann = visitor.sign_up("Ann")
    match = start_match("chess", ann, visitor.sign_up("Bob"))
    assert [ann.move(match, text).status for text in ("e5", "e4")] == [422, 200]
    aws.sweeper({}, None)
    totals = {}
    for line in json.loads(json.dumps(lines(caplog, "metrics"))):
        [directive] = line["_aws"]["CloudWatchMetrics"]
        assert (directive["Dimensions"], line["Store"]) == ([["Store"]], sqlite_address)
        for name in (metric["Name"] for metric in directive["Metrics"]):
            totals[name] = totals.get(name, 0) + line[name]
    assert (totals["Moves"], totals["Refusals"], totals["PausedMatches"]) == (1, 1, 0)
    resources = [
        each.get("Properties", {}) for each in template()["resources"]["Resources"].values()
    ]
    ours = [each for each in resources if each.get("Namespace") == cloudwatch.NAMESPACE]
    assert {alarm["MetricName"] for alarm in ours} == set(totals) - {"Moves"}
