"""The solver, beside the times that Popeye took on the same problems."""

import statistics

from tests.benchmarks.measure import Line, cpu_seconds
from tests.support.problems import posed, solved_by_popeye


def problems():
    cases = solved_by_popeye()
    seconds = [cpu_seconds(lambda case=case: posed(case).solve(), rounds=1)[0] for case in cases]
    ratios = [taken / case["popeye_s"] for taken, case in zip(seconds, cases, strict=True)]
    holds = all(taken <= 10 or ratio <= 300 for taken, ratio in zip(seconds, ratios, strict=True))
    measured = (
        f"{statistics.median(ratios):.1f}x in the median and {max(ratios):.1f}x at worst "
        f"({len(cases)} problems; the longest took {max(seconds):.1f} s)"
    )
    yield Line("Solving, against Popeye's recorded time", measured, "at most 300x or 10 s", holds)


BENCHMARKS = [problems]
