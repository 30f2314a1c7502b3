"""Logs as one JSON object a line, each with the id of the request that it belongs to."""

import logging
import sys
import time
from contextvars import ContextVar
from functools import cache

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    """Whatever is logged as `extra={"fields": {...}}` becomes fields of the line."""

    def __init__(self, end: str = "") -> None:
        super().__init__()
        self._end = end

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": int(record.created * 1000) / 1000,
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return orjson.dumps(line, default=str).decode() + self._end


def write(logger: logging.Logger, level: int, message: str, fields: dict[str, object]) -> None:
    """Log a line whatever the logger's level, with no search for its source, thread or process."""
    record = logging.LogRecord.__new__(logging.LogRecord)
    record.__dict__ = _blank_record(logger.name, level, message).copy()
    record.created, record.fields = time.time(), fields
    record.msecs = record.created % 1 * 1000
    logger.handle(record)


@cache
def _blank_record(name: str, level: int, message: str) -> dict[str, object]:
    return vars(logging.LogRecord(name, level, "", 0, message, None, None)) | {"fields": None}


def configure() -> None:
    """Format the process's logs, keeping any handler that its runtime has set up."""
    root = logging.getLogger()
    if not root.handlers:
        root.addHandler(logging.StreamHandler(sys.stderr))
    for handler in root.handlers:
        # Lambda's handler leaves it to the formatter to end the line.
        end = "" if isinstance(handler, logging.StreamHandler) else "\n"
        handler.setFormatter(JsonFormatter(end))


def set_level(name: str) -> None:
    """Libraries stay at warnings or above: botocore's debugging lines hold whole items."""
    level = logging.getLevelNamesMapping()[name.upper()]
    logging.getLogger().setLevel(max(level, logging.WARNING))
    for package in ("heterodox", "heterodox_site"):
        logging.getLogger(package).setLevel(level)
