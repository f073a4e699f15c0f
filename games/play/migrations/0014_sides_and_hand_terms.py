from django.contrib.postgres.fields import ArrayField
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0013_participant_result")]
    operations = [
        migrations.AddField(
            "hand",
            "terms",
            models.JSONField(
                db_default={}, help_text="What the match so far changes in the rules."
            ),
        ),
        migrations.AlterField(
            "match",
            "thinking_since",
            models.DateTimeField(
                blank=True, null=True, help_text="A bot's turn waits for its job."
            ),
        ),
        migrations.AlterField(
            "match",
            "winner",
            models.PositiveSmallIntegerField(
                blank=True, null=True, help_text="The first seat of the side that won."
            ),
        ),
        migrations.AddField(
            "participant",
            "side",
            ArrayField(
                models.PositiveSmallIntegerField(),
                default=list,
                help_text="This seat and its partners'.",
            ),
            preserve_default=False,
        ),
        migrations.RunSQL(["UPDATE play_participant SET side = ARRAY[number]"]),
    ]
