"""The Daily's part in a player's merge, profile and download."""

from dataclasses import dataclass

from django.db.models import Count, Q

from games.daily import attempts, streaks
from games.daily.models import Attempt
from games.play.models import Hand
from games.play.policies import Kind
from games.players.models import Player
from leaderboard import standings


@dataclass(frozen=True)
class DailyRecord:
    streak: streaks.Streak
    played: int
    wins: int


def merge(guest: Player, account: Player) -> None:
    """Where both played a day, the earlier stays ranked. The scores must be the account's."""
    both = Attempt.objects.filter(player__in=[guest, account])
    firsts = both.order_by("deal_id", "pk").distinct("deal_id").values("pk")
    later = both.filter(ranked=True).exclude(pk__in=firsts)
    Hand.objects.filter(attempt__in=later).update(kind=Kind.PRACTICE)
    attempts.count_as_practice(later)
    guest.attempts.update(player=account)

    scores = dict(account.scores.exclude(day=None).values_list("hand", "pk"))
    counted = Attempt.objects.filter(player=account).counted().select_related("deal")
    days = [attempts.entry_of(attempt, scores.get(attempt.hand_id)) for attempt in counted]
    account.standings.filter(standings.DAILY_BOARDS).delete()
    standings.enter(account.pk, days + streaks.entries(account.pk))


def daily_record(player: Player) -> DailyRecord:
    counted = Attempt.objects.filter(player=player).counted()
    shown_wins = Count("pk", filter=Q(won=True, hand__score__hidden=False))
    return DailyRecord(
        streaks.streak_of(player), **counted.aggregate(played=Count("pk"), wins=shown_wins)
    )


def export(player: Player) -> dict[str, object]:
    columns = ("deal", "hand__slug", "ranked", "finished_at", "won", "points")
    return {"daily.json": list(player.attempts.order_by("pk").values(*columns))}
