"""An audit's findings as GitHub's Markdown, for a tracking issue. All that a provider wrote is quoted."""

from itertools import groupby

from triage.auditing import audit_findings
from triage.models import RepositoryAudit
from triage.replying.quoting import inline

LONGEST_EVIDENCE = 200


def checklist(audit: RepositoryAudit, words: str = "", sort: str = "") -> str:
    findings = audit_findings.shown(audit, audit_findings.matching(audit, words, sort, dismissed=False))
    paragraphs = [f"## {inline(audit.title)}", _preamble(audit, left_out=audit.found - len(findings))]
    for group, members in groupby(findings, lambda it: it.group):
        paragraphs += ([f"### {inline(group)}"] if group else []) + ["\n".join(map(_item, members))]
    return "\n\n".join(paragraphs) + "\n"


def _preamble(audit: RepositoryAudit, left_out: int) -> str:
    it = audit.subject
    sentences = [
        f"{inline(it.kind.description)}. {audit_findings.CAVEAT}",
        it.pattern != "*" and f"Only {inline(it.pattern)} was audited.",
        not audit.is_whole
        and f"**The audit is incomplete:** {audit.done} of {audit.total or 'its'} resource types are done.",
        f"Checked: {audit.checked:,}. Skipped, and so not known to be clean: {audit.skipped:,}.",
        left_out > 0 and f"Dismissed or filtered out: {left_out:,}.",
    ]
    return " ".join(it for it in sentences if it)


def _item(it: audit_findings.Shown) -> str:
    line = f"- [ ] {inline(it.finding.place)}: {inline(it.finding.evidence, LONGEST_EVIDENCE)}"
    return f"{line} (see {', '.join(f'#{issue.number}' for issue in it.issues)})" if it.issues else line
