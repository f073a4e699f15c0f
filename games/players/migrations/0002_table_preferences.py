from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="games_met",
            field=models.JSONField(
                default=list, editable=False, help_text="Those moved in so far."
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="keys_off",
            field=models.BooleanField(default=False, verbose_name="turn single-key shortcuts off"),
        ),
        migrations.AddField(
            model_name="player",
            name="large_ranks",
            field=models.BooleanField(default=False, verbose_name="large ranks"),
        ),
        migrations.AddField(
            model_name="player",
            name="light",
            field=models.BooleanField(default=False, verbose_name="light theme"),
        ),
        migrations.AlterField(
            model_name="player",
            name="sound",
            field=models.BooleanField(default=True, verbose_name="quiet sounds"),
        ),
        migrations.AlterField(
            model_name="player",
            name="speed",
            field=models.CharField(
                choices=[
                    ("relaxed", "Relaxed"),
                    ("normal", "Normal"),
                    ("quick", "Quick"),
                    ("off", "No animation"),
                ],
                default="normal",
                max_length=8,
                verbose_name="pace of cards and opponents",
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="two_rows",
            field=models.BooleanField(
                default=True, verbose_name="my whole hand in view, in two rows"
            ),
        ),
        # One row was the default, so it cannot be told from a choice. It is one tap away.
        migrations.RunSQL("UPDATE players_player SET two_rows = true", migrations.RunSQL.noop),
    ]
