import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from reproductions.engine.host.store import Store
from tests.commands import Commands

ROOT = Path(__file__).parents[1]
PACKAGES = ("tfrepro", "triage", "reproductions")
BESIDE_THE_CODE = sorted(it for top in PACKAGES for it in ROOT.glob(f"{top}/**/README.md"))
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md")), *BESIDE_THE_CODE, ROOT / "tests/corpus/README.md"]
SOURCE = [it for top in PACKAGES for it in ROOT.glob(f"{top}/**/*.py")]


def name_of(page):
    return str(page.relative_to(ROOT))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def links(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', page.read_text()):
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_and_named_file_exists(page):
    for target, anchor in links(page):
        assert target.exists() and (not anchor or anchor in anchors(target)), (target, anchor)
    folders = "|".join([*PACKAGES, "benchmarks", "deploy", "fuzz", "scripts", "tests"])
    for path in re.findall(rf"[ `]((?:{folders})/[\w./-]*\w|\w+/test_\w+\.py)", page.read_text()):
        is_an_example = re.search(r"NAME|widget|SKILL|findings$", path)
        assert is_an_example or (ROOT / path).exists() or (ROOT / "tests" / path).exists(), path


def test_every_page_that_the_code_names_exists():
    others = ("templates/**/*.html", "reproductions/**/*.toml", "benchmarks/*.py", "deploy/*", ".github/*/*", "*.yaml")
    text = "".join(it.read_text() for it in [*SOURCE, *(it for each in others for it in ROOT.glob(each))])
    named = set(re.findall(r"\b(docs/[\w/-]+\.md|\w+/[\w/]+/README\.md)#?([\w-]*)", text))
    assert named
    for path, anchor in named:
        assert (ROOT / path).exists() and (not anchor or anchor in anchors(ROOT / path)), (path, anchor)


def test_the_architecture_links_each_page_beside_the_code():
    assert set(BESIDE_THE_CODE) - {target for target, _ in links(ROOT / "docs/architecture.md")} == set()


def test_every_variable_is_documented():
    settings = (ROOT / "docs/reference/settings.md").read_text()
    source = "".join(it.read_text() for it in SOURCE)
    assert {it for it in re.findall(r'"(TFREPRO_\w+)"', source) if f"`{it}`" not in settings} == set()


def test_the_generated_reference_is_current():
    for page, text in runpy.run_path(str(ROOT / "scripts/reference.py"))["pages"]().items():
        assert page.read_text() == text, "Run .venv/bin/python scripts/reference.py"


def run_the_commands_of(page, commands):
    """Each must print what the page shows, where a line of dots stands for any lines. Gives how many there are."""
    shown = re.findall(r"(?s)```console\n\$ tfrepro (.*?)\n(.*?)```", page.read_text())
    for command, output in shown:
        status, printed, complaint = commands.run(*shlex.split(command))
        assert status == 0, complaint
        pattern = "".join(r"(?:.*\n)*?" if it == "..." else re.escape(it) + r" *\n" for it in output.splitlines())
        assert re.fullmatch(pattern, printed), f"tfrepro {command}\n{printed}"
    assert len(shown) == page.read_text().count("```console")
    return len(shown)


def test_the_readmes_command_prints_what_it_shows():
    assert run_the_commands_of(ROOT / "README.md", Commands(ROOT))


def test_the_tutorials_commands_print_what_it_shows(commands):
    page = ROOT / "docs/tutorial.md"
    sample, name = re.search(r"cp (\S+) /tmp/tutorial/(\S+)", page.read_text()).groups()
    shutil.copy(ROOT / sample, commands.folder / name)
    with Store.from_environment().binary("hashicorp/random", "3.4.2") as fixed:  # in place of the reader's own build
        shutil.copy(fixed, commands.folder / "provider")
    assert run_the_commands_of(page, commands)
