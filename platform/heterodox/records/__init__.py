"""Game records: their tree, what a format must provide, and the replay that checks them."""

from heterodox.records.files import read, stream
from heterodox.records.formats import RecordFormat, choose_format, losses, usual_format
from heterodox.records.model import (
    NULL_MOVE,
    Account,
    BadRecord,
    Forfeit,
    Line,
    Record,
    Turn,
    Unwritable,
    check_depth,
)
from heterodox.records.playing import (
    Replay,
    Resolved,
    next_in_order,
    replay,
    resolve,
    starts_at_random,
)

__all__ = [
    "NULL_MOVE",
    "Account",
    "BadRecord",
    "Forfeit",
    "Line",
    "Record",
    "RecordFormat",
    "Replay",
    "Resolved",
    "Turn",
    "Unwritable",
    "check_depth",
    "choose_format",
    "losses",
    "next_in_order",
    "read",
    "replay",
    "resolve",
    "starts_at_random",
    "stream",
    "usual_format",
]
