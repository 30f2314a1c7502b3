"""`make load`: 200 players against a sound server, then against one that fails and is killed."""

import argparse
import statistics
import sys
from collections import Counter

import tests.conftest  # noqa: F401  (keeps boto3 away from any real account)
from tests.benchmarks.sites import scratch
from tests.load.audit import faults
from tests.load.run import Plan, run


def report(title, plan):
    """Print a run's figures and faults, and return whether it had none."""
    with scratch() as folder:
        done = run(plan, folder)
        found, witness = faults(done), done.witness
    moves, cuts = len(witness.seconds), statistics.quantiles(witness.seconds, n=100)
    print(
        f"{title}: {plan.players} players, {len(witness.results)} matches, {moves} moves",
        f"{moves / done.playing_seconds:.0f} moves a second over {done.playing_seconds:.0f} s",
        f"a move took {cuts[49] * 1000:.0f} ms in the median, {cuts[98] * 1000:.0f} ms at the 99th",
        f"the last event was delivered {done.settling_seconds:.1f} s after the last move",
        f"{done.kills} kills; requests sent again: {dict(Counter(witness.setbacks)) or 'none'}",
        *(found or ["every move, tournament, rating, list and notice adds up"]),
        sep="\n  ",
        flush=True,
    )
    return not found


def main():
    usual, parser = Plan(), argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=usual.players, help="a multiple of 8")
    parser.add_argument("--plies", type=int, default=usual.plies, help="a game ends soon after")
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=usual.seconds, help="the most for a run")
    runs = {
        "busy": ("A sound server, with moves made at once", {"kills": 0}),
        "paced": ("A sound server, with 2 s for each move", {"kills": 0, "think": 2}),
        "faulty": ("Kills and store faults", {}),
    }
    parser.add_argument("--only", choices=runs)
    given = vars(parser.parse_args())
    only = given.pop("only")
    if given["players"] < usual.group or given["players"] % usual.group:
        parser.error(f"--players must be a multiple of {usual.group}")
    chosen = [runs[only]] if only else runs.values()
    sound = [report(title, Plan(**given | changes)) for title, changes in chosen]
    sys.exit(not all(sound))


main()
