"""What the tools say of a run. Whatever can quote the report is marked as untrusted."""

from pathlib import Path

from reproductions import tentative
from reproductions.engine.export import steps_folder
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.result import Result
from triage.proposing.brief import account, written
from triage.proposing.untrusted import untrusted

LONGEST = 6_000


def of_result(result: Result, out: Path | None = None) -> str:
    return _joined(f"Verdict: {result.verdict}", account(result, LONGEST, with_steps=True), _saved(result, out))


def of_span(span: Span) -> str:
    if not span.result.verdict.is_a_hit:
        return _unsearched(span.result)
    ends = {name: getattr(span, name) for name in ("last_good", "first_bad", "last_bad", "first_fixed")}
    lines = [tentative.summary(span), *(f"{name}: {version or 'none found'}" for name, version in ends.items())]
    return _joined(f"Verdict: {span.result.verdict}", untrusted("\n".join(lines), LONGEST))


def of_minimal(minimal: Minimal, out: Path | None) -> str:
    if not ((result := minimal.result).verdict.is_a_hit and result.scenario):
        return _unsearched(result)
    text = f"{tentative.summary(minimal)}\n\n{written(result.scenario)}"
    return _joined(f"Verdict: {result.verdict}", untrusted(text, 2 * LONGEST), _saved(result, out))


def _unsearched(result: Result) -> str:
    return _joined(of_result(result), "Nothing was searched. First find a scenario that hits, with try_scenario.")


def _saved(result: Result, out: Path | None) -> str:
    if not out:
        return ""
    if not (result.verdict.is_a_hit and result.scenario):
        return "Nothing was saved, because it is no hit."
    if result.scenario.replayed:
        return "Nothing was saved, because it needs the debug log. Use Download on the issue's page."
    for name in result.scenario.configurations:
        steps_folder.checked_name(name)  # an install chose it
    steps_folder.check_destination(out)  # again, after a long run
    steps_folder.write_steps(result, out)
    return f"Saved. To check a fix: tfrepro repeat {out} --provider-binary PATH_OF_THE_BUILD"


def _joined(*parts: str) -> str:
    return "\n".join(filter(None, parts))
