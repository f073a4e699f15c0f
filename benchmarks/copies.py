"""Makes a small site big, by copying its players and all that is theirs under ids a step apart."""

from typing import Any

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Field, Model

from games.play.models import Hand, Match
from games.players.models import Player, User

STEP = 10_000
APPS = ("players", "play", "ratings", "leaderboard", "daily", "study", "clubs", "tournaments")
SHARED = {"DailyDeal", "Archive", "Puzzle", "DailyPuzzle", "Slowness", "BarredName", "SpentPromise"}
OWN = {"Participant", "Score", "Entry", "Membership"}  # of which the reader has many
UNIQUE_TEXT = {
    "slug",
    "username",
    "name_key",
    "look_key",
    "search_key",
    "browser_key",
    "invitation",
}


def _value(field: "Field[Any, Any]", copied: set[type[Model]], reader: int) -> str:
    column = f't."{field.column}"'
    if field.name == "player" and field.model.__name__ in OWN:
        return f"{column} + CASE WHEN {column} = {reader} AND n % 10 = 0 THEN 0 ELSE n * {STEP} END"
    if field.related_model in copied or (field.primary_key and not field.is_relation):
        return f"{column} + n * {STEP}"
    if field.name in UNIQUE_TEXT or (field.model, field.name) == (Player, "name"):
        return f"left(md5({column} || n), {min(16, field.max_length or 16)})"
    return {"code": "''", "week": f"{column} - 7 * n"}.get(field.name, column)


@transaction.atomic
def make(copies: int) -> None:
    models = (model for app in APPS for model in apps.get_app_config(app).get_models())
    copied = {model for model in models if model.__name__ not in SHARED and not model._meta.proxy}
    reader = Player.objects.get(user__in=User.objects.filter(is_superuser=True)).pk
    with connection.cursor() as cursor:
        for model in copied:
            fields = [each for each in model._meta.local_concrete_fields if not each.generated]
            columns = ", ".join(f'"{each.column}"' for each in fields)
            values = ", ".join(_value(each, copied, reader) for each in fields)
            table = model._meta.db_table
            cursor.execute(
                f"INSERT INTO {table} ({columns}) "
                f"SELECT {values} FROM {table} t, generate_series(1, {copies}) n"
            )
        cursor.execute("ANALYZE")  # or the commit would check each key with a scan
    counts = (f"{model.objects.count():,}" for model in (Player, Match, Hand))
    print("{} players, {} matches and {} hands".format(*counts))
