"""Histories that only a cluster has. Each rests on something made up, so the symptom must be quoted to vouch for it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from reproductions.engine.drafts import charts, edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.model.assumptions import Acted
from reproductions.engine.model.claim import Cue
from reproductions.engine.model.doubts import Unproven
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.proposers.context import Context
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.stand_ins.charts import is_a_description
from reproductions.engine.stand_ins.cluster import NO_NODE, Cluster
from reproductions.engine.stand_ins.server import TIMED_OUT
from reproductions.engine.terraform import schema as schemas

# Where a resource is told how long to wait. Any time will do, since no pod ever starts.
_SHORT_WAITS = {("timeouts", "create"): '"5s"', ("timeout",): "5"}


def proposals(context: Context, draft: Draft) -> Iterator[Proposal]:
    if context.is_quoted and isinstance(STAND_INS.get(context.profile.stand_in), Cluster):
        yield from _after_a_failed_apply(context, draft)
        yield from _with_a_new_chart(context, draft)


def _after_a_failed_apply(context: Context, draft: Draft) -> Iterator[Proposal]:
    if Cue.FAILED_APPLY not in context.claim.cues or TIMED_OUT.search(context.symptom.text):
        return
    hasty = draft
    for block in draft.subjects:
        settable = set(schemas.paths(schemas.inside(context.schema, block) or {}, 1))
        for path in (it for it in _SHORT_WAITS if it in settable):
            hasty = edits.with_path(hasty, block.address, path, _SHORT_WAITS[path], context.schema) or hasty
    if hasty is not draft:
        hasty.fixtures = charts.with_workloads(hasty.fixtures)
        steps, note = (Step("apply", role="failing"), Step("plan")), Acted.TIMED_OUT()
        yield Proposal({FIRST: hasty}, steps, note, gap=Unproven.ASSUMED_STEP(note), setup=dict(NO_NODE))


def _with_a_new_chart(context: Context, draft: Draft) -> Iterator[Proposal]:
    """The edit is to a file. Its two versions are those that the output shows, if it shows any."""
    is_told = any("chart" in it.name.lower() for event in context.claim.edits for it in event.mentions)
    if not (is_told and any(map(is_a_description, draft.fixtures))):
        return
    shown = list(dict.fromkeys(re.findall(r'"(\d+\.\d+\.\d+)"', context.symptom.text)))
    old, new = shown[:2] if shown[1:] else ("0.1.0", "0.2.0")
    before = draft.twin()
    before.fixtures = charts.with_version(draft.fixtures, old)
    raised = tuple(filter(is_a_description, charts.with_version(draft.fixtures, new)))
    steps, note = (CREATE, replace(Step("plan"), fixtures=raised)), Acted.NEW_CHART(old, new)
    yield Proposal({FIRST: before}, steps, note, gap=Unproven.ASSUMED_STEP(note))
