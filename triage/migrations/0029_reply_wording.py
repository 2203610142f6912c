import django.db.models.deletion
import triage.models.masked
from django.db import migrations, models
from django.utils import timezone


def hold_the_replies(apps, schema_editor):
    """Every draft now reads otherwise, and automatic mode must not take that for news."""
    apps.get_model("triage", "Reply").objects.update(reworded_at=timezone.now())


class Migration(migrations.Migration):

    dependencies = [
        ('triage', '0028_mirroring'),
    ]

    operations = [
        migrations.AddField(
            model_name='reply',
            name='reworded_at',
            field=models.DateTimeField(blank=True, help_text='When its templates last changed, which is no reason to write unasked.', null=True),
        ),
        migrations.CreateModel(
            name='SavedReply',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('title', triage.models.masked.MaskedTextField(max_length=80)),
                ('text', triage.models.masked.MaskedTextField(max_length=4000)),
                ('repository', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='saved_replies', to='triage.repository')),
            ],
            options={
                'verbose_name_plural': 'saved replies',
                'ordering': ['title', 'pk'],
            },
        ),
        migrations.CreateModel(
            name='ReplyTemplate',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('situation', models.CharField(max_length=20)),
                ('text', triage.models.masked.MaskedTextField()),
                ('repository', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reply_templates', to='triage.repository')),
            ],
            options={
                'constraints': [models.UniqueConstraint(models.F('repository'), models.F('situation'), name='one_template_per_situation')],
            },
        ),
        migrations.RunPython(hold_the_replies, migrations.RunPython.noop),
    ]
