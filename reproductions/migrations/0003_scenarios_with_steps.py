"""A scenario of one file and its methods becomes one of named configurations and steps."""

from django.db import migrations


def _scenario(files, methods):
    return {"configurations": {"step1": files["main.tf"]}, "steps": [{"action": it} for it in methods]}


def convert(apps, _):
    for attempt in apps.get_model("reproductions", "Attempt").objects.iterator():
        attempt.scenario = {"format": 1, **_scenario(attempt.scenario["files"], attempt.scenario["methods"])}
        for step in attempt.observation["steps"]:
            step["action"] = step.pop("method")
        attempt.save()
    for run in apps.get_model("reproductions", "Run").objects.exclude(result=None).iterator():
        if files := run.result.pop("files", None):
            run.result |= {"scenario": _scenario(files, ["validate", "plan"]), "symptom": run.claim["symptom"]}
        run.save()


class Migration(migrations.Migration):
    dependencies = [("reproductions", "0002_edits")]
    operations = [migrations.RunPython(convert, migrations.RunPython.noop)]
