"""The solver over HTTP, within one request's budget of work."""

from attrs import frozen

from heterodox import registry
from heterodox.protocol import Json, refereeing
from heterodox.web import Call, Route


@frozen
class ProblemBody:
    stipulation: str
    position: str | None = None
    options: Json | None = None


def solve(call: Call, id: str) -> Json:
    # Every site route is imported with the first, and most requests never need the toolkit.
    from fairykit.problems import Problem

    call.throttle("play", call.settings.play_rate)
    rules, body = registry.rules(id), call.body(ProblemBody)
    with refereeing(id, call.settings.work_budget):
        problem = Problem(rules, body.stipulation, body.position, body.options).solve()
        return {
            "keys": problem.keys,
            "solutions": problem.solutions,
            "written": list(problem.written()),
            "verdict": problem.verdict(),
        }


ROUTES = [Route("POST", "/v1/games/{id}/solve", solve)]
