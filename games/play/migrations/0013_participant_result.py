from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0012_why_tables_closed")]
    operations = [migrations.RenameField("participant", "showing", "result")]
