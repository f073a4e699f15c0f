"""The part of a profile that tells of hands and matches."""

from typing import Any

from django.db.models import Avg, Count, F, Q, QuerySet
from django.db.models.functions import TruncDate
from django.dispatch import receiver
from django.http import HttpRequest

from games.play.models import Hand, Kind, Review, Seat
from games.play.records import why_closed
from games.players import signals
from games.players.models import Player
from games.players.profiles import Section
from games.players.sessions import player_id
from games.rules.results import Outcome
from games.rules.rulesets import RULESETS

DAYS_CHARTED = 30
WON, MATCH = Q(winner=F("seat")), Q(ends_match=True)


def _by_game(hands: QuerySet[Any]) -> list[dict[str, Any]]:
    rows = hands.values("table__rules_id").annotate(
        hands=Count("pk"),
        hands_won=Count("pk", filter=WON),
        matches=Count("pk", filter=MATCH),
        matches_won=Count("pk", filter=MATCH & WON),
        gins=Count("pk", filter=WON & Q(outcome__in=[Outcome.GIN, Outcome.BIG_GIN])),
    )
    return [
        row | {"game": RULESETS[row["table__rules_id"]].name} for row in rows.order_by("-hands")
    ]


def _win_streaks(hands: QuerySet[Any]) -> tuple[int, int]:
    run = best = 0
    for winner, seat in hands.filter(MATCH).order_by("finished_at").values_list("winner", "seat"):
        run = run + 1 if winner == seat else 0
        best = max(best, run)
    return run, best


def _by_day(rows: QuerySet[Any], when: str, value: Any) -> tuple[list[str], list[int]]:
    days = rows.annotate(day=TruncDate(when)).values("day").annotate(value=value).order_by("-day")
    latest = list(days[:DAYS_CHARTED])[::-1]
    return [f"{row['day']:%-d %b}" for row in latest], [round(row["value"]) for row in latest]


def _head_to_head(player: Player) -> QuerySet[Any]:
    """Against each other person: the hands and matches that either of the two won."""
    rivals = Seat.objects.filter(
        table__live=True, table__seats__player=player, player__private=False
    )
    rivals = rivals.alias(mine=F("table__seats__number")).exclude(player=player)
    won, lost = Q(table__hands__winner=F("mine")), Q(table__hands__winner=F("number"))
    match = Q(table__hands__ends_match=True)
    counts = {"won": won, "lost": lost, "matches_won": won & match, "matches_lost": lost & match}
    rows = rivals.values("player", "player__name").annotate(
        **{name: Count("table__hands", filter=which) for name, which in counts.items()}
    )
    return rows.alias(met=F("won") + F("lost")).filter(met__gt=0).order_by("-met")[:10]


@receiver(signals.describing)
def games_played(request: HttpRequest, player: Player, **kwargs: Any) -> Section:
    hands = Hand.objects.played_by(player).exclude(kind__in=[Kind.LESSON, Kind.PRACTICE])
    games, own = _by_game(hands), player_id(request) == player.pk
    counted = ("hands", "hands_won", "matches", "matches_won", "gins")
    days, rates = _by_day(hands, "finished_at", 100.0 * Count("pk", filter=WON) / Count("pk"))
    reviewed, accuracy = _by_day(Review.objects.of(player), "hand__finished_at", Avg("accuracy"))
    recent = hands.select_related("table").order_by("-finished_at")[:10]
    data = {
        "games": games,
        "total": {name: sum(game[name] for game in games) for name in counted},
        "win_streaks": _win_streaks(hands),
        "days": days,
        "rates": {"Hands won, %": rates},
        "reviewed": reviewed,
        "accuracy": {"Accuracy, %": accuracy},
        "rivals": _head_to_head(player),
        "recent": [(hand, why_closed(hand, played_it=own, user=request.user)) for hand in recent],
    }
    return Section("tables/profile.html", data)
