"""The steps that make a proposal's result mean something. They are the engine's to add, whoever proposed it."""

import re
from dataclasses import replace
from itertools import islice, takewhile

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.scenario import CONTRAST, Step
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.hcl.tree import META_ARGUMENTS

MOST_CONTRASTS = 4


def with_controls(proposal: Proposal, claim: Claim, symptom: Symptom) -> Proposal | None:
    """The proposal with a plan before any change, the symptom's own steps and a contrast.

    None if those steps take an apply, and its state is synthesised. A replay's control is its log.
    """
    *history, plan = proposal.steps
    if (
        proposal.is_fixed
        or proposal.replayed
        or plan.spoil
        or plan.action != "plan"
        or all(it.action == "validate" for it in history)
    ):
        return proposal
    rules, drafts = SYMPTOMS[symptom.kind], dict(proposal.drafts)
    creation = list(takewhile(lambda it: it.action in ("apply", "synthesise") and not it.elsewhere, history))
    applied, changes = (creation or [plan])[-1], history[len(creation) :]
    before, after = drafts[applied.configuration], drafts[plan.configuration]
    if not (changes or plan.fixtures or before is not after):
        if applied.role != "failing":
            creation[-1] = replace(applied, role="test" if symptom.is_failure else "setup")
    elif creation:
        creation.append(Step("plan", applied.configuration, "control", applied.release))
    is_edited = any(
        not applied.release or it.key not in before.added for it in edits.altered(before.subjects, after.subjects)
    )
    is_applied = not (is_edited or plan.fixtures or any(step.elsewhere for step in changes))
    tests = list(rules.test_steps(claim, plan, is_applied))
    if history[0].action == "synthesise":
        if any(step.role == "setup" for step in tests) and not rules.is_quoted(symptom):
            return None
        tests = [plan]
    given = drafts.pop(CONTRAST, None)
    contrasts = ([given] if given else _contrasts(before, after)) if rules.needs_a_contrast else []
    if contrasts:
        drafts[CONTRAST] = contrasts.pop(0)
        tests.insert(1, Step("plan", CONTRAST, "contrast"))
    return replace(proposal, drafts=drafts, steps=(*creation, *changes, *tests), spare_contrasts=contrasts)


def _contrasts(before: Draft, after: Draft) -> list[Draft]:
    """Other edits of the earlier version, the nearest to the reported one first. A plan must show one of them."""
    edited = [item for item in edits.altered(before.subjects, after.subjects) if item.document == before.text]
    others = [item for resource in before.subjects for item in resource.children if item.key not in META_ARGUMENTS]
    plain = sorted(others, key=lambda item: not re.search("description|comment|tags|labels|name", item.key))
    twins = (edits.with_varied(before, item) for item in dict.fromkeys([*edited, *plain]))
    return list(islice((twin for twin in twins if twin and twin.text != after.text), MOST_CONTRASTS))
