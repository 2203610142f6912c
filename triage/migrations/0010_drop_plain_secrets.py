from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("triage", "0009_seal_webhook_secrets")]
    operations = [migrations.RemoveField(model_name="repository", name="webhook_secret")]
