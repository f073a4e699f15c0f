from django.db import migrations

DUPLICATES_TABLES = """
    INSERT INTO tournaments_club_tables (club_id, table_id)
    SELECT tournament.club_id, match.table_id FROM tournaments_game AS game
    JOIN tournaments_tournament AS tournament ON tournament.id = game.tournament_id
    JOIN play_match AS match ON match.id = game.match_id
    WHERE tournament.club_id IS NOT NULL
    ON CONFLICT DO NOTHING
"""
MEMBERS_ONLY = """
    UPDATE play_table SET members_only = true WHERE id IN (
        SELECT table_id FROM tournaments_club_tables
        JOIN tournaments_club AS club ON club.id = club_id WHERE club.private
    )
"""
# A Swiss is ranked from its first round on, and a duplicate only when it ends.
KEEP_PLACES = """
    UPDATE tournaments_tournament SET counts_absences = false WHERE stage = 'finished' OR round > 0
"""


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_refusals_and_absences"),
        ("play", "0012_why_tables_closed"),
    ]
    operations = [migrations.RunSQL([DUPLICATES_TABLES, MEMBERS_ONLY, KEEP_PLACES])]
