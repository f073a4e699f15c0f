from django.db import migrations

PRACTICE = """
    UPDATE play_match SET kind = 'practice' WHERE kind = 'daily' AND id IN (
        SELECT hand.match_id FROM daily_attempt AS attempt
        JOIN play_hand AS hand ON hand.id = attempt.hand_id WHERE NOT attempt.ranked
    )
"""


class Migration(migrations.Migration):
    dependencies = [("daily", "0002_rows_for_hidden_scores"), ("play", "0012_why_tables_closed")]
    operations = [migrations.RunSQL([PRACTICE])]
