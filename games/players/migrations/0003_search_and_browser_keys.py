from typing import Any

from django.db import migrations, models

from games.players.names import search_key


def fill_search_keys(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("players", "Player").objects
    last = 0
    while batch := list(players.filter(pk__gt=last).order_by("pk").only("name")[:500]):
        for player in batch:
            player.search_key = search_key(player.name)
        players.bulk_update(batch, ["search_key"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("players", "0002_table_preferences")]

    operations = [
        # Updated rows would otherwise leave checks pending, which bars building the indexes.
        migrations.RunSQL("SET CONSTRAINTS ALL IMMEDIATE", migrations.RunSQL.noop),
        migrations.AddField(
            model_name="player",
            name="browser_key",
            field=models.TextField(blank=True, editable=False, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="player",
            name="search_key",
            field=models.TextField(db_index=True, default="", editable=False),
            preserve_default=False,
        ),
        migrations.RunPython(fill_search_keys, migrations.RunPython.noop),
    ]
