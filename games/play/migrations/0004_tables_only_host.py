import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0003_give_hands_their_matches")]

    operations = [
        migrations.RemoveConstraint(
            model_name="hand",
            name="one_hand_per_number",
        ),
        migrations.RemoveField(
            model_name="hand",
            name="ends_match",
        ),
        migrations.RemoveField(
            model_name="hand",
            name="table",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="connected",
        ),
        migrations.RemoveField(
            model_name="table",
            name="barred",
        ),
        migrations.RemoveField(
            model_name="table",
            name="bot",
        ),
        migrations.RemoveField(
            model_name="table",
            name="clock",
        ),
        migrations.RemoveField(
            model_name="table",
            name="deadline",
        ),
        migrations.RemoveField(
            model_name="table",
            name="hand_number",
        ),
        migrations.RemoveField(
            model_name="table",
            name="ranked",
        ),
        migrations.RemoveField(
            model_name="table",
            name="results",
        ),
        migrations.RemoveField(
            model_name="table",
            name="rules_id",
        ),
        migrations.RemoveField(
            model_name="table",
            name="size",
        ),
        migrations.RemoveField(
            model_name="table",
            name="stage",
        ),
        migrations.RemoveField(
            model_name="table",
            name="target",
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_hand_per_number"
            ),
        ),
        migrations.AlterField(
            model_name="hand",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="hands",
                to="play.match",
            ),
        ),
    ]
