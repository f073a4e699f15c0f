"""Checking the barred names against the log."""

from collections.abc import Iterator

from games.players.models import BarredName
from games.players.names import bar_key
from leaderboard.models import Act, Ruling

_BARRING, _ALLOWING = (Act.RESET_NAME, Act.BAR_NAME), (Act.RESTORE_NAME, Act.ALLOW_NAME)


def faults_in_barred_names() -> Iterator[str]:
    rulings = Ruling.objects.filter(act__in=_BARRING + _ALLOWING).order_by("pk")
    latest = {bar_key(ruling.name): ruling for ruling in rulings.iterator()}
    logged = {key for key, ruling in latest.items() if ruling.act in _BARRING}
    barred = set(BarredName.objects.values_list("key", flat=True))
    for key in sorted(logged - barred):
        yield f"Name “{latest[key].name}”: the log bars it, but it is not barred."
    for key in sorted(barred - logged):
        yield f"Name “{key}”: it is barred, but not by the log."
