from django.db import migrations


def ask(apps, schema_editor):
    """The control worker takes these up when it has nothing else to do."""
    issues, closable = apps.get_model("triage", "Issue").objects, apps.get_model("triage", "Closable")
    open_ones = issues.filter(state="open", is_pull_request=False).exclude(repository=None).values_list("pk", flat=True)
    closable.objects.bulk_create([closable(issue_id=pk, is_due=True) for pk in open_ones], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("triage", "0031_closing")]
    operations = [migrations.RunPython(ask, migrations.RunPython.noop)]
