from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0008_verbose_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="renamed_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
    ]
