"""The problems that Popeye has solved, as variant definitions."""

import json

import fairykit.files
from fairykit.problems import Problem
from tests.support.outside import shared


def solved_by_popeye():
    lines = shared("problems/problems.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def variant_for(case):
    definition = {"base": "chess", "rules": case["conditions"], "pieces": case["pieces"]}
    definition["promotion"] = {"to": [*"QRBN", *case["pieces"]]}
    return fairykit.files.build(definition, "problem")


def posed(case):
    return Problem(variant_for(case), case["stipulation"], case["position"])
