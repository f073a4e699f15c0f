from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0011_members_only_and_calls"),
        ("tournaments", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="counts_absences",
            field=models.BooleanField(
                db_default=True,
                default=True,
                help_text="A bye adds to Buchholz, and an entrant who plays no deal is beaten on each. Tournaments that were ranked before this rule keep their places without it.",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="paired_at",
            field=models.DateTimeField(blank=True, help_text="When that round was.", null=True),
        ),
        migrations.AlterField(
            model_name="club",
            name="tables",
            field=models.ManyToManyField(
                help_text="Its tournaments' too.", related_name="clubs", to="play.table"
            ),
        ),
        migrations.AlterField(
            model_name="membership",
            name="role",
            field=models.CharField(
                choices=[
                    ("owner", "Owner"),
                    ("organiser", "Organiser"),
                    ("member", "Member"),
                    ("applicant", "Asking to join"),
                    ("refused", "Turned down"),
                    ("removed", "Removed"),
                ],
                max_length=10,
            ),
        ),
    ]
