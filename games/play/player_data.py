"""What becomes of a player's seats and matches when it merges, is exported or is deleted."""

from typing import Any

from django.db.models import F, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.play import seating, services
from games.play.models import Hand, Participant, Review, Seat, Table
from games.play.names import names_in
from games.play.records import record_line
from games.players import signals
from games.players.models import Player
from games.players.profiles import as_json


def _give_up_seats(player: Player, tables: QuerySet[Table]) -> None:
    for table in tables.filter(seats__player=player).order_by("pk"):
        with services.changing(table.slug) as now:
            if seat := now.seat_of(player.pk):
                seating.leave(now, seat)


@receiver(signals.merging)
def merge(guest: Player, account: Player, **kwargs: Any) -> None:
    """Both players must be locked."""
    # Nobody may hold two hands at one table, so there the guest's seat goes to a bot.
    shared = Seat.objects.filter(player=account).values("table")
    open_tables = Table.objects.filter(closed=False, live=True, seats__player=guest)
    list(open_tables.order_by("pk").select_for_update(no_key=True, of=["self"]))
    _give_up_seats(guest, seating.open_live_tables().filter(pk__in=shared))
    guest.seats.exclude(table__in=shared).update(player=account)
    both_played = Participant.objects.filter(player=account).values("match")
    guest.participations.exclude(match__in=both_played).update(player=account)
    guest.removals.exclude(table__removals__player=account).update(player=account)


@receiver(pre_delete, sender=Player)
def give_up_tables(instance: Player, **kwargs: Any) -> None:
    """Tables shared with people stay, for the sake of their replays. The rest go."""
    _give_up_seats(instance, seating.open_live_tables())
    Table.objects.filter(live=False, seats__player=instance).delete()


@receiver(signals.exporting)
def export(player: Player, **kwargs: Any) -> dict[str, str]:
    hands = Hand.objects.dealt_to(player).with_moves().select_related("match").order_by("pk")
    lines = (
        record_line(hand, names_in(hand.match, insider=True))
        for hand in hands.prefetch_related("match__participants__player").iterator(500)
        if not hand.is_secret
    )
    terms = ("kind", "rules_id", "size", "target", "started_at", "ended_at", "ending", "totals")
    matches = player.participations.order_by("match").values(
        "place", "showing", seat=F("number"), **{name: F(f"match__{name}") for name in terms}
    )
    reviews = Review.objects.of(player).values("hand__slug", "accuracy", "findings")
    return {
        "hands.jsonl": "".join(lines),
        "matches.json": as_json(list(matches)),
        "reviews.json": as_json(list(reviews)),
    }
