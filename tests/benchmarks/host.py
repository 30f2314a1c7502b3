"""The host: cold starts, memory, the zip, and what a move asks of the store."""

import statistics
import time

import orjson

from heterodox import registry
from heterodox.matches.outages import beat
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.benchmarks.bill import aws_bill
from tests.benchmarks.measure import Line, at_most, cpu_seconds
from tests.benchmarks.sites import CLOCK, fresh_process, on_dynamodb, open_site, scratch, stock
from tests.benchmarks.units import requests_of
from tests.benchmarks.worst_turns import CASES
from tests.support.clients import gateway_event, over_wsgi, start_match
from tests.support.outside import ROOT
from tests.support.packages import build_zip
from tests.support.sites import Time

LIBRARIES = "import attrs, cattrs, orjson, pluggy, falcon, apig_wsgi"
ONE_CALL = """
import boto3
boto3.client("dynamodb").get_item(TableName="site", Key={"pk": {"S": "p"}, "sk": {"S": "s"}})
"""


def request(method, target, body=None, player=None):
    headers = {"Authorization": f"Bearer {player.token}"} if player else {}
    return method, target, headers, b"" if body is None else orjson.dumps(body)


def first_move(white, black):
    """The request that would open a new match."""
    match = start_match("chess", white, black, clock=CLOCK)
    body = {"move": "e2e4", "turn": white.get(match).ok()["turn"]}
    return request("POST", f"{match}/moves", body, white)


def answering(sent):
    event = gateway_event(*sent)
    return f"from heterodox.aws import api\nassert api({event}, None)['statusCode'] == 200"


def cold_starts(what, ours, theirs, folder, rounds):
    """`ours` gives a new script for each round. The first round only writes bytecode."""
    timed = "{}\nimport time\nprint(time.process_time())".format
    pairs = [
        [fresh_process(timed(script), folder) * 1000 for script in (ours(), theirs)]
        for _ in range(rounds + 1)
    ]
    mine, base = map(statistics.median, zip(*pairs[1:], strict=True))
    ratio = statistics.median(one / other for one, other in pairs[1:])
    return at_most(what, ratio, 1.2, f"{mine:.0f} ms against {base:.0f} ms")


def cold_start():
    script = answering(request("POST", "/v1/games/chess/play", {"moves": ["e2e4"]}))
    what = "Cold start to a stateless answer, against its libraries"
    with scratch() as folder:
        yield cold_starts(what, lambda: script, LIBRARIES, folder, 25)
        for number in range(500):
            (about := folder / f"dummy_{number}-1.0.dist-info").mkdir()
            entry = f"[{registry.GROUP}]\ndummy-{number} = dummy_{number}:game\n"
            (about / "entry_points.txt").write_text(entry)
        what = "The same with 500 more games, each a distribution"
        yield cold_starts(what, lambda: script, LIBRARIES, folder, 25)


def cold_stored_move():
    with on_dynamodb() as (_, ann, bob), scratch() as folder:
        what = "Cold start to a stored move, against its libraries, boto3 and one call"
        baseline = LIBRARIES + ONE_CALL
        yield cold_starts(what, lambda: answering(first_move(ann, bob)), baseline, folder, 15)


def round_trips():
    with on_dynamodb() as (site, ann, bob):
        move = first_move(ann, bob)
        with requests_of(site) as made:
            assert ann.send(*move)[0] == 200
    measured = f"{len(made)} ({', '.join(each.operation for each in made)})"
    yield Line("Store round trips for one move", measured, "at most 3", len(made) <= 3)


def move_and_dashboard(ann, bob):
    return first_move(ann, bob), request("GET", "/v1/me/matches", player=ann)


def latency_at_scale():
    """Every match is the same two players', which is the worst case for their dashboards."""
    with scratch() as folder:
        sites = {size: open_site(f"sqlite:{folder / str(size)}") for size in (10_000, 100_000)}
        for size, (site, *players) in sites.items():
            stock(site, players, size, 100)
        taken = {(kind, size): [] for kind in ("Move", "Dashboard") for size in sites}
        for _ in range(300):
            for size, (_, ann, bob) in sites.items():
                requests = move_and_dashboard(ann, bob)
                for kind, sent in zip(("Move", "Dashboard"), requests, strict=True):
                    started = time.process_time()
                    assert ann.send(*sent)[0] == 200
                    taken[kind, size].append((time.process_time() - started) * 1000)
    for kind in ("Move", "Dashboard"):
        few, many = (statistics.median(taken[kind, size]) for size in sites)
        what = f"{kind} on SQLite, with 100,000 matches against 10,000"
        yield at_most(what, many / few, 1.2, f"{many:.2f} ms against {few:.2f} ms")


def reads_at_scale():
    """moto copies its table for each transaction, so these sizes are small."""
    counts = []
    with on_dynamodb(now=Time()) as (site, ann, bob):
        beat(site, 170)
        for more in (80, 160):
            stock(site, (ann, bob), more, 1)
            requests = move_and_dashboard(ann, bob)
            with requests_of(site) as made:
                assert [ann.send(*sent)[0] for sent in requests] == [200, 200]
            counts.append(f"{len(made)} calls, {sum(each.items_read for each in made)} items")
    what = "Move and dashboard on DynamoDB, with 240 matches against 80"
    yield Line(what, f"{counts[1]} against {counts[0]}", "the same", counts[0] == counts[1])


def memory():
    with on_dynamodb(), scratch() as folder:
        script = (ROOT / "tests/benchmarks/busy_lambda.py").read_text()
        fresh_process(script, folder, "1")  # Compiling takes memory, and Lambda never does it.
        peak = fresh_process(script, folder, "200") / 1024
    what = "Peak memory of a Lambda process that plays every game, signs up and moves"
    yield Line(what, f"{peak:.0f} MB", "under 128 MB", peak < 128)


def zip_size():
    with scratch() as folder:
        size = build_zip(folder, "arm64").stat().st_size / 1e6
    yield Line("The Lambda zip", f"{size:.1f} MB", "under 15 MB", size < 15)


def worst_cases():
    send, costs = over_wsgi(create_app(Settings(work_seconds=0))), {}
    for label, game_id, position, options, turn in CASES:
        body = {"position": position, "options": options, "moves": [turn] if turn else []}
        sent = request("POST", f"/v1/games/{game_id}/play", body)
        assert send(*sent)[0] == 200, label
        costs[label] = cpu_seconds(lambda sent=sent: send(*sent), rounds=3)[0]
    worst = max(costs, key=costs.get)
    what = f"The slowest of {len(costs)} positions built to be slow, through /play"
    yield Line(what, f"{costs[worst]:.2f} s ({worst})", "under 1 s", costs[worst] < 1)


BENCHMARKS = [
    cold_start,
    cold_stored_move,
    round_trips,
    latency_at_scale,
    reads_at_scale,
    aws_bill,
    memory,
    zip_size,
    worst_cases,
]
