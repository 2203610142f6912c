"""What a verdicts worker does."""

import logging
import time
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from datetime import timedelta
from functools import cache, lru_cache, partial
from typing import Any

from celery import Task, shared_task, signals
from django.db import Error, connection
from django.utils import timezone
from packaging.version import Version
from structlog.contextvars import bound_contextvars

from reproductions import audits, builds, erased_runs, queues, recordings, runs, source_tasks
from reproductions.engine.audits.auditor import begin
from reproductions.engine.bisecting import bisect
from reproductions.engine.host.builds import on_disk
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.host.run_cache import RunCache
from reproductions.engine.host.sandbox import Sandbox
from reproductions.engine.host.store import cache_usage
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.minimizing import minimize
from reproductions.engine.model import stored
from reproductions.engine.model.building import CommitSpan
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault, LastingFault
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.options import Options
from reproductions.engine.model.outlines import Outlines, Question
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Erasing, Progress, Runner
from reproductions.engine.model.searched import TriedSoFar, Try
from reproductions.engine.reproduce import reproduce
from reproductions.engine.reproduce.outlining import outlines_for
from reproductions.lease import LeaseLost, kept_alive
from reproductions.models import Run
from reproductions.outages import is_outage, patiently

logger = logging.getLogger(__name__)
LISTING_INTERVAL, LONGEST_WAIT = timedelta(hours=1), timedelta(days=7)
TURN_SECONDS = 120  # of one audit while another waits. Resuming has a cost, so it is more than one part
AFTER_AN_OUTAGE = timedelta(seconds=5)
new_runner = TerraformRunner  # tests swap it for a scripted one


class NotYetOffered(Exception):
    pass


@shared_task(bind=True)
def run_next(task: "Task[Any, None]") -> None:
    _forget_erased_runs()
    while run := runs.lease_next(task.request.hostname or ""):
        execute(run)
        _forget_erased_runs()


def _forget_erased_runs() -> None:
    with suppress(OSError):  # the cache's own fault is shown on Status
        RunCache().forget(erased_runs.owners())


def execute(run: Run) -> None:
    with bound_contextvars(run=run.pk):
        logger.info("Run started", extra={"kind": run.kind})
        _try(run)


def _try(run: Run) -> None:
    try:
        with kept_alive(run) as progress:
            if run.kind == Run.Kind.AUDIT:
                with new_runner(progress, fresh=run.is_fresh) as runner:
                    _audit(run, runner)
            elif run.kind == Run.Kind.SCHEMAS:
                with new_runner(progress) as runner:
                    patiently(runs.answer, run, _outlines(run, runner))
            elif run.kind == Run.Kind.SUSPECTS:
                patiently(runs.answer, run, source_tasks.suspects(run, stored.load(Claim, run.claim), progress))
            elif run.kind == Run.Kind.COMMITS:
                patiently(runs.answer, run, _commits(run, progress))
            elif run.kind == Run.Kind.BUILD:
                source_tasks.build(run, progress)
            else:
                patiently(runs.finish, run, _result(run, _recording_runner(run, progress)))
    except LeaseLost:
        return
    except NotYetOffered as wait:
        patiently(runs.postpone, run, LISTING_INTERVAL, str(wait))
    except (Fault, BadInput, OSError) as error:
        patiently(runs.fail, run, str(error), retry=not isinstance(error, LastingFault | BadInput))
    except Exception as error:
        if is_outage(error):
            patiently(runs.postpone, run, AFTER_AN_OUTAGE, "The database failed during its last try.")
        else:
            logger.exception("The run failed")
            patiently(runs.fail, run, f"Internal error: {error!r}"[:500], retry=True)


def _recording_runner(run: Run, progress: Progress) -> Runner:
    erasing = Erasing(progress, partial(_have_erased, run))
    runner = new_runner(erasing, lambda *it: patiently(runs.record, run, *it), fresh=run.is_fresh)
    if runner.cache:
        runner.cache.owner = erased_runs.owner_of(run)
    return runner


def _have_erased(run: Run, masks: Mapping[str, str]) -> None:
    patiently(runs.secrets_found.send, Run, run=run, masks=masks)


def _options(run: Run) -> Options:
    return replace(stored.load(Options, run.options) if run.options else Options(), cli=chosen_cli())


def _commits(run: Run, progress: Progress) -> CommitSpan:
    claim, so_far = recordings.whole_claim(run), partial(_between_probes, run)
    with closing(_recording_runner(run, progress)) as runner:
        return source_tasks.commits(run, claim, _options(run), runner, progress, so_far)


