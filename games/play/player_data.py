"""What becomes of a player's seats and matches when it merges, is exported or is deleted."""

from typing import Any

from django.db.models import F, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from games.play import seating, services
from games.play.models import Hand, Participant, Review, Seat, Table
from games.play.records import record_line, stored_result
from games.play.visibility import Reader
from games.players.models import Player
from games.rules.cards import by_rank
from games.rules.seat_view import view_of
from games.rules.seats import HandSeat


def give_up_seats(player: Player, tables: QuerySet[Table]) -> None:
    for table in tables.filter(seats__player=player).order_by("pk"):
        with services.changing(table.slug) as table_state:
            if seat := table_state.seat_of(player.pk):
                seating.leave(table_state, seat)


def merge(guest: Player, account: Player) -> None:
    """Both players must be locked."""
    # Nobody may hold two hands at one table, so there the guest's seat goes to a bot.
    shared = Seat.objects.filter(player=account).values("table")
    open_tables = Table.objects.filter(closed=False, live=True, seats__player=guest)
    list(open_tables.order_by("pk").select_for_update(no_key=True, of=["self"]))
    give_up_seats(guest, seating.open_live_tables().filter(pk__in=shared))
    guest.seats.exclude(table__in=shared).update(player=account)
    both_played = Participant.objects.filter(player=account).values("match")
    guest.participations.exclude(match__in=both_played).update(player=account)
    guest.challenges.update(challenged=account)
    guest.sightings.update(player=account)
    guest.removals.exclude(table__removals__player=account).update(player=account)


@receiver(pre_delete, sender=Player)
def give_up_tables(instance: Player, **kwargs: Any) -> None:
    """Tables shared with people stay, for the sake of their replays. The rest go."""
    give_up_seats(instance, seating.open_live_tables())
    Table.objects.filter(live=False, seats__player=instance).delete()
    for rows in (instance.seats, instance.participations):
        rows.exclude(club_name="").update(club_name="")


def _as_seen(hand: Hand, seat: HandSeat) -> dict[str, object]:
    """A hand whose deck is still secret, from its player's view."""
    record = hand.record()
    opening = record.rules.deal(record.deck, record.players, record.leader)
    view = view_of(record.final_state(), seat)
    return {
        "id": hand.slug,
        "finished_at": hand.finished_at,
        "secret_until": hand.secret_until,
        "fingerprint": hand.fingerprint,
        "seat": seat,
        "dealt": by_rank(opening.hands[seat]),
        "upcard": view.first_upcard,
        "moves": [{"seat": e.seat, "move": str(e.move), "drew": e.drawn} for e in view.log],
        "result": stored_result(hand),
    }


def export(player: Player) -> dict[str, object]:
    hands = Hand.objects.dealt_to(player).for_records().order_by("pk")
    reader, now = Reader(player.pk), timezone.now()
    lines = (
        record_line(hand, reader) for hand in hands.exclude(secret_until__gt=now).iterator(200)
    )
    secret = [
        {"id": hand.slug, "finished_at": hand.finished_at}
        if hand.is_sealed
        else _as_seen(hand, hand.seat)  # type: ignore[attr-defined]
        for hand in hands.filter(secret_until__gt=now)
    ]
    terms = ("kind", "rules_id", "size", "target", "started_at", "ended_at", "ending", "totals")
    matches = player.participations.order_by("match").values(
        "place", "result", seat=F("number"), **{name: F(f"match__{name}") for name in terms}
    )
    # A whole review tells of the other hand and of the stock.
    open_reviews = Review.objects.of(player).exclude(hand__secret_until__gt=timezone.now())
    reviews = open_reviews.values("hand__slug", "accuracy", "findings")
    return {
        "hands.jsonl": lines,
        "secret-hands.json": secret,
        "matches.json": matches,
        "reviews.json": reviews,
    }
