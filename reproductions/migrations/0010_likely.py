from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('reproductions', '0009_pruning_and_order'),
    ]

    operations = [
        migrations.AlterField(
            model_name='run',
            name='kind',
            field=models.CharField(choices=[('verdict', 'Verdict'), ('release', 'Another release'), ('latest', 'The newest release'), ('claimed-fix', 'A release said to fix it'), ('recheck', 'A new release'), ('fix', 'A supplied build'), ('bisect', 'Bisecting'), ('minimize', 'Minimizing'), ('audit', 'An audit')], default='verdict', max_length=16),
        ),
        migrations.AlterField(
            model_name='run',
            name='verdict',
            field=models.CharField(blank=True, choices=[('reproduced', 'Reproduced'), ('likely', 'Likely'), ('not_reproduced', 'Not reproduced'), ('needs_cloud', 'Needs cloud'), ('needs_information', 'Needs information'), ('inconclusive', 'Inconclusive'), ('unavailable', 'Unavailable'), ('not_applicable', 'Not applicable')], max_length=24),
        ),
    ]
