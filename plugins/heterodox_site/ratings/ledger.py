"""Stored ratings. A match's changes are written with a note of them, and so only once."""

from collections.abc import Sequence
from contextlib import suppress

from heterodox import matches, players
from heterodox.protocol import Json
from heterodox.site import Site
from heterodox.store import Change, Conflict, Delete, Item, Key, Put, attempts, each_item

#: Sixty times openskill's own scale, so that the figures look like those of chess.
NEWCOMER = {"rating": 1500, "deviation": 500, "matches": 0}
_BETA, _TAU = 250, 5
#: Keeps a leaderboard's keys positive.
_FLOOR = -100_000


def of_player(player_id: str) -> str:
    return f"ratings#{player_id}"


def of_game(game_id: str) -> str:
    return f"leaderboard#{game_id}"


def of_match(match_id: str) -> Key:
    return Key(f"rated#{match_id}", "changes")


def rate(site: Site, match_id: str) -> None:
    ended = matches.open_match(site, match_id)
    match = ended.match
    assert match.outcome
    keys = [Key(of_player(player["id"]), match.game) for player in match.players]
    for _ in attempts():
        noted, *stored = site.store.get_many(of_match(match_id), *keys)
        if noted or not match.rated:
            return
        before = [item.data if item else NEWCOMER for item in stored]
        after = updated(before, ended.sides, match.outcome.ranks)
        changes: list[Change] = [Put(note(match_id, before, after))]
        for seat, seated in enumerate(match.players):
            if player := players.current(site, seated):
                data = after[seat] | {"game": match.game, "player": player.public()}
                changes += replacing(stored[seat], Item(keys[seat], data))
        with suppress(Conflict):
            site.store.write(*changes)
            return


def note(match_id: str, before: list[Json], after: list[Json]) -> Item:
    moved = [
        {"before": old["rating"], "after": new["rating"]}
        for old, new in zip(before, after, strict=True)
    ]
    return Item(of_match(match_id), {"changes": moved})


def updated(before: list[Json], sides: Sequence[Sequence[int]], ranks: Sequence[int]) -> list[Json]:
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_BETA, tau=_TAU)
    teams = [
        [model.rating(before[seat]["rating"], before[seat]["deviation"]) for seat in side]
        for side in sides
    ]
    rated = model.rate(teams, ranks=[ranks[side[0]] for side in sides])
    by_seat = {
        seat: rating
        for side, team in zip(sides, rated, strict=True)
        for seat, rating in zip(side, team, strict=True)
    }
    return [
        {
            "rating": round(by_seat[seat].mu, 2),
            "deviation": round(by_seat[seat].sigma, 2),
            "matches": old["matches"] + 1,
        }
        for seat, old in enumerate(before)
    ]


def replacing(old: Item | None, new: Item) -> list[Change]:
    row = row_key(new.data)
    return [
        Put(new._replace(version=old.version if old else 0)),
        Put(Item(row, new.data), force=True),
        *([Delete(row_key(old.data))] if old and row_key(old.data) != row else []),
    ]


def row_key(rating: Json) -> Key:
    """Players are placed by what they have proved, so one lucky win does not top the board."""
    proved = rating["rating"] - 2 * rating["deviation"]
    order = round((proved - _FLOOR) * 100)
    return Key(of_game(rating["game"]), f"{order:010d}#{rating['player']['id']}")


def forget(site: Site, player_id: str) -> None:
    for item in each_item(site.store, of_player(player_id)):
        site.store.write(Delete(item.key, item.version), Delete(row_key(item.data)))
