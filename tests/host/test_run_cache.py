"""Stored runs: when they serve, and when they must not."""

import os
import shutil
import time
from dataclasses import replace

import pytest

from reproductions.engine.host.run_cache import LIFE_SECONDS, RunCache, may_be_stored
from reproductions.engine.host.store import digest_of
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.assumptions import Assumed
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Fixture, Recorded, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce import reproduce
from tests.reports import LOCAL_FILE, claim_of

pytestmark = pytest.mark.real

TOOLCHAIN = Toolchain("terraform", "1.5.7", "hashicorp/local", "2.2.2")
SCENARIO = Scenario({"step1": ""})
CLEAN = Observation((StepResult("plan", 0),))


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "runs"


@pytest.fixture
def verdict(folder):
    """The result, and for each run whether it was a stored one."""

    def run(**settings):
        runs = []
        runner = TerraformRunner(on_attempt=lambda *it: runs.append(it[2]), cache=RunCache(folder), **settings)
        return reproduce(claim_of(LOCAL_FILE), runner), [it.is_stored for it in runs]

    return run


def slot(folder, scenario=SCENARIO, toolchain=TOOLCHAIN, digest="a"):
    return RunCache(folder).next_slot(scenario, toolchain, digest)


def test_a_later_report_gets_the_same_verdict_from_stored_runs_and_says_so(verdict):
    (first, made), (second, reused), (third, refused) = verdict(), verdict(), verdict(fresh=True)
    assert (made, reused, refused) == ([False, False], [True, True], [False, False])
    assert first.verdict == "reproduced"
    note = Assumed.REUSED().sentence
    assert note not in first.assumptions
    assert (second, third) == (replace(first, assumptions=(*first.assumptions, note)), first)


def test_one_stored_run_is_never_its_own_repeat(folder):
    slot(folder).keep(CLEAN)
    cache = RunCache(folder)
    recalled = [cache.next_slot(SCENARIO, TOOLCHAIN, "a").recall() for _ in range(2)]
    assert recalled == [replace(CLEAN, is_stored=True), None]


def test_a_damaged_or_deleted_cache_costs_only_the_runs(verdict, folder):
    first, _ = verdict()
    for file, text in zip(folder.iterdir(), ('{"form', '{"format": 1, "steps": 3}'), strict=True):
        file.write_text(text)
    assert verdict() == (first, [False, False])
    assert verdict(progress=lambda *_: shutil.rmtree(folder, ignore_errors=True)) == (first, [False, False])


def test_any_other_content_is_another_run(folder):
    slot(folder).keep(CLEAN)
    others = [
        slot(folder, Scenario({"step1": " "})),
        slot(folder, replace(SCENARIO, steps=(Step("validate", fixtures=(Fixture("a"),)), Step("plan")))),
        slot(folder, replace(SCENARIO, emulated=True)),
        slot(folder, toolchain=replace(TOOLCHAIN, provider_version="2.2.3")),
        slot(folder, digest="b"),
    ]
    assert [it.recall() for it in others] == [None] * 5


def test_a_binarys_digest_follows_its_content(tmp_path):
    (binary := tmp_path / "binary").write_bytes(b"abc")
    assert [digest_of(binary)[:8] for _ in range(2)] == ["ba7816bf"] * 2
    binary.write_bytes(b"")
    assert digest_of(binary)[:8] == "e3b0c442"


def test_what_depends_on_the_time_or_on_a_supplied_build_is_not_stored():
    texts = ["a = timestamp()", "a = plantimestamp ()", "a = uuid()", 'a = "2031-01-01T00:00:00Z"']
    pasted = Step("synthesise", recorded=(Recorded({"expires": "2031-01-01"}),))
    scenarios = [*(Scenario({"step1": it}) for it in texts), Scenario(steps=(pasted,))]
    assert [may_be_stored(it, TOOLCHAIN) for it in scenarios] == [False] * 5
    assert not may_be_stored(SCENARIO, replace(TOOLCHAIN, provider="hashicorp/time"))
    assert not may_be_stored(SCENARIO, replace(TOOLCHAIN, provider_binary="/build"))
    assert may_be_stored(Scenario({"step1": 'Version = "2012-10-17"'}), TOOLCHAIN)


@pytest.mark.parametrize(
    "step",
    [
        StepResult("apply", -9, (Diagnostic("a", line=1),), stalled=True),
        StepResult("plan", 1, (Diagnostic("context deadline exceeded", line=1),)),
        StepResult("plan", 1, (Diagnostic("The state could not be written"),)),
    ],
)
def test_what_may_be_bad_luck_is_not_stored(folder, step):
    slot(folder).keep(Observation((step,)))
    assert slot(folder).recall() is None


def test_only_its_owner_can_read_it_and_a_folder_that_others_can_is_not_used(folder):
    slot(folder).keep(CLEAN)
    assert [it.stat().st_mode & 0o777 for it in (folder, *folder.iterdir())] == [0o700, 0o600]
    folder.chmod(0o777)
    slot(folder, digest="b").keep(CLEAN)
    assert (slot(folder).recall(), len(list(folder.iterdir()))) == (None, 1)


def test_expired_runs_are_deleted_and_then_the_oldest_over_the_size(folder):
    slots = {seconds: slot(folder, digest=seconds) for seconds in (10, 20, 30, LIFE_SECONDS + 1)}
    for seconds, it in slots.items():
        it.keep(CLEAN)
        os.utime(it.path, (time.time() - seconds,) * 2)
    assert slots[LIFE_SECONDS + 1].recall() is None
    RunCache(folder).sweep()
    assert [it.path.exists() for it in slots.values()] == [True, True, True, False]
    RunCache(folder, most_bytes=2 * slots[10].path.stat().st_size).sweep()
    assert [it.path.exists() for it in slots.values()] == [True, True, False, False]


def test_the_environment_switches_it_off(monkeypatch):
    monkeypatch.setenv("TFREPRO_RUN_CACHE", "off")
    assert TerraformRunner().cache is None
    monkeypatch.setenv("TFREPRO_RUN_CACHE", "never")
    with pytest.raises(BadInput, match="must be on or off"):
        TerraformRunner()


def test_all_that_an_owner_made_or_used_can_be_deleted(folder):
    other = Scenario({"step1": "# other"})
    for owner, scenario in (("1", SCENARIO), ("1", other), ("2", SCENARIO)):
        RunCache(folder, owner=owner).next_slot(scenario, TOOLCHAIN, "a").keep(CLEAN)
    RunCache(folder).forget({"2"})
    assert (bool(slot(folder).recall()), bool(slot(folder, other).recall())) == (False, True)
