from django.db import migrations

# A challenge that is still unanswered was a banner, and is now a message.
TO_THE_INBOX = """
    INSERT INTO inbox_message (player_id, code, "values", about_id, path, made_at, is_read)
    SELECT t.challenged_id, 'challenge', jsonb_build_object('rules', m.rules_id), host.player_id,
        '/tables/' || t.slug || '/', t.changed_at, false
    FROM play_table t
    JOIN play_match m ON m.table_id = t.id AND m.current AND m.started_at IS NULL
    JOIN play_seat host ON host.table_id = t.id AND host.number = t.host
    WHERE t.challenged_id IS NOT NULL AND NOT t.closed
    ORDER BY t.id
"""


class Migration(migrations.Migration):
    dependencies = [("inbox", "0001_initial"), ("play", "0017_family_table")]

    operations = [migrations.RunSQL(TO_THE_INBOX, migrations.RunSQL.noop)]
