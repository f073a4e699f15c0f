import django.db.models.deletion
from django.db import migrations, models

import leaderboard.models.scores


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0003_name_log_entries"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="case",
            options={"verbose_name": "report", "verbose_name_plural": "reports"},
        ),
        migrations.AlterModelOptions(
            name="score",
            options={
                "permissions": [("moderate", "Can hide scores, ban players and settle reports")],
                "verbose_name": "score",
                "verbose_name_plural": "scores",
            },
        ),
        migrations.AddField(
            model_name="case",
            name="flag_values",
            field=models.JSONField(db_default={}, editable=False),
        ),
        migrations.AddField(
            model_name="case",
            name="search_key",
            field=models.TextField(db_default="", editable=False),
        ),
        migrations.AddField(
            model_name="ruling",
            name="search_key",
            field=models.TextField(db_default="", editable=False),
        ),
        migrations.AddField(
            model_name="ruling",
            name="undoes",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="undone_by",
                to="leaderboard.ruling",
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="values",
            field=models.JSONField(db_default={}, editable=False),
        ),
        migrations.AlterField(
            model_name="case",
            name="waiting",
            field=models.BooleanField(default=True, verbose_name="waiting"),
        ),
        migrations.AlterField(
            model_name="ruling",
            name="act",
            field=models.CharField(
                choices=[
                    ("hide", "Hid a score"),
                    ("restore", "Restored a score"),
                    ("ban", "Banned from the boards"),
                    ("lift", "Lifted a ban"),
                    ("reset name", "Reset a name"),
                    ("restore name", "Restored a name"),
                    ("allow name", "Allowed a name"),
                    ("bar name", "Barred a name"),
                    ("dismiss", "Dismissed a report"),
                    ("reopen", "Reopened a report"),
                ],
                max_length=16,
                verbose_name="act",
            ),
        ),
        migrations.AlterField(
            model_name="ruling",
            name="reason",
            field=models.TextField(verbose_name="reason"),
        ),
        migrations.AlterField(
            model_name="score",
            name="hidden",
            field=models.BooleanField(default=False, verbose_name="hidden"),
        ),
        migrations.AlterField(
            model_name="score",
            name="opponent",
            field=models.CharField(
                choices=leaderboard.models.scores.opponents, max_length=16, verbose_name="opponent"
            ),
        ),
        migrations.AlterField(
            model_name="score",
            name="outcome",
            field=models.CharField(max_length=8, verbose_name="outcome"),
        ),
        migrations.AlterField(
            model_name="score",
            name="points",
            field=models.PositiveSmallIntegerField(verbose_name="points"),
        ),
        migrations.AlterField(
            model_name="score",
            name="rules",
            field=models.CharField(
                choices=leaderboard.models.scores.rule_sets, max_length=16, verbose_name="rules"
            ),
        ),
    ]
