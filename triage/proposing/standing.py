"""When a proposal gives an issue its verdict.

A thread that has changed is run without any proposal first, since the reporter's own steps are better evidence. If
a proposal had done better than that, it is run again at once, so the issue stays busy until the better one is known.
"""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q

from reproductions import runs
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import HITS, SETTLED, Verdict
from reproductions.models import Run
from triage.checks import follow_ups, rechecks
from triage.models import Issue, Proposal


def is_better(proposed: str, standing: str) -> bool:
    if proposed == Verdict.LIKELY:
        return standing not in SETTLED
    return proposed == Verdict.REPRODUCED and standing != Verdict.REPRODUCED


def behind_the_verdict(issue: Issue) -> Proposal | None:
    return issue.proposals.filter(runs=issue.run_id or 0).select_related("run", "author", "token").first()


def has_a_proposals_words(run: Run) -> bool:
    """Whether the run is a proposal's, or of a maintainer's edit that came after one and may keep its words."""
    if run.is_proposed:
        return True
    earlier = Run.objects.filter(issues__runs=run, verdict__in=HITS, pk__lt=run.pk).exclude(proposals=None)
    return bool(run.options and run.options.get("written")) and earlier.exists()


def reconsider(issue: Issue, has_a_new_verdict: bool = False) -> None:
    """Gives the issue a proposal's verdict if that is better, and follows up a new one. Call it in a transaction."""
    before = issue.run_id
    if has_a_new_verdict and issue.run and issue.run.is_proposed:
        _keep_if_better(issue, issue.run)
    if not issue.is_busy and (best := _best(issue)):
        _put_forward(issue, best)
    if (has_a_new_verdict or issue.run_id != before) and issue.run and not issue.run.is_active:
        follow_ups.follow(issue, issue.run)
        rechecks.catch_up(issue)


@transaction.atomic
def set_aside(proposal: Proposal, author: User) -> None:
    """Deletes it, with all that was found from it. The report's own verdict or the next best proposal's then stands."""
    issue = Issue.objects.select_for_update().get(pk=proposal.issue_id)
    own = Run.objects.filter(pk__in=list(proposal.runs.values_list("pk", flat=True)))
    if issue.run and issue.run in own:
        _stand(issue, _own_run(issue, issue.run) or _request(issue, issue.run, None))
    issue.activities.create(author=author, text=f"set aside a proposal by {proposal.by}")
    proposal.delete()
    runs.cancel(Run.objects.filter(Q(pk__in=own) | Q(follows__in=own)))
    own.delete()
    reconsider(Issue.objects.get(pk=issue.pk))


def _own_run(issue: Issue, like: Run) -> Run | None:
    """The last one with no proposal, if it was of the same claim."""
    own = issue.runs.filter(kind=Run.Kind.VERDICT, state=Run.State.FINISHED, proposals=None).order_by("pk").last()
    return own if own and _subject(own) == _subject(like) else None


def _keep_if_better(issue: Issue, repeated: Run) -> None:
    """Goes back to the report's own run, unless the proposal that was run again still does better."""
    own = _own_run(issue, repeated)
    if is_better(repeated.verdict, own.verdict if own else ""):
        return
    Run.objects.filter(proposals__runs=repeated).update(kind=Run.Kind.PROPOSAL)
    _stand(issue, own or _request(issue, repeated, None))


def _best(issue: Issue) -> Proposal | None:
    """Of those that hit this symptom, the first with the best verdict, if that is better than the issue's."""
    hits = list(issue.proposals.filter(run__verdict__in=HITS).order_by("pk"))
    if not (hits and issue.run and issue.latest_run) or ((edit := issue.edits.first()) and edit.options):
        return None
    standing, now = "" if issue.verdict_is_outdated else issue.run.verdict, _subject(issue.latest_run)[0]
    better = [it for it in hits if is_better(it.latest.verdict, standing)]
    fitting = [it for it in better if _subject(it.latest)[0].symptom == now.symptom]
    return min(fitting, key=lambda it: HITS.index(Verdict(it.latest.verdict)), default=None)


def _put_forward(issue: Issue, proposal: Proposal) -> None:
    assert issue.latest_run
    if _subject(hit := proposal.latest) == _subject(issue.latest_run):
        if hit.kind == Run.Kind.PROPOSAL:
            hit.kind = Run.Kind.VERDICT
            hit.save(update_fields=["kind"])
            issue.activities.create(text=f"took the verdict from a proposal by {proposal.by}")
        _stand(issue, hit)
    elif issue.latest_run.state == Run.State.FINISHED:  # what failed or was cancelled is not started unasked
        proposal.runs.add(run := _request(issue, issue.latest_run, Options(proposal=proposal.scenario)))
        _stand(issue, run)


def _subject(run: Run) -> tuple[Claim, str | None]:
    return stored.load(Claim, run.claim), run.recording_id


def _request(issue: Issue, after: Run, options: Options | None) -> Run:
    fields = {name: getattr(after, name) for name in ("recording_id", "priority", "charged_to", "is_fresh")}
    issue.runs.add(run := runs.request(stored.load(Claim, after.claim), options, **fields))
    return run


def _stand(issue: Issue, run: Run) -> None:
    is_later = issue.stopped_run_id and issue.stopped_run_id > run.pk
    issue.run, issue.stopped_run, issue.needs_assessing = run, issue.stopped_run if is_later else None, True
    issue.save(update_fields=["run", "stopped_run", "needs_assessing"])
