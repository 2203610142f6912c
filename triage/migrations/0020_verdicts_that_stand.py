"""A run that failed or was cancelled used to replace the issue's verdict. That verdict is put back."""

from django.db import migrations


def put_verdicts_back(apps, _):
    issues = apps.get_model("triage", "Issue").objects
    for issue in list(issues.filter(run__state__in=["failed", "cancelled"]).only("run")):
        finished = issue.runs.filter(follows=None, state="finished").order_by("pk").values_list("pk", flat=True)
        if standing := finished.last():
            issues.filter(pk=issue.pk).update(run=standing, stopped_run=issue.run_id, needs_assessing=True)


class Migration(migrations.Migration):
    dependencies = [("triage", "0019_stopped_run")]
    operations = [migrations.RunPython(put_verdicts_back, migrations.RunPython.noop)]
