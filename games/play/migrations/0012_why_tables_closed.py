from django.db import migrations

DECLINED = "UPDATE play_table SET closed_because = 'declined' WHERE declined"

# Until now, a player had come to a tournament's table if they had been seen since its deal.
YET_TO_COME = """
    UPDATE play_seat AS seat SET arrival = 'called' FROM play_match AS match
    WHERE match.table_id = seat.table_id AND match.ending = ''
    AND match.kind IN ('swiss', 'rated swiss') AND seat.seen_at < match.started_at
"""


class Migration(migrations.Migration):
    dependencies = [("play", "0011_members_only_and_calls")]
    operations = [
        migrations.RunSQL([DECLINED, YET_TO_COME, "SET CONSTRAINTS ALL IMMEDIATE"]),
        migrations.RemoveField(model_name="table", name="declined"),
    ]
