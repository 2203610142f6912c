import json

import pytest

from tests.reports import LOCAL_ERROR, LOCAL_FILE, issue_event, report


@pytest.fixture
def commands(commands, tmp_path):
    (tmp_path / "report.md").write_text(LOCAL_FILE)
    return commands


def test_read_gives_the_documented_keys(commands):
    assert (
        commands.ask("read", "report.md").items()
        >= {
            "kind": "bug",
            "provider": "hashicorp/local",
            "terraform_version": "0.13.7",
            "provider_version": "2.2.2",
            "resources": ["local_file"],
            "symptom": "error",
            "missing": [],
            "released_in": None,
            "closes": [],
        }.items()
    )


@pytest.mark.parametrize(
    "saved",
    [
        LOCAL_FILE.replace("\n", "\r\n").encode("utf-8-sig"),
        LOCAL_FILE.encode("utf-16"),
        LOCAL_FILE.replace("Terraform v", "Terraform\u00a0v").encode("cp1252"),
        json.dumps(issue_event()["issue"] | {"html_url": None, "body": LOCAL_FILE.partition("\n")[2].strip()}).encode(),
    ],
    ids=["windows", "powershell", "windows-1252", "github"],
)
def test_a_report_reads_the_same_however_it_was_saved(commands, saved):
    assert commands.ask("read", "-", stdin=saved) == commands.ask("read", "report.md")


def test_comments_and_a_log_add_their_facts(commands):
    (commands.folder / "comments.json").write_text('[{"author": "bot", "body": "This has been released in v2.3.0"}]')
    (commands.folder / "log").write_text("Stack trace from the terraform-provider-local_v2.2.1_x5 plugin:\n\npanic: oh")
    facts = commands.ask("read", "report.md", "--comments", "comments.json", "--log", "log")
    assert (facts["released_in"], facts["provider_version"], facts["symptom"]) == ("2.3.0", "2.2.2", "crash")
    # The log's version only stands in for one that the report does not state.
    (commands.folder / "report.md").write_text(LOCAL_FILE.replace("v2.2.2", ""))
    assert commands.ask("read", "report.md", "--log", "log")["provider_version"] == "2.2.1"


def test_duplicates_skips_the_report_itself_and_what_it_cannot_read(commands):
    (commands.folder / "older.md").write_text(LOCAL_FILE.replace("marker", "other"))
    (commands.folder / "empty.txt").touch()
    found = commands.ask("duplicates", "report.md", "--among", ".")
    assert [(it["report"], it["reason"]) for it in found["candidates"]] == [
        ("older.md", "It has the same error on local_file.")
    ]
    assert found["skipped"] == ["empty.txt: The report is empty."]


def test_what_out_writes_can_be_edited_and_run_as_steps(commands):
    status, printed, _ = commands.run("reproduce", "report.md", "--out", "saved")
    assert (status, printed.partition("\n")[0]) == (0, "Reproduced by validate on local 2.2.2.")
    assert commands.ask("reproduce", "report.md", "--steps", "saved")["verdict"] == "reproduced"
    status, test, _ = commands.run("export-test", "saved")
    assert status == 0
    assert "func TestAcc" in test
    assert 'resource "local_file"' in test
    main = commands.folder / "saved/step1/main.tf"
    main.write_text(main.read_text().replace("filename =", "nonsense = 1\nfilename ="))
    assert "nonsense" in commands.ask("reproduce", "report.md", "--steps", "saved")["reason"]
    status, test, message = commands.run("export-test", "saved")
    assert (status, test) == (2, "")
    assert "Only what reproduces" in message


def test_a_saved_run_that_was_doubted_does_not_become_a_reproduction_by_being_repeated(commands):
    config = 'resource "local_file" "f" {\n  filename = "f"\n  content = "a"\n  file_permission = var.mode\n}'
    error = "Error: bad mode permission: string length should be 3 or 4 digits: example1"
    (commands.folder / "report.md").write_text(report("local 2.2.2", config, error))
    assert "does not count" in commands.ask("reproduce", "report.md", "--out", "saved")["reason"]
    assert commands.ask("repeat", "saved")["verdict"] == "inconclusive"


