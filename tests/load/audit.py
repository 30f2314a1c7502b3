"""Holds what a site has kept against what its players were told, the rules, and arithmetic."""

from collections import Counter, defaultdict
from itertools import combinations

import chess

from heterodox import outbox
from heterodox.store import open_store
from tests.load.run import visitor_of
from tests.support.clients import Client

SCORES = {"1-0": [1, 0], "0-1": [0, 1], "1/2-1/2": [0.5, 0.5]}
FIRST_RATING = 1500


def faults(run):
    """Each thing that is wrong after a run, named by its kind before a colon."""
    visitor = visitor_of(run.store)
    accounts = [Client(visitor.send, each.token, vars(each)) for each in run.accounts]
    listed = [row["id"] for row in _all(visitor, "/v1/games/chess/matches?status=finished")]
    matches = {id: visitor.get(f"/v1/matches/{id}").ok() for id in listed}
    return [
        *_of_moves(visitor, matches, run.witness),
        *_of_tournaments(visitor, matches),
        *_of_ratings(visitor, matches),
        *(fault for account in accounts for fault in _of_player(account, matches)),
        *(f"events: {each.data} is parked" for each in _parked(run.store)),
    ]


def _all(client, target):
    after = ""
    while after is not None:
        page = client.get(f"{target}&limit=200&after={after}").ok()
        after = page.pop("next")
        [rows] = page.values()
        yield from rows


def _parked(store):
    return open_store(store).query(outbox.PARKED).items


def _result(match):
    return match["status"]["outcome"]["result"]


def _names(match):
    return [player["name"] for player in match["players"]]


def _of_moves(visitor, matches, witness):
    if odd := matches.keys() ^ witness.results.keys():
        yield f"moves: the matches {sorted(odd)} are not both acknowledged and listed as over"
    for id, match in matches.items():
        log = visitor.get(f"/v1/matches/{id}/moves").json.get("moves", ())
        kept, told = [(turn["ply"], turn["move"]) for turn in log], sorted(witness.moves[id])
        if kept != told:
            yield f"moves: match {id} acknowledged {told} and kept {kept}"
            continue
        board = chess.Board()
        for _, move in told:
            board.push_uci(move)
        if board.fen().split()[:3] != match["position"].split()[:3]:
            yield f"moves: the moves of match {id} do not lead to its position"
        if _result(match) != witness.results.get(id):
            yield f"moves: match {id} has another result than was acknowledged"


def _of_tournaments(visitor, matches):
    paired = []
    for row in _all(visitor, "/v1/tournaments?state=finished"):
        tournament = visitor.get(f"/v1/tournaments/{row['id']}").ok()
        games = [pairing for round in tournament["rounds"] for pairing in round]
        paired += [game["match"] for game in games]
        for wrong in (*_of_scores(tournament, games, matches), *_of_pairings(tournament, games)):
            yield f"tournaments: in {row['id']}, {wrong}"
    if sorted(paired) != sorted(matches):
        yield "tournaments: not every match is once in a finished tournament"


def _of_scores(tournament, games, matches):
    points = Counter()
    for game in games:
        match = matches.get(game["match"])
        if not match or [game["players"], game["scores"]] != [
            _names(match),
            SCORES[_result(match)],
        ]:
            yield f"{game} is not how that match ended"
        else:
            points.update(dict(zip(game["players"], game["scores"], strict=True)))
    for standing in tournament["standings"]:
        if standing["points"] != points[standing["player"]] + standing["byes"]:
            yield f"{standing} is not the sum of that player's games"


def _of_pairings(tournament, games):
    names = [standing["player"] for standing in tournament["standings"]]
    pairs = Counter(frozenset(game["players"]) for game in games)
    holds = {
        "round-robin": pairs == Counter(map(frozenset, combinations(names, 2))),
        "swiss": len(pairs) == len(games) == len(tournament["rounds"]) * (len(names) // 2),
        "knockout": len(pairs) == len(names) - 1,
    }
    if not holds[tournament["format"]]:
        yield f"the pairings are not those of a {tournament['format']}"


def _of_ratings(visitor, matches):
    steps = defaultdict(list)
    for id, match in matches.items():
        changes = visitor.get(f"/v1/matches/{id}/ratings").ok()["changes"]
        if not changes:
            yield f"ratings: match {id} was not rated"
        for name, score, change in zip(
            _names(match), SCORES[_result(match)], changes, strict=False
        ):
            steps[name].append((change["before"], change["after"]))
            if (score - 0.5) * (change["after"] - change["before"]) < 0:
                yield f"ratings: match {id} moved {name} the wrong way"
    board = sorted(_all(visitor, "/v1/games/chess/leaderboard?"), key=lambda r: r["player"]["name"])
    if [row["player"]["name"] for row in board] != sorted(steps):
        yield "ratings: the leaderboard does not list each player once"
    for row in board:
        name = row["player"]["name"]
        befores, afters = ([step[n] for step in steps[name]] for n in (0, 1))
        # Each match must begin from the rating that another left.
        is_chain = sorted([*befores, row["rating"]]) == sorted([FIRST_RATING, *afters])
        own = visitor.get(f"/v1/players/{name}/ratings").ok()["ratings"]
        if not is_chain or row["matches"] != len(afters) or own != [row]:
            yield f"ratings: {name}'s rating is not what their matches made it"


def _of_player(account, matches):
    own = {id: match for id, match in matches.items() if account.name in _names(match)}
    listed = [row["id"] for row in _all(account, "/v1/me/matches?status=finished")]
    if sorted(listed) != sorted(own) or list(_all(account, "/v1/me/matches?")):
        yield f"lists: {account.name}'s matches are not those that they played"
    due = Counter()
    for id, match in own.items():
        # Each position called its player to move, unless a move had ended the game there.
        called = match["ply"] + (
            match["status"]["outcome"]["reason"] in ("resignation", "agreement")
        )
        due[id, "turn"] = len(range(_names(match).index(account.name), called, 2))
        due[id, "result"] = 1
    told = Counter(
        (notice["match"], notice["kind"])
        for notice in _all(account, "/v1/me/notices?")
        if notice["kind"] != "offer"
    )
    if told != due:
        yield f"events: {account.name} missed {due - told} and had too many of {told - due}"
