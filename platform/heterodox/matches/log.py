"""Reading a match's past. States are loaded, never replayed, so no rule fix can spoil them."""

from collections.abc import Iterator

from heterodox.context import Context
from heterodox.matches.model import Entry, Match, converter, entry_key
from heterodox.refusals import NotFound

_PAGE = 100


def _numbered(site: Context, match: Match, first: int, last: int) -> Iterator[tuple[int, Entry]]:
    for start in range(first, last + 1, _PAGE):
        partition = entry_key(match.id, start).partition
        after = entry_key(match.id, start - 1).sort if start else None
        page = site.store.query(partition, "log#", after=after, limit=min(_PAGE, last + 1 - start))
        for number, item in enumerate(page.items, start):
            yield number, converter.structure(item.data, Entry)


def entries(site: Context, match: Match) -> Iterator[Entry]:
    """The whole log from the start, with forfeits, takebacks and the turns that they undid."""
    return (entry for _, entry in _numbered(site, match, 0, match.entry))


def turns(site: Context, match: Match, after: int = 0, until: int | None = None) -> Iterator[Entry]:
    """The turns that stand, from ply `after` + 1 to ply `until`."""
    until = match.ply if until is None else min(until, match.ply)
    for number, entry in _numbered(site, match, match.entry_of(after + 1), match.entry_of(until)):
        if not any(first <= number <= last for first, last in match.skipped):
            yield entry


def entry_at(site: Context, match_id: str, number: int) -> Entry:
    item = site.store.get(entry_key(match_id, number))
    if item is None:
        raise NotFound("unknown_entry", f"match {match_id} has no log entry {number}")
    return converter.structure(item.data, Entry)
