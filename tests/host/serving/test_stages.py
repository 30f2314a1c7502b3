"""A stage's parameters outlast the command that gave them. Nothing here is deployed."""

import json
import os
import shutil
import subprocess

import pytest

from tests.support.outside import ROOT, missing, program

OSLS = ROOT / "build/npm/node_modules/.bin/osls"
ASK = """
const [stage, words, ...param] = process.argv.slice(1);
require("./scripts/stage.js")
  .kept({ options: { param }, resolveVariable: async () => stage }, [words])
  .then((kept) => console.log(JSON.stringify(kept)), (error) => console.log(error.message));
"""


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "scripts").mkdir()
    for name in ("serverless.yml", "scripts/stage.js"):
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def kept(checkout, *arguments):
    command = [program("node"), "-e", ASK, *arguments]
    return subprocess.check_output(command, cwd=checkout, text=True)


def test_a_mistake_is_refused_and_not_kept(checkout):
    assert "no parameter registraton" in kept(checkout, "prod", "deploy", "registraton=closed")
    assert "must be one of" in kept(checkout, "prod", "deploy", "registration=close")
    assert "restore it" in kept(checkout, "prod", "deploy")


def test_each_stage_keeps_what_it_was_given(checkout):
    kept(checkout, "prod", "deploy", "registration=closed", "siteUrl=https://a.example/?b=c")
    kept(checkout, "test", "deploy", "registration=open")
    assert json.loads(kept(checkout, "prod", "deploy", "rateLimit=5")) == {
        "registration": "closed",
        "siteUrl": "https://a.example/?b=c",
        "rateLimit": "5",
    }


@pytest.mark.slow
def test_a_template_made_without_parameters_is_the_same(checkout):
    if not OSLS.exists():
        missing("needs osls, which .ci/run installs")
    (checkout / "dist").mkdir()
    shutil.make_archive(checkout / "dist/heterodox-arm64", "zip", checkout / "scripts")
    quiet = os.environ | {"SLS_TELEMETRY_DISABLED": "1", "SLS_NOTIFICATIONS_MODE": "off"}

    def packaged(*params):
        flags = [word for each in params for word in ("--param", each)]
        subprocess.run([OSLS, "package", "-s", "prod", *flags], cwd=checkout, env=quiet, check=True)
        made = checkout / ".serverless/cloudformation-template-update-stack.json"
        function = json.loads(made.read_text())["Resources"]["ApiLambdaFunction"]
        return function["Properties"]["Environment"]["Variables"]

    first = packaged("registration=closed", "mailFrom=Club <club@example.org>")
    assert first["HETERODOX_REGISTRATION"] == "closed"
    assert first["HETERODOX_MAIL_FROM"] == "Club <club@example.org>"
    assert first["HETERODOX_SITE_URL"] == {"Fn::GetAtt": ["HttpApi", "ApiEndpoint"]}
    assert packaged() == first