def test_nor_does_a_clean_run_that_proved_nothing(commands):
    config = 'resource "local_file" "f" {\n  filename = "f"\n  content = "a"\n}'
    (commands.folder / "report.md").write_text(report("local 2.2.2", config, title="It is sometimes recreated"))
    assert commands.ask("reproduce", "report.md", "--out", "saved")["verdict"] == "inconclusive"
    assert "so it is still true that" in commands.ask("repeat", "saved")["reason"]


def test_a_folder_of_plain_configurations_is_a_before_and_an_after(commands):
    (commands.folder / "report.md").write_text(report("local 2.2.2", title="local_file is recreated"))
    for name in ("step1", "step2", "step3"):
        (commands.folder / name).mkdir()
        (commands.folder / name / "a.tf").write_text(
            f'resource "local_file" "f" {{\n  filename = "f"\n  content = "{name}"\n}}'
        )
    result = commands.ask("reproduce", "report.md", "--steps", ".")
    assert result["verdict"] == "reproduced"
    assert '"step2" -> "step3"' in result["evidence"]


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["read", "-"], b" \n", "empty"),
        (["read", "-"], b"\x89PNG\r\n\x1a\n", "binary"),
        (["read", "report.md", "--log", "/dev/zero"], b"", "log is larger than"),
        (["duplicates", "report.md", "--among", "report.md"], b"", "not a folder"),
        (["read", "-"], b"a\0b", "binary"),
        (["read", "-"], b"x" * 2_000_001, "larger than"),
        (["read", "-"], b'{"title": ', "not valid JSON"),
        (["read", "-"], b'{"name": 1}', "not a GitHub issue"),
        (["read", "absent.md"], b"", "No such file"),
        (["read", "."], b"", "directory"),
        (["read", "report.md", "--comments", "-"], b"[1]", "must be an object"),
        (["read", "report.md", "--repository", "local"], b"", "OWNER/NAME"),
        (["reproduce", "report.md", "--provider", "../x"], b"", "NAMESPACE/NAME"),
        (["reproduce", "report.md", "--provider-version", "newish"], b"", "not a version"),
        (["reproduce", "report.md", "--provider-version", "99.0.0"], b"", "No source offers"),
        (["reproduce", "report.md", "--provider-binary", "report.md"], b"", "not a Linux program"),
        (["reproduce", "report.md", "--out", "."], b"", "not an empty folder"),
        (["reproduce", "report.md", "--steps", "."], b"", "no step1"),
        (["reproduce", "report.md", "--out", "report.md/x"], b"", "cannot be made"),
        (["repeat", "."], b"", "no steps.json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_exits_with_2_and_the_cause(commands, arguments, stdin, cause):
    status, stdout, stderr = commands.run(*arguments, "--json", stdin=stdin)
    assert status == 2
    assert cause in stderr
    assert cause in json.loads(stdout)["error"]


def test_a_proposal_is_judged_by_the_report_and_not_by_its_own_folder(commands):
    commands.ask("reproduce", "report.md", "--out", "honest")
    result = commands.ask("reproduce", "report.md", "--proposal", "honest")
    assert (result["verdict"], result["origin"]) == ("reproduced", "proposal")
    (commands.folder / "other.md").write_text(LOCAL_FILE.replace(LOCAL_ERROR, "Error: The disk is full again\n```\n\n"))
    status, printed, _ = commands.run("reproduce", "other.md", "--proposal", "honest")
    assert status == 0 and printed.startswith("Inconclusive") and "Looked for: error. The disk is full" in printed
    assert commands.run("reproduce", "report.md", "--proposal", "honest", "--steps", "honest")[0] == 2
