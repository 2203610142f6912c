"""A claim used to carry the reporter's prose, and a result its limits inside its reason. Both get typed fields.

Nothing is taken away, and no verdict changes. An issue's runs get what its thread gives today, so that a later
bisection or re-check has the steps to run.
"""

import re

from django.db import migrations

from reproductions.engine.model import stored
from triage.reading.report import Given, read
from triage.reading.thread import Post, Thread

OF_A_CLAIM = ("history", "unread_steps", "unexplained", "cues", "mentions", "said_values", "failing_commands")
OF_THE_FACTS = ("blamed", "steps", "state_from", "unread_steps", "unexplained", "cues")
LIMITS = re.compile(
    r"(?:That shows that the provider sends|No apply was replayed|The replayed object is as|That is \d+ of the \d+ errors"
    r"|The report has no stack trace, so only|The diff in the debug log is gone)[^.]*\."
)


def read_again(apps, _):
    for issue in apps.get_model("triage", "Issue").objects.select_related("repository").iterator():
        if not issue.facts:
            continue
        comments = (Post(it.author, it.body) for it in issue.comments.filter(deleted=False))
        corrections = {it.fact: it.value["value"] for it in issue.corrections.all()}
        # The provider and the symptom can have come from a debug log, which is not read here.
        given = Given(issue.facts["provider"], corrections={"symptom": issue.facts["symptom"]} | corrections)
        report = read(Thread(issue.title, (Post(issue.author, issue.body), *comments)), given)
        summary, claim = report.summary(), stored.plain(report.claim)
        issue.facts |= {name: summary[name] for name in OF_THE_FACTS}
        issue.facts["places"] |= {name: it for name, it in summary["places"].items() if name in OF_THE_FACTS}
        issue.save(update_fields=["facts"])
        for run in issue.runs.all():
            run.claim |= {name: claim[name] for name in OF_A_CLAIM} | {"lacks": [] if run.recording_id else claim["lacks"]}
            if run.claim.get("symptom"):
                run.claim["symptom"]["addresses"] = summary["blamed"]
            run.save(update_fields=["claim"])


def list_limits(apps, _):
    for run in apps.get_model("reproductions", "Run").objects.filter(is_replayed=True).iterator():
        for result in filter(None, (run.result, (run.finding or {}).get("result"))):
            result["limits"] = list(dict.fromkeys(LIMITS.findall(result["reason"])))
        run.save(update_fields=["result", "finding"])


class Migration(migrations.Migration):
    dependencies = [("triage", "0016_github_jobs"), ("reproductions", "0011_tentative")]
    operations = [migrations.RunPython(it, migrations.RunPython.noop) for it in (read_again, list_limits)]
