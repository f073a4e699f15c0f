from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0002_append_only_log")]

    operations = [
        migrations.AlterModelOptions(
            name="ruling",
            options={"verbose_name": "log entry", "verbose_name_plural": "moderation log entries"},
        ),
    ]
