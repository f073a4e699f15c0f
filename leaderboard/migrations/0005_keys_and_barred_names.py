from typing import Any

from django.db import migrations

from games.players.names import bar_key, search_key


def fill_search_keys(apps: Any, schema_editor: Any) -> None:
    for model, columns in (
        ("Case", ["name"]),
        ("Ruling", ["player_name", "moderator_name", "reason"]),
    ):
        rows, last = apps.get_model("leaderboard", model).objects, 0
        while batch := list(rows.filter(pk__gt=last).order_by("pk")[:500]):
            for row in batch:
                row.search_key = search_key(" ".join(getattr(row, column) for column in columns))
            rows.bulk_update(batch, ["search_key"])
            last = batch[-1].pk


def bar_reset_names(apps: Any, schema_editor: Any) -> None:
    """Whoever has taken such a name since its reset keeps it."""
    resets = apps.get_model("leaderboard", "Ruling").objects.filter(act="reset name")
    barred = apps.get_model("players", "BarredName")
    keys = set(map(bar_key, resets.values_list("player_name", flat=True)))
    barred.objects.bulk_create([barred(key=key) for key in keys], 500, ignore_conflicts=True)


GUARD_OFF = "ALTER TABLE leaderboard_ruling DISABLE TRIGGER append_only"
GUARD_ON = "ALTER TABLE leaderboard_ruling ENABLE TRIGGER append_only"


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0004_coded_log"), ("players", "0004_barred_names")]

    operations = [
        # Updated rows would otherwise leave checks pending, which bars altering the table.
        migrations.RunSQL("SET CONSTRAINTS ALL IMMEDIATE", migrations.RunSQL.noop),
        # Only the new key is written, and no other transaction sees the log unguarded.
        migrations.RunSQL(GUARD_OFF, GUARD_ON),
        migrations.RunPython(fill_search_keys, migrations.RunPython.noop),
        migrations.RunSQL(GUARD_ON, GUARD_OFF),
        migrations.RunPython(bar_reset_names, migrations.RunPython.noop),
    ]
