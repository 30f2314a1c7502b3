"""Metrics on Lambda: log lines in CloudWatch's embedded metric format, which need no API call."""

import logging
import time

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
logger.setLevel(logging.INFO)  # The alarms must not depend on the level of the log.


def publish(settings: Settings, **values: float) -> None:
    metrics = [{"Name": name, "Unit": UNITS[name]} for name in values]
    directive = {"Namespace": NAMESPACE, "Dimensions": [["Store"]], "Metrics": metrics}
    about = {"Timestamp": round(time.time() * 1000), "CloudWatchMetrics": [directive]}
    logger.info("metrics", extra={"fields": {"_aws": about, "Store": settings.store, **values}})


def count(settings: Settings, answered: Answered) -> None:
    if not answered.is_poll:
        moves, refusals = int(answered.is_move), int(answered.is_refusal)
        publish(settings, Moves=moves, Refusals=refusals, Latency=answered.ms)
