"""The README's examples run, and no page links to something that is not there."""

import doctest
import re

import pytest

from fairykit.files import load
from tests.support.outside import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_example_runs():
    results = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


def test_the_variant_file_plays(tmp_path):
    path = tmp_path / "blast.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", README.read_text("utf-8"), re.DOTALL)[1])
    assert load(path).start().move("e4").move("a6").move("g1e5").last().san == "Ne5"


@pytest.mark.parametrize(
    "name", ["declarations", "games", "pictures", "pieces", "problems", "reference"]
)
def test_the_python_on_a_page_runs(name):
    page = (ROOT / f"docs/{name}.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert [
        page.name for page in PAGES[1:] if f"docs/{page.name}" not in README.read_text("utf-8")
    ] == []
