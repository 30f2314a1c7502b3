import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import heterodox


def test_the_stub_and_the_package_offer_the_same_objects():
    stub = ast.parse(Path(heterodox.__file__).with_suffix(".pyi").read_text())
    promised = {
        alias.name: getattr(import_module(line.module), alias.name)
        for line in stub.body
        if isinstance(line, ast.ImportFrom)
        for alias in line.names
    }
    assert {name: getattr(heterodox, name) for name in heterodox.__all__} == promised
    assert set(ast.literal_eval(stub.body[-1].value)) == set(promised) <= set(dir(heterodox))


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="'heterodox' has no attribute 'begin'"):
        _ = heterodox.begin


@pytest.mark.parametrize("before", ["gc.set_threshold(123, 4, 5)", "gc.disable()", "gc.freeze()"])
def test_importing_the_lambda_handlers_leaves_the_collector_as_it_was(before):
    settings = "(gc.isenabled(), gc.get_threshold(), bool(gc.get_freeze_count()))"
    script = (
        f"import gc; {before}; was = {settings}; import heterodox.aws; print(was == {settings})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"


def test_importing_the_package_loads_no_library():
    script = "import sys, heterodox; print({'attrs', 'pluggy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
