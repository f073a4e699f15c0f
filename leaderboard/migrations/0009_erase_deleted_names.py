from itertools import groupby
from typing import Any

from django.db import migrations

from leaderboard.moderation.erasing import COLUMNS, erase_moderator, erase_player

# An entry may change only to lose a name, and even then its act, time and numbers stay.
GUARD = """
    CREATE OR REPLACE FUNCTION leaderboard_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE
        words text[] := '{player_name,moderator_name,reason,values,search_key}';
    BEGIN
        IF TG_OP = 'UPDATE' AND to_jsonb(NEW) - words = to_jsonb(OLD) - words
            AND NEW.player_name IN ('', OLD.player_name)
            AND NEW.moderator_name IN ('', OLD.moderator_name)
            AND current_setting('rummy.erasing', true) = 'on'
        THEN
            RETURN NEW;
        END IF;
        RAISE EXCEPTION 'The moderation log cannot be changed.' USING ERRCODE = 'restrict_violation';
    END $$;
"""


def erase_those_already_deleted(apps: Any, schema_editor: Any) -> None:
    rulings = apps.get_model("leaderboard", "Ruling").objects
    players, users = (apps.get_model("players", name).objects for name in ("Player", "User"))
    schema_editor.execute("SET LOCAL rummy.erasing = on")
    gone = rulings.filter(notice=None).exclude(player_number__in=players.values("pk"))
    for _, entries in groupby(gone.order_by("player_number"), lambda each: each.player_number):
        erase_player(own := list(entries))
        rulings.bulk_update(own, COLUMNS)
    erase_moderator(made := list(rulings.exclude(moderator_number__in=users.values("pk"))))
    rulings.bulk_update(made, COLUMNS)


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0008_code_old_log_entries"), ("players", "0009_renamed_at")]
    operations = [migrations.RunSQL([GUARD]), migrations.RunPython(erase_those_already_deleted)]
