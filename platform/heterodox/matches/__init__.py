"""Stored contests between players. `Site.commit` is the only way to change one."""

from heterodox.matches import listing
from heterodox.matches.answers import show, show_turn
from heterodox.matches.clock import DAY, TimeControl
from heterodox.matches.commit import archive, begin, open_match
from heterodox.matches.log import Entry, entries, turns
from heterodox.matches.model import Match, read
from heterodox.matches.receipts import Receipt
from heterodox.matches.restoring import Heads, is_head
from heterodox.matches.revision import Revision
from heterodox.matches.sight import Sight
from heterodox.matches.vacations import VACATION, vacation_key, vacation_lasting

__all__ = [
    "DAY",
    "VACATION",
    "Entry",
    "Heads",
    "Match",
    "Receipt",
    "Revision",
    "Sight",
    "TimeControl",
    "archive",
    "begin",
    "entries",
    "is_head",
    "listing",
    "open_match",
    "read",
    "show",
    "show_turn",
    "turns",
    "vacation_key",
    "vacation_lasting",
]
