"""Duplicates that lead to no original come back to be decided: orphans, and the one that closed each ring."""

from django.db import migrations
from django.db.models import Max, Q


def mend(apps, _):
    issues = apps.get_model("triage", "Issue").objects.exclude(state="deleted")
    for issue in issues.filter(Q(duplicate_of=None) | Q(duplicate_of__state="deleted"), decision="duplicate"):
        put_back(issue, "its original was deleted")
    originals = dict(issues.exclude(duplicate_of=None).values_list("pk", "duplicate_of"))
    while originals:
        chain = [next(iter(originals))]
        while chain[-1] in originals:
            chain.append(originals.pop(chain[-1]))
        if ring := chain[chain.index(chain[-1]) : -1]:
            marked = Max("activities__pk", filter=Q(activities__text__startswith="marked it as a duplicate"), default=0)
            last = issues.filter(pk__in=ring).annotate(marked=marked).latest("marked")
            put_back(last, "it was marked as a duplicate of its own duplicate")


def put_back(issue, why):
    issue.decision, issue.duplicate_of, issue.snoozed_until, issue.needs_assessing = "", None, None, True
    if issue.state == "open" and issue.tab != "pulls":
        issue.tab = "decide"
    issue.save()
    issue.activities.create(text=f"put it back to be decided, because {why}")


class Migration(migrations.Migration):
    dependencies = [("triage", "0017_typed_claims")]
    operations = [migrations.RunPython(mend, migrations.RunPython.noop)]
