"""What a verdicts worker does with a provider's source: finding suspects, bisecting commits, and building."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from reproductions import builds, runs
from reproductions.engine.bisecting.commits import bisect_commits
from reproductions.engine.host.building import GoBuilder
from reproductions.engine.host.fetching import DEFAULT_BRANCH, fetched
from reproductions.engine.model.building import Built, CommitSpan
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.commits import Suspects
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.findings import Span
from reproductions.engine.model.options import Options
from reproductions.engine.model.runner import Progress, Runner
from reproductions.engine.suspects import after_bisecting
from reproductions.lease import still_held
from reproductions.models import Run

new_builder = GoBuilder  # tests swap it for a scripted one


def suspects(run: Run, claim: Claim, progress: Progress) -> Suspects:
    if not (span := _releases(run)).first_bad:
        return Suspects(span.summary)
    with fetched(run.source, progress) as clone:
        return after_bisecting(claim, span, clone, run.source)


def commits(
    run: Run, claim: Claim, options: Options, runner: Runner, progress: Progress, so_far: Callable[[CommitSpan], None]
) -> CommitSpan:
    if not (span := _releases(run)).first_bad:
        return CommitSpan(span.summary)
    with fetched(run.source, progress) as clone:
        builder = new_builder(clone, run.source, progress, is_trusted=True)  # they are in the repository's own releases
        found = after_bisecting(claim, span, clone, run.source)
        return bisect_commits(claim, runner, clone, builder, found, options, so_far)


def _releases(run: Run) -> Span:
    assert run.after and run.after.span
    return run.after.span


def build(run: Run, progress: Progress) -> None:
    """Stores the program for the runs that wait for it, which may be on other machines, and ends the run."""
    wanted = run.build
    assert wanted
    with fetched(run.source, progress, wanted.ref) as clone:
        if (head := clone.commit(wanted.ref).id) != wanted.commit:
            raise BadInput(
                f"The pull request's latest commit is {head[:7]}, not {wanted.commit[:7]}. "
                "Look at what has changed, and then check that one."
            )
        builder = new_builder(clone, run.source, progress, is_trusted=False)
        builder.check_size(head)
        # Only a trusted build fills the cache. After this one, a pull request compiles just what it changes.
        trusted = new_builder(clone, run.source, progress, is_trusted=True)
        with suppress(Fault), trusted.build(clone.commit(DEFAULT_BRANCH).id):
            pass
        with builder.build(head) as built:
            if built.binary:
                progress("Storing the build")
                with Path(built.binary).open("rb") as file:
                    builds.fill(wanted, file, partial(still_held, run))
    with still_held(run):
        if not built.binary:
            runs.cancel(run.next_runs.all())
        runs.answer(run, None if built.binary else Built(failure=built.failure or "The compiler gave no reason."))
