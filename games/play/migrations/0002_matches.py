import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0001_initial"),
        ("players", "0002_table_preferences"),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "current",
                    models.BooleanField(default=True, help_text="The latest at its table."),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("solo", "Against the computer"),
                            ("friends", "With friends"),
                            ("daily", "Daily"),
                            ("practice", "Daily practice"),
                            ("lesson", "Lesson"),
                        ],
                        max_length=16,
                    ),
                ),
                ("rules_id", models.CharField(max_length=16, verbose_name="rules")),
                (
                    "options",
                    models.JSONField(
                        blank=True, default=dict, help_text="House rules that differ."
                    ),
                ),
                ("size", models.PositiveSmallIntegerField(default=2)),
                ("target", models.PositiveSmallIntegerField(default=100)),
                (
                    "bot",
                    models.CharField(
                        help_text="Plays every seat that no person is playing.", max_length=16
                    ),
                ),
                (
                    "clock",
                    models.PositiveIntegerField(default=0, help_text="Seconds a turn, or 0."),
                ),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                (
                    "ranked",
                    models.BooleanField(default=True, help_text="Every hand so far was ranked."),
                ),
                (
                    "totals",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.IntegerField(),
                        default=list,
                        help_text="A cache of its hands.",
                        size=None,
                    ),
                ),
                (
                    "to_move",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="A cache too.", null=True
                    ),
                ),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played out", "Played Out"),
                            ("resigned", "Resigned"),
                            ("abandoned", "Abandoned"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "winner",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="A seat's number.", null=True
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="seat")),
                ("is_bot", models.BooleanField(default=False)),
                (
                    "stood_in_at",
                    models.DateTimeField(
                        blank=True, help_text="When a bot first moved for this person.", null=True
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "showing",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("won", "Won"),
                            ("lost", "Lost"),
                            ("resigned", "Resigned"),
                            ("left", "Left"),
                        ],
                        help_text="Blank where it does not count.",
                        max_length=8,
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Removal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="hand",
            name="seat_points",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.IntegerField(),
                default=list,
                help_text="Empty where the winner alone scores.",
                size=None,
            ),
        ),
        migrations.AddField(
            model_name="hand",
            name="stand_in_moves",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.PositiveSmallIntegerField(),
                default=list,
                help_text="Made by a bot for a person.",
                size=None,
            ),
        ),
        migrations.AddField(
            model_name="hand",
            name="stood_in",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.PositiveSmallIntegerField(),
                default=list,
                help_text="Seats that a bot kept, or whose hand it ended. Their people get no credit.",
                size=None,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="acted_version",
            field=models.PositiveIntegerField(
                default=0,
                help_text="The table's, after this seat's last action that may not repeat.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="dismissed",
            field=models.BooleanField(default=False, help_text="Not among its player's tables."),
        ),
        migrations.AddField(
            model_name="seat",
            name="hint",
            field=models.JSONField(
                blank=True, default=dict, help_text="Until the seat next moves."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="presence",
            field=models.CharField(
                choices=[("connected", "Connected"), ("offline", "Offline"), ("gone", "Gone")],
                default="connected",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="taken_version",
            field=models.PositiveIntegerField(default=0, help_text="The table's, on sitting."),
        ),
        migrations.AddField(
            model_name="table",
            name="closed",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="hand",
            name="kind",
            field=models.CharField(
                choices=[
                    ("solo", "Against the computer"),
                    ("friends", "With friends"),
                    ("daily", "Daily"),
                    ("practice", "Daily practice"),
                    ("lesson", "Lesson"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="hand",
            name="number",
            field=models.PositiveIntegerField(help_text="Counted through all its table's matches."),
        ),
        migrations.AlterField(
            model_name="hand",
            name="points",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="seat",
            name="away",
            field=models.BooleanField(
                default=False, help_text="Its player has left, and may come back."
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="ready",
            field=models.BooleanField(
                default=False, help_text="For the next hand, or for a rematch."
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="live",
            field=models.BooleanField(default=False, help_text="Others may sit or watch."),
        ),
        migrations.AddField(
            model_name="match",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="matches", to="play.table"
            ),
        ),
        migrations.AddField(
            model_name="hand",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hands",
                to="play.match",
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="participants",
                to="play.match",
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="participations",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="removal",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="removals",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="removal",
            name="table",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="removals",
                to="play.table",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)),
                fields=["deadline"],
                name="match_deadline",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("current", True)), fields=("table",), name="one_current_match"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("current", True), ("ended_at", None), ("ending", "")),
                    models.Q(
                        models.Q(("ending", ""), _negated=True),
                        ("deadline", None),
                        ("ended_at__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="match_runs_or_has_ended",
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_participant_a_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("match", "player"), name="one_seat_a_match"),
        ),
        migrations.AddConstraint(
            model_name="removal",
            constraint=models.UniqueConstraint(fields=("table", "player"), name="removed_once"),
        ),
    ]
