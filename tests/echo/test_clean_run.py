"""What a hit on the echo needs beside it, on recorded runs."""

from dataclasses import replace

import pytest

from reproductions.engine.model.doubts import NeedsApi
from reproductions.engine.model.options import Options
from reproductions.engine.model.searched import Effort
from reproductions.engine.reproduce import establish, reproduce
from reproductions.engine.reproduce.clean_run import CleanRun
from tests.corpus.test_corpus import CASES
from tests.reports import claim_of

CRASH = CASES["google-scheduler-job-no-headers-panic"].report


@pytest.fixture
def control(runner):
    baseline = establish(claim_of(CRASH), runner, Options())
    hit = replace(baseline.hit, proposal=replace(baseline.hit.proposal, clean_run=None))
    return CleanRun(hit, baseline.trial.symptom, baseline.trial.schema, is_the_reported_release=True)


def test_the_contrast_sets_what_the_frame_names(runner):
    assert "ran cleanly on the echo API with headers set" in reproduce(claim_of(CRASH), runner).reason


def test_what_every_contrast_and_release_shows_too_is_no_hit(control):
    checked = control.checked(lambda _: control.hit, "9.0.0", lambda _: control.hit)
    assert (checked.hits, checked.doubt.kind) == ([], NeedsApi.NO_CLEAN_RUN)


def test_another_release_vouches_where_no_contrast_does(control):
    crashed = control.hit.observation
    applied = replace(crashed.last, exit_status=0, panic=None, errors=(), planned=tuple(control.hit.proposal.targets))
    clean = replace(control.hit, observation=replace(crashed, steps=(applied,)))
    checked = control.checked(lambda _: control.hit, "9.0.0", lambda _: clean)
    assert checked.hits
    assert "with release 9.0.0" in str(checked.proposal.clean_run)


def test_on_the_reported_release_a_crash_on_another_line_is_no_hit(control):
    symptom = replace(control.symptom, panic=replace(control.symptom.panic, place="resource_cloud_scheduler_job.go:1"))
    assert replace(control, symptom=symptom).checked(None, None, None).doubt.kind == NeedsApi.CRASH_ON_ANSWER


def test_a_clean_run_is_not_reproduced_only_beside_a_release_that_showed_it(new_runner):
    beside = reproduce(claim_of(CRASH), new_runner(), Options(provider_version="7.4.0"))
    alone = reproduce(claim_of(CRASH.replace("v7.2.0", "v7.4.0")), new_runner(), Options(effort=Effort(tries=0)))
    assert (beside.verdict, alone.verdict, alone.method) == ("not_reproduced", "needs_cloud", "echo")
