from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('triage', '0014_pruning_and_order'),
    ]

    operations = [
        migrations.AddField(
            model_name='issue',
            name='assessing_tries',
            field=models.PositiveSmallIntegerField(default=0),
        ),
    ]
