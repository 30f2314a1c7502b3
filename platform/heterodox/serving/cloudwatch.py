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
    logs.write(logger, logging.INFO, "metrics", _fields(settings, values))


def count(settings: Settings, answered: Answered) -> Json | None:
    """A request's metrics, which share its line of the log."""
    if answered.is_poll:
        return None
    moves, refusals = int(answered.is_move), int(answered.is_refusal)
    return _fields(settings, {"Moves": moves, "Refusals": refusals, "Latency": answered.ms})


def _fields(settings: Settings, values: dict[str, float]) -> Json:
    about = {"Timestamp": int(time.time() * 1000), "CloudWatchMetrics": _directives(*values)}
    return {"_aws": about, "Store": settings.store, **values}


@cache
def _directives(*names: str) -> list[Json]:
    metrics = [{"Name": name, "Unit": UNITS[name]} for name in names]
    return [{"Namespace": NAMESPACE, "Dimensions": [["Store"]], "Metrics": metrics}]
