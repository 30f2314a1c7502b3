"""`heterodox import-games`: a club's old games become finished, unrated matches."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from fractions import Fraction
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Annotated

import orjson
import typer

from heterodox import GameInfo, HeterodoxError, Outcome, matches, players, records
from heterodox.cli import AsJson, print_json, printable
from heterodox.matches import Revision
from heterodox.protocol import Json
from heterodox.records import BadRecord, Forfeit, Record
from heterodox.refusals import NotFound
from heterodox.site import Site
from heterodox_site.command_line import StoreAddress, open_site

Files = Annotated[list[Path], typer.Argument(help="Game records, in any format.")]
Names = Annotated[
    list[str] | None,
    typer.Option("--name", metavar="WRITTEN=MEMBER", help="Who a name in the records is."),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would happen; store nothing.")]
Private = Annotated[bool, typer.Option("--private", help="Show them only to their players.")]
Encoding = Annotated[str | None, typer.Option(help="Of the files, if it cannot be told.")]


def import_games(
    files: Files,
    name: Names = None,
    dry_run: DryRun = False,
    private: Private = False,
    encoding: Encoding = None,
    store: StoreAddress = None,
    as_json: AsJson = False,
) -> None:
    """Store old games as finished matches. A game that is there already is skipped."""
    importer = Importer(open_site(store), name or [], dry_run=dry_run, private=private)
    counts: Counter[str] = Counter()
    for line in (each for file in files for each in importer.run(file, encoding)):
        counts[line["status"]] += 1
        if as_json:
            print_json(line)
        else:
            about = line.get("error") or " - ".join(line["players"])
            print(printable(f"{line['file']}, game {line['game']}: {line['status']}: {about}"))
    if not as_json:
        print(", ".join(f"{count} {status}" for status, count in counts.items()) or "No games")
        if importer.guests:
            print(printable(f"Kept as guests, for want of --name: {'; '.join(importer.guests)}"))
        if importer.unused:
            print(printable(f"In no record: --name {'; '.join(importer.unused.values())}"))
    if counts["refused"]:
        raise typer.Exit(1)


class Importer:
    def __init__(self, site: Site, names: list[str], *, dry_run: bool, private: bool) -> None:
        self._site, self._dry_run, self._private = site, dry_run, private
        self._members = dict(map(self._mapped, names))
        self._seen: set[str] = set()
        #: The settings of `--name` that no record has needed yet.
        self.unused = {_plain(each.rpartition("=")[0]): each for each in names}
        self.guests: dict[str, None] = {}

    def _mapped(self, setting: str) -> tuple[str, Json]:
        written, equals, member = setting.rpartition("=")
        if not equals:
            raise HeterodoxError(f"write a name as WRITTEN=MEMBER, not {setting!r}")
        return _plain(written), players.named(self._site, member.strip()).public()

    def run(self, file: Path, encoding: str | None) -> Iterator[Json]:
        offered = self._site.ask_all(self._site.hook.heterodox_record_formats)
        with file.open("rb") as opened:
            found = records.stream(opened, [each for some in offered for each in some], encoding)
            for number, record in enumerate(found, 1):
                try:
                    if isinstance(record, BadRecord):
                        raise record
                    line = self._import(records.resolve(record).record)
                except ValueError as error:
                    line = {"status": "refused", "error": str(error)}
                yield {"file": str(file), "game": number, **line}

    def _import(self, record: Record) -> Json:
        match_id, seated = _identity(record), [self._player(each) for each in record.players]
        if len({each["id"] for each in seated if "guest" not in each}) < sum(
            "guest" not in each for each in seated
        ):
            raise BadRecord("one member would have two seats")
        is_known = match_id in self._seen or self._was_played_here(record)
        is_new = not is_known and matches.archive(
            self._site,
            match_id,
            record.game,
            [{"id": each["id"], "name": each["name"]} for each in seated],
            partial(_play, record),
            options={**record.options, "auto_draw": False},
            position=record.position,
            seed=record.seed,
            at=_time(record),
            private=self._private,
            dry_run=self._dry_run,
        )
        self._seen.add(match_id)
        status = "duplicate" if not is_new else "new" if self._dry_run else "imported"
        return {"status": status, "match": match_id, "players": [each["name"] for each in seated]}

    def _was_played_here(self, record: Record) -> bool:
        with suppress(NotFound):
            return bool(record.match and matches.read(self._site, record.match[:64]))
        return False

    def _player(self, written: str) -> Json:
        """A name that is not mapped stays a guest's, even if some member has taken the same."""
        if member := self._members.get(_plain(written)):
            self.unused.pop(_plain(written), None)
            return member
        self.guests[written] = None
        name = f"{' '.join(written.split()):.60} (guest)"
        return {"id": f"guest-{_digest(_plain(written))}", "name": name, "guest": True}


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())


def _digest(value: object) -> str:
    return blake2b(orjson.dumps(value, default=str), digest_size=12).hexdigest()


def _identity(record: Record) -> str:
    """The same for the same game, whatever its file, its notes or its names are mapped to."""
    moves = [each.seat if isinstance(each, Forfeit) else each.move for each in record.entries]
    day = record.started.date() if record.started else _partial_date(record)
    when = day, record.tags.get("Round")
    return _digest([record.game, record.position, [*map(_plain, record.players)], when, moves])


def _partial_date(record: Record) -> tuple[int, int] | None:
    """The year and month of a date such as `1965.??.??`, with January for a month unknown."""
    found = re.match(r"([12]\d{3})\b(?:\W(0[1-9]|1[0-2]))?", record.tags.get("Date", ""))
    return (int(found[1]), int(found[2] or 1)) if found else None


def _time(record: Record) -> float | None:
    if record.started:
        return record.started.timestamp()
    known = _partial_date(record)
    return datetime(*known, 1, tzinfo=UTC).timestamp() if known else None


def _play(record: Record, revision: Revision) -> None:
    for entry in record.entries:
        if isinstance(entry, Forfeit):
            revision.forfeit(entry.seat, entry.reason)
        else:
            revision.move(entry.seat or 0, entry.move)
    outcome = revision.match.outcome
    if not outcome:
        revision.end(_outcome(revision.game.info, record.result))
    elif record.result not in (None, "*", outcome.result):
        raise BadRecord(f"it says {record.result}, but ends {outcome.result} by {outcome.reason}")


def _outcome(info: GameInfo, result: str | None) -> Outcome:
    try:
        scores = dict(zip(info.sides, map(Fraction, (result or "").split("-")), strict=True))
    except (ValueError, ZeroDivisionError):
        raise BadRecord("it has no result, and only finished games are imported") from None
    by_seat = {seat: score for side, score in scores.items() for seat in side}
    ranks = [1 + sum(each > by_seat[seat] for each in scores.values()) for seat in sorted(by_seat)]
    return Outcome(tuple(ranks), "recorded result", result or "")
