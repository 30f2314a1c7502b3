"""What the shogi formats share: how games end, and the notes that they have no place for."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from typing import Any, NamedTuple

from heterodox import registry
from heterodox.records import Line, Record, Turn
from heterodox_site.records.notes import (
    changed_options,
    harmless,
    one_line,
    read_date,
    read_options,
)

DRAW, FOUL = "1/2-1/2", "illegal move"
_SPENT = re.compile(r"\[%emt (\d{1,4}):(\d\d):(\d\d)\]")
_COMMAND = re.compile(r"\[%(foul|ending) ([^\[\]\n]+)\]")
_NOTE = re.compile(r"(options|version|result|reason|match): (.*\S)")


class Ending(NamedTuple):
    reason: str
    #: For the player to move: 1 a win, 0 a draw, -1 a loss; None if there is no result.
    fate: int | None

    def result(self, mover: int) -> str | None:
        if self.fate is None:
            return None
        return DRAW if not self.fate else loss_for(mover if self.fate < 0 else 1 - mover)


def loss_for(seat: int) -> str:
    return "1-0" if seat else "0-1"


def ending_word(words: Mapping[str, Ending], record: Record, mover: int) -> str:
    """A format's word for the record's end: the first with its result, if none has its reason."""
    last = record.entries[-1] if record.entries else None
    reason = "declaration" if isinstance(last, Turn) and last.move == "win" else record.reason or ""
    reason = "timeout" if "time" in reason.lower() else reason
    result = None if record.result == "*" else record.result
    fitting = [word for word, ending in words.items() if ending.result(mover) == result]
    exact = [word for word in fitting if words[word].reason in reason]
    # A win for the player to move has no word that does not also give a reason.
    usual = [] if result == loss_for(1 - mover) else fitting
    return (exact or usual or [word for word, ending in words.items() if ending.fate is None])[0]


def spent(seconds: int) -> str:
    return f"[%emt {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}]"


def apart(comments: Iterable[str]) -> tuple[timedelta | None, list[str]]:
    """The time that a move took, and the lines of whatever else is said, fouls aside."""
    text = "\n".join(each for each in comments if not _COMMAND.fullmatch(each))
    time = None
    if found := _SPENT.search(text):
        time = timedelta(hours=int(found[1]), minutes=int(found[2]), seconds=int(found[3]))
        text = text[: found.start()] + text[found.end() :]
    return time, harmless(text).strip("\n").split("\n") if text.strip() else []


def commands(line: Line, opening: Iterable[str] = ()) -> dict[str, str]:
    """The `foul` and the `ending` that follow a line's last turn."""
    turns = [entry for entry in line if isinstance(entry, Turn)]
    found = map(_COMMAND.fullmatch, turns[-1].comments if turns else opening)
    return {each[1]: one_line(each[2]) for each in found if each}


def write_notes(record: Record, mark: str) -> Iterator[str]:
    """Comment lines for what the formats have no place for."""
    options = changed_options(registry.find(record.game).info, record)
    notes = {
        "options": options and json.dumps(options),
        "version": record.version,
        "result": record.result,
        "reason": record.reason,
        "match": record.match,
    }
    return (f"{mark}{name}: {one_line(str(text))}" for name, text in notes.items() if text)


def read_note(text: str) -> dict[str, str]:
    """The note that a comment holds, if it is one of ours."""
    return {note[1]: note[2]} if (note := _NOTE.match(text)) else {}


def write_tags(record: Record, start: str, names: Mapping[str, str]) -> dict[str, str]:
    """The tags under a format's `names` for them, with the date and time together as `start`."""
    tags = {"Site": record.site or "?", **record.tags}
    if began := read_date(tags) if "Date" in tags and "UTCDate" not in tags else record.started:
        timed = "Time" in tags or "Date" not in tags or "UTCDate" in tags
        tags = {start: f"{began:%Y/%m/%d}" + f" {began:%H:%M:%S}" * timed, **tags}
        tags.pop("Date", None), tags.pop("Time", None)
    theirs = {ours: name for name, ours in names.items()}
    return {theirs.get(name, name): one_line(text) for name, text in tags.items() if text != "?"}


def read_header(
    header: Mapping[str, str], start: str, names: Mapping[str, str], notes: Mapping[str, str]
) -> dict[str, Any]:
    """The fields of a record that come from its header and its notes."""
    tags = {names.get(name, name): text for name, text in header.items() if text}
    day, _, time = tags.get(start, "").partition(" ")
    if started := read_date({"Date": day, "Time": time}):
        del tags[start]
        tags |= {"Date": f"{started:%Y.%m.%d}"} | ({"Time": f"{started:%H:%M:%S}"} if time else {})
    return {
        "site": tags.pop("Site", None),
        "tags": tags,
        "started": started or read_date(tags),
        "options": read_options(notes.get("options")),
        **{name: notes[name] for name in ("version", "result", "reason", "match") if name in notes},
    }
