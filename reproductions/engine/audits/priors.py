"""A resource that seems to exist: its state is made from the plan to create it, with no API."""

import json
from dataclasses import dataclass, replace

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.min_config import Draft
from reproductions.engine.audits.probes import Inquiry, Probe, ask
from reproductions.engine.audits.survey import skip
from reproductions.engine.audits.types import Skip
from reproductions.engine.model.scenario import Step
from reproductions.engine.terraform import state


@dataclass(frozen=True)
class Prior:
    draft: Draft
    instance: str

    def then(self, draft: Draft) -> Probe:
        return replace(draft.probe, command="plan", prior=self.instance)

    @property
    def control(self) -> Probe:
        return self.then(self.draft)


def prior_of(draft: Draft, field: Field) -> Inquiry[Prior | Skip]:
    """A state made from the draft's plan, or a skip if the draft plans a change against it."""
    subject = draft.subject
    created = yield from ask(replace(draft.probe, command="plan"))
    if not created.planned:
        return skip(subject, field, created)
    described = {"block": subject.root.described["block"], "version": subject.state_version}
    schema = {"resource_schemas": {subject.resource: described}}
    instance = state.Synthesis(Step("synthesise"), "", schema, subject.profile).instance(created.planned)
    prior = Prior(draft, json.dumps(instance))
    control = yield from ask(prior.control)
    return prior if control.is_empty_plan else skip(subject, field, control, "A state made for it does not plan clean")
