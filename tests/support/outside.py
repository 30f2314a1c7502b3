"""Things that tests need from outside the repository: missing, they skip, but fail in CI."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def shared(relative):
    """A file of the reference material that lies beside the checkout."""
    path = SHARED / relative
    if not path.exists():
        missing(f"needs the reference file ../shared/{relative}")
    return path


def program(name):
    return shutil.which(name) or missing(f"needs {name} on PATH")


def npm_file(relative):
    """A file of one of the npm packages that `.ci/run` installs."""
    path = ROOT / "build" / "npm" / "node_modules" / relative
    return path if path.exists() else missing(f"needs {relative}, which .ci/run installs")
