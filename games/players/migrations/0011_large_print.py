from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0010_relation_kind")]

    operations = [
        migrations.RenameField("player", "large_ranks", "large_print"),
        migrations.AlterField(
            "player", "large_print", models.BooleanField(default=False, verbose_name="large print")
        ),
        migrations.AlterField(
            "player", "sound", models.BooleanField(default=True, verbose_name="sounds")
        ),
    ]
