"""Takes a voided match out of the ratings, as if it had never been rated."""

from collections.abc import Iterator

from heterodox import matches, players
from heterodox.matches import Match, listing
from heterodox.protocol import Json
from heterodox.site import Site
from heterodox.store import Delete, Item, Key, Put, each_item
from heterodox_site.ratings import ledger


def unrate(site: Site, match_id: str) -> None:
    """Its note goes last, so that a try which is cut short or conflicts is made again."""
    if site.store.get(ledger.of_match(match_id)) is None:
        return
    voided = matches.read(site, match_id)
    # Ratings are read before the matches that are replayed, so one rated meanwhile conflicts.
    everyone = {
        each["id"] for match in (voided, *_rated(site, voided.game)) for each in match.players
    }
    stored = {each: site.store.get(Key(ledger.of_player(each), voided.game)) for each in everyone}
    ratings, notes, affected = _replayed(site, voided)
    for note in notes:
        site.store.write(Put(note, force=True))
    for seated in affected.values():
        old, player = stored.get(seated["id"]), players.current(site, seated)
        if player and player.id in ratings:
            data = ratings[player.id] | {"game": voided.game, "player": player.public()}
            new = Item(Key(ledger.of_player(player.id), voided.game), data)
            site.store.write(*ledger.replacing(old, new))
        elif old:
            site.store.write(Delete(old.key, old.version), Delete(ledger.row_key(old.data)))
    site.store.write(Delete(ledger.of_match(match_id)))


def _rated(site: Site, game: str) -> Iterator[Match]:
    """The game's matches that count, in the order in which they ended."""
    rows = [
        row
        for private in (False, True)
        for row in each_item(site.store, listing.of_game(game, private=private), listing.FINISHED)
        if row.data["rated"]
    ]
    for row in sorted(rows, key=lambda row: row.key.sort):
        if site.store.get(ledger.of_match(row.data["id"])):
            yield matches.read(site, row.data["id"])


def _replayed(site: Site, voided: Match) -> tuple[dict[str, Json], list[Item], dict[str, Json]]:
    """Every rating; the notes that change; and the players whom the change reaches, by id."""
    ratings: dict[str, Json] = {}
    notes, affected = [], {each["id"]: each for each in voided.players}
    for match in _rated(site, voided.game):
        assert match.outcome
        ids = [each["id"] for each in match.players]
        before = [ratings.get(each, ledger.NEWCOMER) for each in ids]
        sides = matches.Revision(site, match, site.now()).sides
        after = ledger.updated(before, sides, match.outcome.ranks)
        ratings |= zip(ids, after, strict=True)
        if match.updated >= voided.created and not affected.keys().isdisjoint(ids):
            affected |= zip(ids, match.players, strict=True)
            notes.append(ledger.note(match.id, before, after))
    return ratings, notes, affected
