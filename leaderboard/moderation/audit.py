"""Checking the barred names against the log."""

from collections.abc import Iterator

from games.players.models import BarredName
from leaderboard.models import Act, Ruling
from leaderboard.moderation.erasing import digest_of, name_digest

_BARRING, _ALLOWING = (Act.RESET_NAME, Act.BAR_NAME), (Act.RESTORE_NAME, Act.ALLOW_NAME)


def faults_in_barred_names() -> Iterator[str]:
    rulings = Ruling.objects.filter(act__in=_BARRING + _ALLOWING).order_by("pk")
    latest = {name_digest(ruling): ruling for ruling in rulings.iterator()}
    logged = {key for key, ruling in latest.items() if ruling.act in _BARRING}
    barred = {digest_of(key): key for key in BarredName.objects.values_list("key", flat=True)}
    for digest in sorted(logged - barred.keys()):
        yield f"Name “{latest[digest].name}”: the log bars it, but it is not barred."
    for key in sorted(barred[digest] for digest in barred.keys() - logged):
        yield f"Name “{key}”: it is barred, but not by the log."
