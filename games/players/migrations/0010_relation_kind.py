from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0009_renamed_at")]
    operations = [
        migrations.RenameField("relation", "regard", "kind"),
        migrations.AlterField(
            "relation",
            "other",
            models.ForeignKey("players.player", models.CASCADE, related_name="related_from"),
        ),
    ]
