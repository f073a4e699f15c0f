"""Guests: made at the first deal, and cleared out when long gone."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.players import names
from games.players.models import Player

SAME_ARRIVAL = timedelta(seconds=30)


def free_name() -> str:
    while Player.objects.like(name := names.guest_name()).exists():
        pass
    return name


def new_guest(browser_key: str | None) -> Player:
    """Or the one that this browser made a moment ago, whose cookie has yet to reach it."""
    if not browser_key:
        return Player.objects.create(name=free_name())
    earlier = Player.objects.filter(browser_key=browser_key)
    earlier.exclude(user=None, joined_at__gt=timezone.now() - SAME_ARRIVAL).update(browser_key=None)
    return Player.objects.get_or_create(browser_key=browser_key, defaults={"name": free_name})[0]


def clear_stale() -> None:
    """Removes guests whose sessions have run out, unless they hold a place on some board."""
    cutoff = timezone.localdate() - timedelta(days=1, seconds=settings.SESSION_COOKIE_AGE)
    gone = Player.objects.filter(user=None, last_seen__lt=cutoff)
    for pk in gone.filter(scores=None, attempts=None).values_list("pk", flat=True):
        with transaction.atomic():
            for guest in gone.filter(pk=pk).locked():  # unless it has only just come back
                guest.delete()
