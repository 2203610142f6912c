import pytest

from tests.reports import LOCAL_FILE


@pytest.fixture
def commands(commands, tmp_path):
    (tmp_path / "report.md").write_text(
        LOCAL_FILE.replace("    filename", '    file_permission = "0600"\n    filename')
    )
    return commands


def test_bisect_gives_the_documented_keys(commands):
    span = commands.ask("bisect", "report.md")
    assert (span["last_good"], span["first_bad"], span["first_fixed"]) == ("2.1.0", "2.2.0", None)
    assert {"last_bad", "untestable", "probes"} <= set(span)


def test_bisect_prints_the_releases_and_says_when_its_budget_ran_out(commands):
    status, printed, _ = commands.run("bisect", "report.md", "--minutes", "0.0001")
    assert status == 0
    assert "2.2.2 ● seen" in printed
    assert "stopped at its time limit" in printed


def test_what_minimize_writes_can_be_repeated(commands):
    found = commands.ask("minimize", "report.md", "--out", "small")
    assert (found["lines_before"], found["lines_after"], found["probes"]) == (11, 8, 1)
    assert "file_permission" not in (commands.folder / "small/step1/main.tf").read_text()
    assert commands.ask("repeat", "small")["verdict"] == "reproduced"


def test_minimize_writes_nothing_of_what_does_not_reproduce(commands):
    report = LOCAL_FILE.replace("v2.2.2", "v2.1.0").encode()
    status, printed, _ = commands.run("minimize", "-", "--out", "small", stdin=report)
    assert status == 0
    assert printed.startswith("There is nothing to minimize.")
    assert not (commands.folder / "small").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["bisect", "--minutes", "nan"], "above 0"), (["minimize", "--out", "."], "not an empty folder")],
)
def test_bad_input_is_refused_with_its_cause(commands, arguments, cause):
    status, _, complaint = commands.run(*arguments, "report.md")
    assert status == 2
    assert cause in complaint
