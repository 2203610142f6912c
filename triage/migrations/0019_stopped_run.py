from django.db import migrations, models


def run_field(help_text):
    return models.ForeignKey(
        "reproductions.run", models.SET_NULL, null=True, blank=True, related_name="+", help_text=help_text
    )


class Migration(migrations.Migration):
    dependencies = [("reproductions", "0011_tentative"), ("triage", "0018_mend_duplicates")]
    operations = [
        migrations.AddField(
            "issue",
            "stopped_run",
            run_field("A later one that failed or was cancelled, and so did not replace the verdict."),
        ),
        migrations.AlterField("issue", "run", run_field("Under way, or else the verdict's.")),
    ]
