"""The words of a reply, for a reporter who has never heard of us. Plain Python, for the service and the command line.

All that came from a report or a run goes through `quoting`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from reproductions.engine.model.result import Verdict
from triage.replying.drafting import evidence, findings, questions, templates
from triage.replying.drafting.material import Material
from triage.replying.drafting.templates import Situation

LONGEST = 60_000  # GitHub takes 65,536, and a marker is added


@dataclass(frozen=True)
class Draft:
    body: str = ""  # empty when silence is better
    situation: Situation | None = None
    asks: bool = False  # for something that the report cannot be tried without


def length(text: str) -> int:
    """The text's length, in the larger of the ways that GitHub might count it."""
    return len(text.encode("utf-16-le", "replace")) // 2


def compose(material: Material, own: Mapping[str, str] | None = None) -> Draft:
    """Drafts the reply, with a repository's own templates where it has some."""
    found, asked = findings.of(material), [] if material.duplicate_of else questions.of(material)
    if not (situation := _situation(material, found, bool(asked))):
        return Draft()
    is_told = found and situation != Situation.DUPLICATE
    notes = [*(found.notes if found and is_told else ()), *_about_others(material, situation)]
    values = {
        "provider": material.provider_name,
        "version": found.version if found else "",
        "finding": found.sentence if found else "",
        "original": f"#{material.duplicate_of or next(iter(material.alike), '')}",
        "notes": " ".join(notes),
        "questions": "\n\n".join(asked),
        "evidence": evidence.folded(material) if found else "",
    }
    footer = templates.filled(Situation.FOOTER, own or {}, values)
    footer += f" [Logs]({material.link}), for maintainers." if material.link else ""

    def body(**less: str) -> str:
        return f"{templates.filled(situation, own or {}, values | less)}\n\n<sub>{footer}</sub>"

    text = body() if length(body()) <= LONGEST else body(evidence="")
    return Draft(text, situation, bool(asked) and questions.hold_it_up(material))


def _situation(material: Material, found: findings.Finding | None, asks: bool) -> Situation | None:
    if material.duplicate_of:
        return Situation.DUPLICATE
    if found:
        return found.situation
    if asks:
        return Situation.QUESTIONS
    if material.alike and material.result and material.result.verdict != Verdict.NOT_APPLICABLE:
        return Situation.ALIKE
    return Situation.NOTHING_MORE if material.has_spoken else None


def _about_others(material: Material, situation: Situation) -> Iterator[str]:
    if material.alike and situation not in (Situation.DUPLICATE, Situation.ALIKE):
        yield f"The same symptom was reported in {', '.join(f'#{it}' for it in material.alike)}."
