"""A maintainer's own configurations, which are neither repaired nor completed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import as_written
from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.model.assumptions import Supplied
from reproductions.engine.model.claim import Event
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Origin
from reproductions.engine.model.scenario import CONTRAST, FIRST, SECOND, Step
from reproductions.engine.proposers import first_plan, from_steps, methods
from reproductions.engine.proposers.context import Context


def proposals(context: Context, options: Options) -> Iterator[Proposal]:
    scenario = options.written
    assert scenario
    drafts = {name: as_written(text, context.claim, context.profile) for name, text in scenario.configurations.items()}
    given = Proposal(drafts, scenario.steps, emulated=scenario.emulated, replayed=scenario.replayed, is_fixed=True)
    for proposal in [given] if scenario.steps else with_steps(context, drafts):
        proposal.setup = scenario.setup | proposal.setup
        if options.supplied:
            yield proposal.by_a_rule(Supplied.CARRIED(options.supplied))
        else:
            yield proposal if proposal.supplied else replace(proposal, origin=Origin.MAINTAINER)


def with_steps(context: Context, drafts: dict[str, Draft]) -> Iterator[Proposal]:
    """The last two folders are the versions before and after. Any before them are applied first."""
    *earliest, last = [name for name in drafts if name != CONTRAST]
    first = earliest.pop() if earliest else None
    if first and (pinned := _pinned_in(drafts[first])) and pinned != _pinned_in(drafts[last]):
        history = (Event("upgrade"), *context.claim.history)
        context = replace(context, earlier=pinned, claim=replace(context.claim, upgraded_from=pinned, history=history))
    yield from first_plan.proposals(context, [drafts[last]])
    if first_plan.leaves_it_open(context):
        found = from_steps.histories(context, drafts[first or last], drafts[last] if first else None)
        names = {FIRST: first or last, SECOND: last} if earliest else {}
        for proposal in found:
            own = {name: drafts[name] for name in [*earliest, CONTRAST] if name in drafts}
            proposal.drafts = own | {names.get(name, name): draft for name, draft in proposal.drafts.items()}
            steps = (replace(it, configuration=names.get(it.configuration, it.configuration)) for it in proposal.steps)
            proposal.steps = (*(replace(CREATE, configuration=name) for name in earliest), *steps)
        yield from methods.synthesised(context, found)
        yield from methods.applied(context, found)
    if not context.outcomes:
        yield Proposal({FIRST: drafts[last]}, (Step("plan"),))


def _pinned_in(draft: Draft) -> str | None:
    name = re.escape(draft.profile.local_name)
    found = re.search(rf'\b{name} *= *\{{[^{{}}]*\bversion *= *"=? *(\d+\.\d+\.\d+)"', draft.text)
    return found[1] if found else None
