from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0003_close_private_clubs_tables")]
    operations = [
        migrations.AlterModelTable("club", "clubs_club"),
        migrations.AlterModelTable("membership", "clubs_membership"),
    ]
