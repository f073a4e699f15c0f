from django.db import migrations

# The form sent its usual clock with a game against the computer, where nobody had chosen it.
FORGET_CLOCK = """
    UPDATE players_player SET last_table = last_table - 'clock'
    WHERE last_table ->> 'company' = 'computer' AND last_table -> 'clock' = '60'
"""


class Migration(migrations.Migration):
    dependencies = [("players", "0011_large_print")]

    operations = [migrations.RunSQL(FORGET_CLOCK, migrations.RunSQL.noop)]
