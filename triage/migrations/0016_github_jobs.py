from django.db import migrations, models


def _link(to):
    return models.ForeignKey(to, models.CASCADE, blank=True, null=True, related_name="github_jobs")


class Migration(migrations.Migration):
    dependencies = [("triage", "0015_assessing_tries")]

    operations = [
        migrations.RenameModel("Errand", "GitHubJob"),
        migrations.AlterModelOptions("githubjob", {"verbose_name": "GitHub job"}),
        migrations.RenameIndex("githubjob", "triage_gith_rank_5955f5_idx", old_name="triage_erra_rank_d14e4e_idx"),
        migrations.AlterField("githubjob", "issue", _link("triage.issue")),
        migrations.AlterField("githubjob", "repository", _link("triage.repository")),
    ]
