"""Guests: made at the first deal, merged at sign-in, and cleared out when long gone."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.players import names, signals
from games.players.models import Player


def free_name() -> str:
    while Player.objects.like(name := names.guest_name()).exists():
        pass
    return name


def new_guest() -> Player:
    return Player.objects.create(name=free_name())


@transaction.atomic
def merge(guest: Player, account: Player, *, with_preferences: bool) -> None:
    signals.merging.send(Player, guest=guest, account=account)
    # Locked after the receivers have locked the tables: a move takes them in that order too.
    both = Player.objects.filter(pk__in=[guest.pk, account.pk]).order_by("pk")
    fresh = {player.pk: player for player in both.select_for_update(no_key=True)}
    if guest.pk not in fresh:  # a sign-in sent twice
        return
    guest, account = fresh[guest.pk], fresh[account.pk]
    bans = [player.banned_until for player in (guest, account) if player.banned_until]
    account.banned_until = max(bans, default=None)
    account.private |= guest.private
    account.joined_at = min(account.joined_at, guest.joined_at)
    account.games_met = sorted({*account.games_met, *guest.games_met})
    if with_preferences:
        for field in (*Player.PREFERENCES, "last_table"):
            setattr(account, field, getattr(guest, field))
    guest.delete()
    account.save()
    signals.changed.send(Player, player=account)


def clear_stale() -> None:
    """Removes guests whose sessions have run out, unless they hold a place on some board."""
    cutoff = timezone.localdate() - timedelta(days=1, seconds=settings.SESSION_COOKIE_AGE)
    gone = Player.objects.filter(user=None, last_seen__lt=cutoff)
    for guest in gone.filter(scores=None, attempts=None).iterator():
        guest.delete()
