"""Taking a deleted person's names out of the log. Each entry keeps its act and their number."""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db import connection
from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.players.models import BarredName, Player, User
from games.players.names import bar_key, search_key
from leaderboard.models import Ruling

ERASED = "…"
_OF_BARS = ("reset name", "bar name", "restore name", "allow name")
COLUMNS = ["player_name", "moderator_name", "reason", "values", "search_key"]


def digest_of(key: str) -> str:
    """It tells which barred name an entry is about, without spelling it."""
    return sha256(key.encode()).hexdigest()


def name_digest(ruling: Ruling) -> str:
    return str(ruling.values.get("name_digest") or digest_of(bar_key(ruling.name)))


def barred_name_of(ruling: Ruling) -> BarredName | None:
    wanted = name_digest(ruling)
    return next((each for each in BarredName.objects.all() if digest_of(each.key) == wanted), None)


def _names_in(ruling: Any) -> list[str]:
    return [ruling.player_name, ruling.values.get("name", ""), ruling.values.get("new_name", "")]


def _without(names: Iterable[str], text: str) -> str:
    for name in sorted(filter(None, names), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", ERASED, text, flags=re.IGNORECASE)
    return text


def _index(ruling: Any) -> None:
    words = [*_names_in(ruling), ruling.moderator_name, ruling.reason]
    ruling.search_key = search_key(" ".join(words))


def erase_player(rulings: list[Any], *more_names: str) -> None:
    """Changes one player's entries in memory. A migration gives it rows of its own model."""
    names = {*more_names, *(name for ruling in rulings for name in _names_in(ruling))}
    for ruling in rulings:
        if ruling.act in _OF_BARS:
            name = ruling.values.get("name", ruling.player_name)
            ruling.values["name_digest"] = digest_of(bar_key(name))
        ruling.values |= {key: ERASED for key in ("name", "new_name") if key in ruling.values}
        ruling.player_name, ruling.reason = "", _without(names, ruling.reason)
        _index(ruling)


def erase_moderator(rulings: list[Any]) -> None:
    for ruling in rulings:
        ruling.moderator_name = ""
        _index(ruling)


def _save(rulings: list[Ruling]) -> None:
    """The log's trigger lets a change through only while this setting is on."""
    if rulings:
        with connection.cursor() as cursor:
            cursor.execute("SELECT set_config('rummy.erasing', 'on', true)")
            Ruling.objects.bulk_update(rulings, COLUMNS)
            cursor.execute("SELECT set_config('rummy.erasing', 'off', true)")


@receiver(pre_delete, sender=Player)
def forget_player(instance: Player, **kwargs: Any) -> None:
    # A guest's notices follow them into an account, and those entries are then the account's.
    own = Q(notice__player=instance) | Q(player_number=instance.pk, notice=None)
    rulings = list(Ruling.objects.filter(own).exclude(player_name=""))
    erase_player(rulings, instance.name)
    _save(rulings)
    # A refund's reason is copied into each victim's entry.
    victims = [pk for ruling in rulings for pk in ruling.values.get("victims", ())]
    copies = list(Ruling.objects.filter(pk__in=victims))
    for ruling in copies:
        ruling.reason = _without([instance.name], ruling.reason)
        _index(ruling)
    _save(copies)


@receiver(pre_delete, sender=User)
def forget_user(instance: User, **kwargs: Any) -> None:
    rulings = list(Ruling.objects.filter(moderator_number=instance.pk).exclude(moderator_name=""))
    erase_moderator(rulings)
    _save(rulings)
    edits = LogEntry.objects.filter(content_type__model="user", object_id=str(instance.pk))
    edits.update(object_repr=ERASED)
