import json
from types import SimpleNamespace

import pytest

from tests.reading.logs import core, request, response, start

LOG = "".join(
    [
        request("/things?page=1", headers="Authorization: Bearer q7Zr2Lw9Xk4Tn8\n") + response("[]"),
        request("/things", "{}", "POST") + response({"message": "The size is too large"}, 400),
        core("done") + "Error: creating: The size is too large\n",
    ]
)


@pytest.fixture
def tfrepro(commands, tmp_path):
    (tmp_path / "debug.log").write_text(LOG)
    (tmp_path / "quiet.log").write_text(start("plan") + "panic: nil map\n")
    (tmp_path / "report.md").write_text("# It crashes\n\nThe provider crashes.\n")

    def run(*arguments, stdin=""):
        status, stdout, stderr = commands.run(*arguments, stdin=stdin)
        return SimpleNamespace(returncode=status, stdout=stdout, stderr=stderr)

    return run


def test_calls_marks_the_failing_one(tfrepro):
    _, first, second, _, why, *_ = tfrepro("calls", "debug.log").stdout.splitlines()
    assert first.split() == ["1", "200", "0", "ms", "GET", "/things"]
    assert second.split() == [">", "15", "400", "0", "ms", "POST", "/things"]
    assert why == "> The error quotes this 400 response."
    calls = json.loads(tfrepro("calls", "-", "--json", stdin=LOG).stdout)["calls"]
    assert [(it["status"], it["is_failing"]) for it in calls] == [(200, False), (400, True)]


def test_scrub_writes_the_log_and_says_what_it_masked(tfrepro, tmp_path):
    piped = tfrepro("scrub", "-", stdin=LOG)
    assert piped.stdout == LOG.replace("q7Zr2Lw9Xk4Tn8", "TfreproMasked0000001")
    assert piped.stderr.startswith("Masked: authorization (1).\nLook it over")
    assert tfrepro("scrub", "debug.log", "--out", "clean.log").stdout == ""
    assert (tmp_path / "clean.log").read_text() == piped.stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["scrub", "debug.log", "--out", "./debug.log"], "is the log itself"),
        (["scrub", "report.md", "--out", "debug.log"], "not a Terraform debug log"),
        (["scrub", "debug.log", "--out", "no/such.log"], "Cannot write"),
        (["calls", "report.md"], "not a Terraform debug log"),
        (["calls", "quiet.log"], "no HTTP traffic"),
        (["calls", "absent.log"], "Cannot read"),
    ],
)
def test_bad_input_is_refused_and_no_file_is_touched(tfrepro, tmp_path, arguments, said):
    done = tfrepro(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr
    assert (tmp_path / "debug.log").read_text() == LOG


def test_a_log_with_no_traffic_still_gives_its_panic(tfrepro):
    done = tfrepro("read", "report.md", "--log", "quiet.log", "--json")
    assert (done.returncode, json.loads(done.stdout)["symptom"]) == (0, "crash")
    assert "no HTTP traffic" in done.stderr
