import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Archive",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_day", models.DateField()),
            ],
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("deck", models.TextField()),
                ("par", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("par_moves", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ranked", models.BooleanField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("won", models.BooleanField(default=False)),
                (
                    "points",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The player's: 0 for a loss."
                    ),
                ),
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempt",
                        to="play.hand",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="players.player",
                    ),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="daily.challenge",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("finished_at", None), ("ranked", True)),
                        fields=["challenge"],
                        name="attempt_open",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("ranked", True)),
                        fields=("player", "challenge"),
                        name="one_ranked_a_day",
                    )
                ],
            },
        ),
    ]
