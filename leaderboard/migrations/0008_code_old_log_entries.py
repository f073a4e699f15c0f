"""Release 1.0.0 stored log entries and flags as English sentences. They become values."""

import re
from datetime import UTC, datetime
from typing import Any

from django.db import migrations

from games.players.models import FOR_GOOD


def _time(text: str, layout: str) -> str:
    return datetime.strptime(text, layout).replace(tzinfo=UTC).isoformat()


def _values_in(sentence: str, player_name: str) -> dict[str, object]:
    if found := re.match(r"Your (\d+)-point hand of (.+) was ", sentence):
        return {"points": int(found[1]), "won_at": _time(found[2], "%d %B %Y")}
    if found := re.match(r"You are banned from the leaderboards until (.+) UTC", sentence):
        return {"until": _time(found[1], "%d %B %Y, %H:%M")}
    if sentence.startswith("You are banned"):
        return {"until": FOR_GOOD.isoformat()}
    if sentence.startswith(changed := f"Your name was changed from {player_name} to "):
        new_name, has_account, _ = sentence.removeprefix(changed).partition(" You can sign in")
        return {"name": player_name, "new_name": new_name[:-1], "has_account": bool(has_account)}
    if found := re.match(r"Score: (\d+) points", sentence):
        return {"points": int(found[1])}
    return {"name": sentence.removeprefix("Name: ")} if sentence.startswith("Name: ") else {}


def convert(apps: Any, schema_editor: Any) -> None:
    for ruling in apps.get_model("leaderboard", "Ruling").objects.exclude(detail=""):
        ruling.values = _values_in(ruling.detail, ruling.player_name) | ruling.values
        ruling.save(update_fields=["values"])
    for case in apps.get_model("leaderboard", "Case").objects.filter(flag__startswith="A first"):
        points, par = map(int, re.findall(r"\d+", case.flag))
        case.flag, case.flag_values = "par", {"points": points, "par": par}
        case.save(update_fields=["flag", "flag_values"])


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0007_titles")]
    operations = [
        migrations.RunSQL(["ALTER TABLE leaderboard_ruling DISABLE TRIGGER append_only"]),
        migrations.RunPython(convert),
        migrations.RunSQL(
            [
                "SET CONSTRAINTS ALL IMMEDIATE",
                "ALTER TABLE leaderboard_ruling ENABLE TRIGGER append_only",
            ]
        ),
        migrations.RemoveField("ruling", "detail"),
    ]
