"""Apart from the changes to the table before and after it, which PostgreSQL does not take in one transaction."""

from django.db import migrations

from triage.security import encryption


def seal(apps, _):
    for repository in apps.get_model("triage", "Repository").objects.all():
        repository.sealed_webhook_secret = encryption.seal(repository.webhook_secret)
        repository.save(update_fields=["sealed_webhook_secret"])


def unseal(apps, _):
    for repository in apps.get_model("triage", "Repository").objects.all():
        repository.webhook_secret = encryption.unseal(repository.sealed_webhook_secret)
        repository.save(update_fields=["webhook_secret"])


class Migration(migrations.Migration):
    dependencies = [("triage", "0008_github")]
    operations = [migrations.RunPython(seal, unseal)]
