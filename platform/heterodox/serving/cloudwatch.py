"""Metrics on Lambda: log lines in CloudWatch's embedded metric format, which need no API call."""

import logging
import time
from functools import cache

from heterodox.protocol import Json
from heterodox.system import logs
from heterodox.system.settings import Settings
from heterodox.web.envelope import Answered

NAMESPACE = "Heterodox"
UNITS = {
    "Moves": "Count",
    "Refusals": "Count",
    "Latency": "Milliseconds",
    "OutboxAge": "Seconds",
    "PausedMatches": "Count",
}

logger = logging.getLogger(__name__)


def publish(settings: Settings, **values: float) -> None:
    """The alarms must not depend on the level of the log."""
    logs.write(logger, logging.INFO, "metrics", _header(settings, *values) | values)


def count(settings: Settings, answered: Answered) -> Json | None:
    """A request's metrics, which share its line of the log."""
    if answered.is_poll:
        return None
    fields = _header(settings, "Moves", "Refusals", "Latency")
    fields["Moves"], fields["Refusals"] = int(answered.is_move), int(answered.is_refusal)
    fields["Latency"] = answered.ms
    return fields


def _header(settings: Settings, *names: str) -> Json:
    about = {"Timestamp": time.time_ns() // 1_000_000, "CloudWatchMetrics": _directives(names)}
    return {"_aws": about, "Store": settings.store}


@cache
def _directives(names: tuple[str, ...]) -> list[Json]:
    metrics = [{"Name": name, "Unit": UNITS[name]} for name in names]
    return [{"Namespace": NAMESPACE, "Dimensions": [["Store"]], "Metrics": metrics}]
