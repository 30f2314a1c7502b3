"""The template and the pins agree with the code."""

import pkgutil
import re
import tomllib

from packaging.requirements import Requirement

from heterodox.system.settings import Settings
from tests.support.outside import ROOT
from tests.support.template import template


def test_every_handler_exists():
    functions = template()["functions"]
    assert set(functions) == {"api", "worker", "mailer", "live", "sweeper"}
    assert all(callable(pkgutil.resolve_name(each["handler"])) for each in functions.values())


def test_every_variable_is_a_setting_that_the_code_reads():
    source = "".join(path.read_text() for path in ROOT.glob("plugins/heterodox_site/**/*.py"))
    for variable in template()["provider"]["environment"]:
        name = variable.removeprefix("HETERODOX_").lower()
        assert name in Settings._fields or f'get("{name}"' in source


def test_the_role_has_the_rights_that_the_store_needs_and_no_more():
    row = re.search(r"^\| IAM actions .*", (ROOT / "docs/storage.md").read_text(), re.MULTILINE)
    granted = template()["provider"]["iam"]["role"]["statements"][0]["Action"]
    assert set(granted) == {f"dynamodb:{name}" for name in re.findall(r"`(\w+)`", row[0])}


def test_every_dependency_is_pinned_without_an_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    groups = (project["dependencies"], *project["optional-dependencies"].values())
    pins = [Requirement(line) for line in (ROOT / "requirements.txt").read_text().splitlines()]
    versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins if not pin.url}
    for wanted in (Requirement(text) for group in groups for text in group):
        assert versions.get(wanted.name, "") in wanted.specifier, f"run `make pin` for {wanted}"
