import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.play.models
import games.rules.deals


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.CharField(default=games.play.models.new_slug, max_length=16)),
                ("number", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("shuffled", "Shuffled"),
                            ("daily", "Daily"),
                            ("practice", "Practice"),
                            ("lesson", "Lesson"),
                        ],
                        default="shuffled",
                        max_length=8,
                    ),
                ),
                ("leader", models.PositiveSmallIntegerField()),
                ("deck", models.TextField()),
                ("salt", models.CharField(default=games.rules.deals.new_salt, max_length=32)),
                (
                    "scores",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.IntegerField(),
                        help_text="The match before this hand.",
                        size=None,
                    ),
                ),
                ("ranked", models.BooleanField(help_text="A win goes on the ordinary boards.")),
                ("secret_until", models.DateTimeField(blank=True, null=True)),
                ("shared", models.BooleanField(default=False)),
                ("dealt_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("outcome", models.CharField(blank=True, max_length=8)),
                ("winner", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("points", models.PositiveSmallIntegerField(default=0)),
                ("ends_match", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "hand",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("notation", models.TextField()),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="play.hand",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.CharField(default=games.play.models.new_slug, max_length=16)),
                ("rules_id", models.CharField(max_length=16, verbose_name="rules")),
                ("size", models.PositiveSmallIntegerField(default=2)),
                ("target", models.PositiveSmallIntegerField(default=100)),
                (
                    "bot",
                    models.CharField(
                        help_text="Plays every seat that no person is playing.", max_length=16
                    ),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("gathering", "Gathering"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("closed", "Closed"),
                        ],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("cards_version", models.PositiveIntegerField(default=0)),
                ("hand_number", models.PositiveIntegerField(default=0)),
                (
                    "results",
                    models.JSONField(
                        default=list, help_text="This match so far: a cache of its hands."
                    ),
                ),
                (
                    "ranked",
                    models.BooleanField(
                        default=True, help_text="Every hand of this match was ranked."
                    ),
                ),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("live", models.BooleanField(default=False)),
                ("code", models.CharField(blank=True, max_length=8)),
                ("public", models.BooleanField(default=False)),
                ("host", models.PositiveSmallIntegerField(default=0, help_text="A seat's number.")),
                (
                    "clock",
                    models.PositiveSmallIntegerField(default=0, help_text="Seconds a turn, or 0."),
                ),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                (
                    "barred",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), blank=True, default=list, size=None
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("slug",), name="table_slug"),
                    models.UniqueConstraint(
                        condition=models.Q(("code", ""), _negated=True),
                        fields=("code",),
                        name="table_code",
                    ),
                ],
            },
        ),
        migrations.AddField(
            model_name="hand",
            name="table",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hands",
                to="play.table",
            ),
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("progress", models.PositiveSmallIntegerField(default=0, help_text="Percent.")),
                ("done", models.BooleanField(default=False)),
                ("accuracy", models.FloatField(blank=True, null=True)),
                ("findings", models.JSONField(default=dict)),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="play.hand",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("done", False)), fields=["id"], name="review_waiting"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("hand", "seat"), name="one_review_per_seat")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("is_bot", models.BooleanField(default=False)),
                (
                    "order",
                    models.TextField(
                        blank=True, help_text="This hand's cards as the player dragged them."
                    ),
                ),
                (
                    "away",
                    models.BooleanField(
                        default=False, help_text="A bot keeps the seat for its player."
                    ),
                ),
                ("timeouts", models.PositiveSmallIntegerField(default=0)),
                ("ready", models.BooleanField(default=False)),
                ("connected", models.BooleanField(default=False)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("phrase", models.CharField(blank=True, max_length=16)),
                ("spoke_at", models.DateTimeField(blank=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="players.player",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="play.table",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "number"), name="one_seat_per_number"),
                    models.UniqueConstraint(fields=("table", "player"), name="one_seat_per_player"),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("slug",), name="hand_slug"),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(
                fields=("table", "number"), name="one_hand_per_number"
            ),
        ),
    ]
