from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0010_slowness"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="arrival",
            field=models.CharField(
                choices=[("untold", "Untold"), ("called", "Called"), ("arrived", "Arrived")],
                db_default="arrived",
                default="arrived",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="closed_because",
            field=models.CharField(
                blank=True,
                choices=[
                    ("declined", "Declined"),
                    ("cancelled", "Cancelled"),
                    ("time up", "Time Up"),
                    ("removed", "Removed"),
                ],
                db_default="",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="members_only",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="It is a private club's, or was until that closed.",
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="ending",
            field=models.CharField(
                blank=True,
                choices=[
                    ("played out", "Played Out"),
                    ("resigned", "Resigned"),
                    ("left", "Left"),
                    ("timed out", "Timed Out"),
                    ("removed", "Removed"),
                    ("called off", "Called Off"),
                    ("people out", "People Out"),
                    ("abandoned", "Abandoned"),
                ],
                max_length=16,
            ),
        ),
    ]
