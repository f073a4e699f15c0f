from django.db import migrations, models

# A review that had failed was stored as done, with nothing in it. The job queue tries it again.
RETRY = "UPDATE study_matchreview SET done = false, progress = 0 WHERE done AND hands = '[]'"


class Migration(migrations.Migration):
    dependencies = [("study", "0001_initial")]
    operations = [
        migrations.AlterField("matchreview", "hands", models.JSONField(default=list)),
        migrations.RunSQL([RETRY]),
    ]
