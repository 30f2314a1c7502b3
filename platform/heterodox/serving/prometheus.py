"""Metrics under `heterodox serve`, at /metrics in Prometheus's format."""

from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from heterodox.refusals import Forbidden
from heterodox.serving import gauges
from heterodox.site import Site
from heterodox.web import Call, Route
from heterodox.web.envelope import Answered


class Metrics:
    def __init__(self, site: Site) -> None:
        self._registry = own = CollectorRegistry()
        self._moves = Counter("heterodox_moves", "Moves accepted from players", registry=own)
        self._refusals = Counter(
            "heterodox_refusals", "Answers of status 400 and up", ["status"], registry=own
        )
        self._latency = Histogram(
            "heterodox_request_seconds", "Time spent on a request", ["route"], registry=own
        )
        for name, meaning, read in (
            ("outbox_age_seconds", "Age of the oldest undelivered event", gauges.outbox_age),
            ("paused_matches", "Matches whose game cannot be loaded", gauges.paused_matches),
        ):
            Gauge(f"heterodox_{name}", meaning, registry=own).set_function(partial(read, site))
        self.routes = [Route("GET", "/metrics", self._show)]

    def count(self, answered: Answered) -> None:
        self._latency.labels(answered.route or "none").observe(answered.ms / 1000)
        if answered.is_move:
            self._moves.inc()
        if answered.is_refusal:
            self._refusals.labels(answered.status).inc()

    def _show(self, call: Call) -> None:
        if not call.player.admin:
            raise Forbidden("not_an_admin", "only an admin may read the metrics")
        call.response.content_type = "text/plain; version=0.0.4; charset=utf-8"
        call.response.data = generate_latest(self._registry)