def _result(run: Run, runner: Runner) -> Result:
    claim, options = recordings.whole_claim(run), _options(run)
    if run.build:
        with on_disk(builds.content(run.build)) as binary:
            return reproduce(claim, runner, replace(options, provider_binary=str(binary)))
    if run.kind in (Run.Kind.RECHECK, Run.Kind.CLAIMED_FIX):
        _wait_until_offered(run, claim, options, runner)
    if run.kind not in (Run.Kind.BISECT, Run.Kind.MINIMIZE):
        return reproduce(claim, runner, options, partial(_between_tries, run))
    search = bisect if run.kind == Run.Kind.BISECT else minimize
    runs.note_finding(run, found := search(claim, runner, options, partial(_between_probes, run)))
    return found.result


def _between_tries(run: Run, tried: tuple[Try, ...]) -> None:
    """A search for the symptom gives way to new issues, even when its own issue is one."""
    if run.priority == Run.Priority.NEW and runs.is_awaited(run, by_equals=True):
        runs.give_way(run)
        raise LeaseLost
    _between_probes(run, TriedSoFar(tried))


def _between_probes(search: Run, best: Span | CommitSpan | Minimal | TriedSoFar) -> None:
    """A new issue is run there and then. The search keeps its lease and its place meanwhile."""
    runs.note_finding(search, best)
    while urgent := runs.lease_next(search.worker, before=search):
        execute(urgent)


def _audit(run: Run, runner: Runner) -> None:
    """Goes on from the last part that was stored. Between two parts it gives its worker up to whatever waits."""
    audit, turn_ends = run.audit.subject, time.monotonic() + TURN_SECONDS
    if not run.audit.settled:
        audit = replace(audit, cli=chosen_cli() or audit.cli)
        if run.audit.awaits_release:
            offered = [it.version for it in runner.releases(audit.provider, audit.cli)]
            if audit.version not in offered:
                _wait_for(run, audit.version)
    with ExitStack() as stack:
        if run.build:
            audit = replace(audit, binary=str(stack.enter_context(on_disk(builds.content(run.build)))))
        auditor, done = begin(audit, runner), audits.done(run)
        audits.settle(run, auditor.audit, len(auditor.resources))
        for part in auditor.parts(frozenset(done)):
            audits.keep(run, part)
            done.update(part.resources)
            if not done.issuperset(auditor.resources) and runs.is_awaited(run, time.monotonic() > turn_ends):
                runs.postpone(run, timedelta(), "")
                return
    runs.finish_audit(run)


def _outlines(run: Run, runner: Runner) -> Outlines | None:
    question, cli = stored.load(Question, run.claim), chosen_cli() or "terraform"
    if question.is_just_out and question.published not in [
        it.version for it in runner.releases(question.provider, cli)
    ]:
        _wait_for(run, question.published)
    return outlines_for(question, runner, cli)


def _wait_until_offered(run: Run, claim: Claim, options: Options, runner: Runner) -> None:
    offered = runner.releases(claim.provider or "", options.cli or claim.cli)
    if all(Version(it.version) < Version(run.version or "0") for it in offered):
        _wait_for(run, run.version)


def _wait_for(run: Run, version: str | None) -> None:
    """A registry lists a release some time after its tag."""
    if timezone.now() < run.created_at + LONGEST_WAIT:
        raise NotYetOffered(f"No source offers {version} yet.")


_find_sandbox = cache(Sandbox.find)  # only a success is kept, since a failure may be that of a download


def _sandbox_fault() -> str:
    try:
        _find_sandbox()
    except (Fault, OSError) as error:
        return str(error)
    return ""


@lru_cache(maxsize=1)
def _this_worker(name: str, minute: int) -> queues.Worker:
    """The minute is there to have the cache measured again."""
    if queues.Worker(name).queue != queues.VERDICTS:
        return queues.Worker(name)
    try:
        RunCache().sweep()
        with suppress(Error), closing(connection):  # a message wakes only one machine
            _forget_erased_runs()
        return queues.Worker(name, _sandbox_fault(), cache=cache_usage())
    except (Fault, OSError) as error:
        return queues.Worker(name, _sandbox_fault(), cache_fault=str(error))


@signals.heartbeat_sent.connect
def announce(sender: Any, **_: Any) -> None:
    queues.announce(_this_worker(sender.eventer.hostname, int(time.time() // 60)))
