"""`make bench`: each figure beside its peer and its target. Name benchmarks to run only those."""

import gc
import platform
import sys

import tests.conftest  # noqa: F401  (keeps boto3 away from any real account)
from tests.benchmarks import bot, host, live, records, referee, solver, whole_requests


def main(wanted):
    modules = referee, whole_requests, host, live, records, solver, bot
    benchmarks = {each.__name__: each for module in modules for each in module.BENCHMARKS}
    if unknown := set(wanted) - set(benchmarks):
        sys.exit(f"no benchmark {min(unknown)!r}; there are {', '.join(benchmarks)}")
    print(f"Python {platform.python_version()} on {platform.machine()}, in CPU time\n")
    print("| What | Measured | Target | |\n|---|---|---|---|")
    for name in wanted or benchmarks:
        # Whichever side set off a collection would otherwise pay for searching moto and the like.
        gc.collect()
        gc.freeze()
        for what, measured, target, holds in benchmarks[name]():
            print(
                f"| {what} | {measured} | {target} | {'holds' if holds else 'MISSED'} |", flush=True
            )


main(sys.argv[1:])
