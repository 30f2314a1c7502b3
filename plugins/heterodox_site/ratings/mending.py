"""Makes ratings agree with the matches of a backup, so that each counts exactly once."""

from collections import Counter, defaultdict

from heterodox import matches, players
from heterodox.protocol import Json
from heterodox.site import Items, Site
from heterodox.store import Delete, Item, Key, Put
from heterodox_site.ratings import ledger


def mend(site: Site, items: Items) -> None:
    ended: dict[str, list[str]] = defaultdict(list)
    heads = (item.data for item in items("match") if matches.is_head(item))
    results = sorted(
        (h["updated"], h["id"], h["game"]) for h in heads if h["rated"] and h.get("outcome")
    )
    for _, match_id, game in results:
        ended[game].append(match_id)
    notes = {ledger.of_match(match_id) for _, match_id, _ in results}
    for note in items("rated"):
        if note.key not in notes:
            site.write(Delete(note.key))
    counted: dict[str, dict[str, int]] = defaultdict(dict)
    for rating in items("ratings"):
        if site.store.get(players.deletion_key(rating.data["player"]["id"])):
            site.write(Delete(rating.key))
        else:
            counted[rating.data["game"]][rating.data["player"]["id"]] = rating.data["matches"]
    pending = {
        event["data"]["match"]
        for entry in items("outbox")
        for event in entry.data["events"]
        if event["kind"] == "result"
    }
    rows = {row.key: row for row in items("leaderboard")}
    for game in sorted({*ended, *counted}):
        played = _mend_game(site, game, ended[game], counted[game], pending)
        for rating in filter(None, site.store.get_many(*(_key(each, game) for each in played))):
            row = rows.pop(ledger.row_key(rating.data), None)
            if row is None or row.data != rating.data:
                site.write(Put(Item(ledger.row_key(rating.data), rating.data), force=True))
    for key in rows:
        site.write(Delete(key))


def _key(player_id: str, game: str) -> Key:
    return Key(ledger.of_player(player_id), game)


def _mend_game(
    site: Site, game: str, ended: list[str], counted: dict[str, int], pending: set[str]
) -> set[str]:
    """Where the counts disagree, work the game's ratings out again. Returns who may have one."""
    seated: dict[str, Json] = {}
    noted: Counter[str] = Counter()
    forgotten = False
    for match_id in ended:
        seats = {player["id"]: player for player in matches.read(site, match_id).players}
        seated |= seats
        if site.store.get(ledger.of_match(match_id)):
            noted.update(seats.keys())
        elif match_id not in pending:
            forgotten = True
    here = {id: player for id, each in seated.items() if (player := players.current(site, each))}
    if forgotten or any(noted[id] != counted.get(id, 0) for id in {*here, *counted}):
        ratings = _replay(site, ended)
        for id in {*here, *counted}:
            if id not in ratings:
                site.write(Delete(_key(id, game)))
            else:
                rated = here[id].public() if id in here else seated[id]
                data = ratings[id] | {"game": game, "player": rated}
                site.write(Put(Item(_key(id, game), data), force=True))
    return {*here, *counted}


def _replay(site: Site, ended: list[str]) -> dict[str, Json]:
    """Each player's rating after all of the matches, writing their notes afresh."""
    ratings: dict[str, Json] = {}
    for match_id in ended:
        seen = matches.open_match(site, match_id)
        match = seen.match
        assert match.outcome
        ids = [player["id"] for player in match.players]
        before = [ratings.get(id, ledger.NEWCOMER) for id in ids]
        after = ledger.updated(before, seen.sides, match.outcome.ranks)
        ratings |= zip(ids, after, strict=True)
        site.write(Put(ledger.note(match_id, before, after), force=True))
    return ratings
