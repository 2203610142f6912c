"""A made-up report in each situation, to preview a template with."""

from dataclasses import replace

from reproductions.engine.model.claim import Claim, Need, Symptom, SymptomKind
from reproductions.engine.model.doubts import Unproven
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.result import Origin, Result, Verdict
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from triage.reading.thread import Post, Thread
from triage.replying.drafting.material import Material
from triage.replying.drafting.templates import Situation


def material_for(situation: Situation, provider: str) -> Material:
    resource, error = f"{provider.partition('/')[2]}_example", "expected size to be at most 10, got 12"
    symptom = Symptom(SymptomKind.ERROR, (Diagnostic(error),))
    claim = Claim(provider, symptom, provider_version="3.6.0", resources=(resource,))
    scenario = Scenario({FIRST: f'resource "{resource}" "a" {{\n  size = 12\n}}'}, (Step("plan"),))
    hit = Result(Verdict.REPRODUCED, "", "plan", provider, "3.6.0", "terraform", "1.9.0")
    hit = replace(hit, symptom=symptom, evidence=error, scenario=scenario, origin=Origin.REPORTER)
    clean = replace(hit, verdict=Verdict.NOT_REPRODUCED, evidence="")
    base = Material(claim, Thread("A size of 12 is refused", (Post("", ""),)), Result(Verdict.INCONCLUSIVE, ""))
    gone = replace(clean, provider_version="3.6.1", established_on="3.6.0")
    later = replace(clean, verdict=Verdict.INCONCLUSIVE, provider_version="3.7.0", caveat=str(Unproven.SUBSTITUTED()))
    return {
        Situation.FIXED: replace(base, result=hit, others=(gone,)),
        Situation.LIKELY: replace(base, result=replace(hit, verdict=Verdict.LIKELY)),
        Situation.NOT_SEEN: replace(base, result=clean),
        Situation.NOT_SEEN_ELSEWHERE: replace(base, result=later),
        Situation.QUESTIONS: replace(
            base, claim=replace(claim, lacks=(Need.CONFIGURATION,)), result=Result(Verdict.NEEDS_INFORMATION, "")
        ),
        Situation.DUPLICATE: replace(base, duplicate_of=12),
        Situation.ALIKE: replace(base, alike=(12,)),
        Situation.NOTHING_MORE: replace(base, has_spoken=True),
    }.get(situation) or replace(base, result=hit, others=(replace(hit, provider_version="3.7.0"),))
