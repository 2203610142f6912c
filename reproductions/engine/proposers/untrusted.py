"""What is run for a proposal from someone who is not trusted. They say what is done, and nothing else."""

from collections.abc import Iterator
from dataclasses import replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.drafts.untrusted import admitted, lay_down
from reproductions.engine.model.claim import Cue
from reproductions.engine.model.result import Origin
from reproductions.engine.model.scenario import FIRST, Role, Scenario, Step
from reproductions.engine.proposers import first_plan, methods, written
from reproductions.engine.proposers.context import Context


def proposals(context: Context, scenario: Scenario) -> Iterator[Proposal]:
    claim, profile = context.claim, context.profile
    drafts = {name: admitted(text, claim, profile, context.schema) for name, text in scenario.configurations.items()}
    found = _with_own_steps(context, drafts, scenario) if scenario.steps else written.with_steps(context, drafts)
    return (replace(it, origin=Origin.PROPOSAL) for it in found)


def _with_own_steps(context: Context, drafts: dict[str, Draft], scenario: Scenario) -> Iterator[Proposal]:
    first, *later = history(scenario.steps, Cue.FAILED_APPLY in context.claim.cues)
    draft = drafts[first.configuration]
    lay_down(draft, first.fixtures)
    if first.action == "plan":
        yield from first_plan.proposals(context, [draft])
    else:
        proposal = Proposal(drafts, (replace(first, fixtures=()), *later))
        yield from methods.synthesised(context, [proposal])
        yield from methods.applied(context, [proposal])
    if not context.outcomes:
        yield Proposal({FIRST: draft}, (Step("plan"),))


def history(steps: tuple[Step, ...], may_fail: bool) -> list[Step]:
    """What the steps change, and then the plan in which the symptom is looked for. Other plans are the engine's."""
    done: list[Step] = []
    for step in steps:
        if done and done[-1].action == "plan":
            step = replace(step, fixtures=(*done.pop().fixtures, *step.fixtures))
        role: Role = "failing" if step.role == "failing" and may_fail else "setup"
        step = replace(step, action="plan" if step.action == "validate" else step.action, role=role)
        if not (done and step.action == "apply" and step == replace(done[-1], fixtures=())):
            done.append(step)
    if len(done) > 2 and done[-1] == replace(done[-2], action="plan", fixtures=()):
        done.pop()  # it only follows the last change
    *earlier, last = done
    if last.action == "destroy" and not last.elsewhere:
        return [*earlier, replace(last, role="test")]
    if last.action == "plan" or (earlier and last.action == "apply" and not (last.elsewhere or last.release)):
        return [*earlier, Step("plan", last.configuration, fixtures=last.fixtures)]
    own = next((it for it in reversed(done) if not it.elsewhere), last)
    return [*done, Step("plan", own.configuration)]
