import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import leaderboard.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "made_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="when"),
                ),
                ("moderator_number", models.BigIntegerField()),
                ("moderator_name", models.TextField(verbose_name="moderator")),
                (
                    "act",
                    models.CharField(
                        choices=[
                            ("hide", "Hid a score"),
                            ("restore", "Restored a score"),
                            ("ban", "Banned from the boards"),
                            ("lift", "Lifted a ban"),
                            ("reset name", "Reset a name"),
                            ("dismiss", "Dismissed a report"),
                        ],
                        max_length=16,
                    ),
                ),
                ("player_number", models.BigIntegerField()),
                ("player_name", models.TextField(verbose_name="player")),
                ("score_number", models.BigIntegerField(blank=True, null=True)),
                ("detail", models.TextField()),
                ("reason", models.TextField()),
            ],
            options={
                "verbose_name": "log entry",
                "verbose_name_plural": "moderation log",
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seen", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="players.player",
                    ),
                ),
                (
                    "ruling",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="notice",
                        to="leaderboard.ruling",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rules", models.CharField(choices=leaderboard.models.rule_sets, max_length=16)),
                ("size", models.PositiveSmallIntegerField(verbose_name="players")),
                ("opponent", models.CharField(choices=leaderboard.models.opponents, max_length=16)),
                ("outcome", models.CharField(max_length=8)),
                ("points", models.PositiveSmallIntegerField()),
                ("won_at", models.DateTimeField()),
                (
                    "wins_match",
                    models.BooleanField(
                        default=False, help_text="It ended a match of ranked hands."
                    ),
                ),
                ("day", models.DateField(blank=True, null=True, verbose_name="daily deal")),
                ("hidden", models.BooleanField(default=False)),
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="score",
                        to="play.hand",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "permissions": [("moderate", "Can hide scores, ban players and settle reports")],
            },
        ),
        migrations.CreateModel(
            name="Case",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField(verbose_name="name when reported")),
                ("waiting", models.BooleanField(default=True)),
                (
                    "flag",
                    models.TextField(blank=True, help_text="Why the site itself asks for a look."),
                ),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cases",
                        to="players.player",
                    ),
                ),
                (
                    "score",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="case",
                        to="leaderboard.score",
                    ),
                ),
            ],
            options={
                "verbose_name": "report",
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.TextField(db_collation="C")),
                ("value", models.PositiveIntegerField()),
                ("reached_at", models.DateTimeField()),
                (
                    "expires_at",
                    models.DateTimeField(help_text="When the board's period ends.", null=True),
                ),
                ("guest", models.BooleanField()),
                ("listed", models.BooleanField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to="players.player",
                    ),
                ),
                (
                    "score",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leaderboard.score",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=300)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "case",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="leaderboard.case",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "verbose_name": "player's report",
                "constraints": [
                    models.UniqueConstraint(fields=("case", "reporter"), name="report_once")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(fields=["points", "id"], name="score_by_points"),
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(
                condition=models.Q(("hidden", True)), fields=["id"], name="score_hidden"
            ),
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(
                condition=models.Q(("day__isnull", False)), fields=["day"], name="score_daily"
            ),
        ),
        migrations.AddIndex(
            model_name="case",
            index=models.Index(
                condition=models.Q(("waiting", True)), fields=["opened_at"], name="case_queue"
            ),
        ),
        migrations.AddConstraint(
            model_name="case",
            constraint=models.UniqueConstraint(
                condition=models.Q(("score", None)),
                fields=("player", "name"),
                name="one_case_a_name",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["board", "-value", "reached_at", "player"],
                include=("guest",),
                name="standing_order",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                condition=models.Q(("expires_at__isnull", False)),
                fields=["expires_at"],
                name="standing_expiry",
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(fields=("player", "board"), name="one_row_a_board"),
        ),
    ]
