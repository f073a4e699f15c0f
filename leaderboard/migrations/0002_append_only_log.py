from django.db import migrations

GUARD = """
    CREATE FUNCTION leaderboard_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE EXCEPTION 'The moderation log cannot be changed.' USING ERRCODE = 'restrict_violation';
    END $$;
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON leaderboard_ruling
        FOR EACH ROW EXECUTE FUNCTION leaderboard_refuse_change();
"""


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0001_initial")]
    operations = [migrations.RunSQL([GUARD], "DROP FUNCTION leaderboard_refuse_change CASCADE")]
