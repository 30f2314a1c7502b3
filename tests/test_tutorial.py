"""Follows docs/tutorial.md: writes each of its files and runs each of its commands."""

import os
import re
import shlex
import subprocess
import sys
import tomllib

from tests.support.outside import ROOT

_BLOCK = re.compile(r"(?:(Add to )?`([\w/.-]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def install(project, site):
    """What `pip install -e` would leave behind, without the network."""
    declared = tomllib.loads((project / "pyproject.toml").read_text())["project"]
    games = declared["entry-points"]["heterodox.games"]
    (about := site / f"{project.name}-0.dist-info").mkdir(parents=True)
    lines = ["[heterodox.games]", *(f"{name} = {value}" for name, value in games.items())]
    (about / "entry_points.txt").write_text("\n".join(lines))
    for module in project.glob("*.py"):
        (site / module.name).symlink_to(module)


def test_the_tutorial_works_as_written(tmp_path):
    environment = os.environ | {
        "PYTHONPATH": str(tmp_path / "site"),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    output = {}
    for adding, name, language, text in _BLOCK.findall((ROOT / "docs/tutorial.md").read_text()):
        if language != "console":
            with (tmp_path / name).open("a" if adding else "w") as file:
                file.write(text)
            continue
        for line in text.splitlines():
            words = shlex.split(line.removeprefix("$ "))
            if words[0] == "pip":
                install(tmp_path / words[-1], tmp_path / "site")
                continue
            command = [sys.executable, "-m", *words]
            done = subprocess.run(
                command, cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
            output[shlex.join(words)] = done.stdout
    assert "2 passed" in output["pytest kamikaze"]
    assert "2 passed" in output["pytest chomp"]
    assert "2 passed" in output["pytest shut-out"]
    assert '"format": 1' in (tmp_path / "chomp/tests/states.jsonl").read_text()
    # No first move of Gliński's is a capture, so the mix has all 51 of them.
    assert "51" in output["heterodox perft kamikaze-hex.toml 1"]
