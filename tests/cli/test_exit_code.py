"""`repeat --exit-code`. git takes 0 for good, 125 for a skip, the rest up to 127 for bad, and stops on any more."""

import json
import sys

import pytest

from reproductions.engine.model.errors import Fault, WillNotStart
from tests.reports import LOCAL_FILE
from tests.scripted.runner import ScriptedRunner


@pytest.fixture
def repeat(commands):
    commands.ask("reproduce", "-", "--out", "saved", stdin=LOCAL_FILE.encode())
    return lambda *options: commands.run("repeat", "saved", "--exit-code", *options)


def failing(monkeypatch, method, error, when=lambda toolchain: True):
    real = getattr(ScriptedRunner, method)

    def instead(runner, *arguments):
        if when(arguments[-1]):
            raise error
        return real(runner, *arguments)

    monkeypatch.setattr(ScriptedRunner, method, instead)


def test_the_symptom_is_1_and_the_verdict_is_still_printed(repeat):
    status, stdout, _ = repeat("--json")
    assert (status, json.loads(stdout)["verdict"]) == (1, "reproduced")


def test_a_release_without_it_is_0(repeat):
    assert repeat("--provider-version", "2.1.0")[0] == 0


def test_a_run_that_settles_nothing_is_125(repeat, commands):
    manifest = commands.folder / "saved/steps.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"doubt": "It may be ours."}))
    status, stdout, _ = repeat()
    assert (status, stdout.split()[0]) == (125, "Inconclusive")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--provider-binary", "missing"], "missing"),
        (["--provider-binary", "saved/run.sh"], "not a Linux program"),
        (["--provider-version", "99.0.0"], "99.0.0"),
    ],
)
def test_a_build_or_release_that_is_not_there_is_125(repeat, options, cause):
    status, _, stderr = repeat(*options)
    assert status == 125 and cause in stderr


def test_a_build_that_does_not_start_is_125(repeat, monkeypatch):
    failing(monkeypatch, "schema", WillNotStart("it ended"), lambda it: it.provider_binary)
    status, _, stderr = repeat("--provider-binary", sys.executable)
    assert status == 125 and "it ended" in stderr


def test_a_fault_on_the_named_release_alone_is_125(repeat, monkeypatch):
    failing(monkeypatch, "run", Fault("over the limit"), lambda it: it.provider_version == "2.1.0")
    assert repeat("--provider-version", "2.1.0")[0] == 125


@pytest.mark.parametrize("options", [[], ["--provider-version", "2.1.0"]])
@pytest.mark.parametrize("error", [Fault("no sandbox"), OSError("disk"), KeyError("ours"), KeyboardInterrupt()])
def test_a_fault_of_ours_stops_the_bisection(repeat, monkeypatch, options, error):
    monkeypatch.setenv("TFREPRO_TRACEBACK", "1")
    failing(monkeypatch, "run", error)
    assert repeat(*options)[0] == 128


@pytest.mark.parametrize("options", [["--provider-version", "x"], ["--no-such-option"], ["another"]])
def test_bad_input_stops_the_bisection(repeat, options):
    assert repeat(*options)[0] == 128


def test_without_the_option_any_answer_is_0_and_bad_input_2(repeat, commands):
    assert [commands.run("repeat", it)[0] for it in ("saved", "missing")] == [0, 2]
    assert commands.run("repeat", "missing", "--exit-code")[0] == 128
