"""What becomes of a player's seats and hands when it merges, is exported or is deleted."""

from typing import Any

from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.play import seating
from games.play.models import Hand, Review, Seat, Table
from games.play.records import record_line
from games.play.sitting import locked
from games.players import signals
from games.players.models import Player
from games.players.profiles import as_json


def _give_up_seats(player: Player, tables: Q) -> None:
    for table in seating.open_live_tables().filter(tables, seats__player=player):
        with locked(table.slug) as sitting:
            if seat := sitting.seat_of(player.pk):
                seating.leave(sitting, seat)


@receiver(signals.merging)
def carry_seats_over(guest: Player, account: Player, **kwargs: Any) -> None:
    # Held until the merge commits, so that no hand ends with a score for the guest meanwhile.
    list(
        seating.unfinished_tables(guest).order_by("pk").select_for_update(no_key=True, of=["self"])
    )
    # Nobody may hold two hands at one table, so there the guest's seat goes to a bot.
    shared = Seat.objects.filter(player=account).values("table")
    _give_up_seats(guest, Q(pk__in=shared))
    guest.seats.exclude(table__in=shared).update(player=account)
    for table in seating.open_live_tables().filter(barred__contains=[guest.pk]):
        with locked(table.slug) as sitting:
            sitting.change(barred=[*sitting.table.barred, account.pk])


@receiver(pre_delete, sender=Player)
def give_up_tables(instance: Player, **kwargs: Any) -> None:
    """Tables shared with people stay, for the sake of their replays. The rest go."""
    _give_up_seats(instance, Q())
    Table.objects.filter(live=False, seats__player=instance).delete()


@receiver(signals.exporting)
def export_hands(player: Player, **kwargs: Any) -> dict[str, str]:
    hands = Hand.objects.played_by(player).with_moves().select_related("table").order_by("pk")
    lines = (
        record_line(hand, list(hand.table.seats.all()))
        for hand in hands.prefetch_related("table__seats__player").iterator(500)
        if not hand.is_secret
    )
    reviews = Review.objects.of(player).values("hand__slug", "accuracy", "findings")
    return {"hands.jsonl": "".join(lines), "reviews.json": as_json(list(reviews))}
