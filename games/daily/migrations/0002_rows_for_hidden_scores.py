"""A hidden Daily score keeps its standing, unlisted, so that restoring it needs only the boards."""

from typing import Any

from django.db import migrations


def add_rows(apps: Any, schema_editor: Any) -> None:
    scores = apps.get_model("leaderboard", "Score").objects
    for score in scores.filter(hidden=True, day__isnull=False, hand__attempt__ranked=True):
        apps.get_model("leaderboard", "Standing").objects.get_or_create(
            player=score.player,
            board=f"daily:{score.day}",
            defaults={
                "value": score.points,
                "reached_at": score.won_at,
                "score": score,
                "guest": score.player.user_id is None,
                "listed": False,
            },
        )


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0001_initial"),
        ("leaderboard", "0003_name_log_entries"),
        ("play", "0004_tables_only_host"),
        ("players", "0003_search_and_browser_keys"),
    ]

    operations = [migrations.RunPython(add_rows, migrations.RunPython.noop)]
