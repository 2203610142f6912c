import re
from pathlib import Path

import pytest

from tfrepro.cli import tfrepro

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {"", *(re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings)}


@pytest.mark.parametrize("page", PAGES, ids=lambda it: it.name)
def test_every_link_and_named_file_exists(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)
    for path in re.findall(r"\bdeploy/[\w.-]*\w|\b(?:benchmarks/|fuzz/|\w+/test_)[a-z_]+\.py", page.read_text()):
        assert (ROOT / path).exists() or (ROOT / "tests" / path).exists(), path


def test_every_command_and_variable_is_documented():
    commands, settings = ((ROOT / "docs" / it).read_text() for it in ("commands.md", "operating.md"))
    assert [it for it in tfrepro.commands if f"tfrepro {it}" not in commands] == []
    source = "".join(
        it.read_text() for top in ("tfrepro", "triage", "reproductions") for it in ROOT.glob(f"{top}/**/*.py")
    )
    assert {it for it in re.findall(r'"(TFREPRO_\w+)"', source) if f"`{it}`" not in settings} == set()
