"""Which class of bug a reproduction belongs to, so that an audit can look for the others."""

from contextlib import suppress

from reproductions.engine.audits.types import Audit, Kind
from reproductions.engine.judges import state_hints
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.terraform.hcl.tree import Item, Unparsable, parse, walk
from reproductions.engine.terraform.messages import is_about_absence, names_in


def audit_like(result: Result) -> Audit | None:
    scenario, symptom = result.scenario, result.symptom
    if result.verdict != Verdict.REPRODUCED or not (
        scenario and symptom and result.provider and result.provider_version
    ):
        return None
    tested = next((it for it in reversed(scenario.steps) if it.role == "test"), scenario.steps[-1])
    first, last = (scenario.configurations[it.configuration] for it in (scenario.steps[0], tested))
    if symptom.kind == SymptomKind.FORCED_REPLACEMENT and scenario.steps[0].release and first == last:
        return None  # an upgrade forced it, and the audit tries edits
    with suppress(Unparsable):
        if kind := _kind_of(symptom, list(walk(parse(first))), list(walk(parse(last)))):
            earlier = scenario.steps[0].release if kind.takes_earlier else None
            version = result.established_on or result.provider_version
            return Audit(kind, result.provider, version, earlier, cli=result.cli or "terraform", example=first)
    return None


def _kind_of(symptom: Symptom, before: list[Item], after: list[Item]) -> Kind | None:
    if symptom.kind == SymptomKind.FORCED_REPLACEMENT:
        return Kind.REPLACEMENTS
    if symptom.kind == SymptomKind.MISSING_DIFF:
        gone = {it.place for it in before if it.is_block and it.path} - {it.place for it in after}
        return Kind.LAST_BLOCK if gone else None
    if state_hints.is_undecodable(symptom):
        return Kind.STATE_SHAPE
    for error in symptom.errors:
        values = {it.value for it in after if it.key in names_in(error)}
        if is_about_absence(error) and "false" in values:
            return Kind.FALSE_REQUIRES
        # A validator that takes "" or a real value says both when it refuses.
        if "to be an empty string" in error.message or values & {'""', "0"}:
            return Kind.EMPTY_VALUES
    return None
