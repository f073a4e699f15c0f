from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("daily", "0003_late_attempts_are_practice")]
    operations = [
        migrations.RemoveConstraint("attempt", "one_ranked_a_day"),
        migrations.RemoveIndex("attempt", "attempt_open"),
        migrations.RenameModel("Challenge", "DailyDeal"),
        migrations.RenameField("attempt", "challenge", "deal"),
        migrations.AddConstraint(
            "attempt",
            models.UniqueConstraint(
                fields=("player", "deal"), condition=models.Q(ranked=True), name="one_ranked_a_day"
            ),
        ),
        migrations.AddIndex(
            "attempt",
            models.Index(
                fields=["deal"],
                condition=models.Q(ranked=True, finished_at=None),
                name="attempt_open",
            ),
        ),
    ]
