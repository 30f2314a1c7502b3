"""Reads serverless.yml, so that the table under test cannot drift from the deployed one."""

import yaml

from tests.support.outside import ROOT

_CREATE_TABLE = ("AttributeDefinitions", "BillingMode", "GlobalSecondaryIndexes", "KeySchema")


def template():
    """Every scalar is a string, and CloudFormation's tags such as `!Ref` are dropped."""
    return yaml.load((ROOT / "serverless.yml").read_text(), yaml.BaseLoader)


def table_definition():
    """The arguments of `create_table`, less the table's name."""
    table = template()["resources"]["Resources"]["Table"]["Properties"]
    stream = {"StreamEnabled": True, **table["StreamSpecification"]}
    return {name: table[name] for name in _CREATE_TABLE} | {"StreamSpecification": stream}


def streamed(key):
    """Whether the table's stream wakes the worker for a new item with this key."""

    def fits(text, wanted):
        return text.startswith(wanted["prefix"]) if isinstance(wanted, dict) else text == wanted

    [event] = template()["functions"]["worker"]["events"]
    return any(
        all(
            any(fits(text, wanted) for wanted in pattern["dynamodb"]["Keys"][name]["S"])
            for name, text in zip(("pk", "sk"), key, strict=True)
        )
        for pattern in event["stream"]["filterPatterns"]
    )
