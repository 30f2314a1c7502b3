"""The problems that Popeye has solved, as variant definitions."""

import json

import fairykit.files
from fairykit.problems import Problem
from tests.support.outside import shared


def solved_by_popeye():
    lines = shared("problems/problems.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def posed(case):
    definition = {"base": "chess", "rules": case["conditions"], "pieces": case["pieces"]}
    definition["promotion"] = {"to": [*"QRBN", *case["pieces"]]}
    return Problem(
        fairykit.files.build(definition, "problem"), case["stipulation"], case["position"]
    )
