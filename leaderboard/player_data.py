"""The boards' part in a player's merge, profile and download."""

from django.db.models import Q

from games.players.models import Player
from leaderboard.models import OF_HINDSIGHT, Score
from leaderboard.moderation import notices


def merge(guest: Player, account: Player) -> None:
    guest.scores.update(player=account)
    guest.notices.update(player=account)
    # The guest's name is no more, and so neither are the reports of it.
    guest.cases.filter(Q(score__isnull=False) | OF_HINDSIGHT).update(player=account)
    guest.reports.exclude(case__reports__reporter=account).update(reporter=account)


def hidden_hands(player: Player) -> set[int]:
    return set(player.scores.filter(hidden=True).values_list("hand", flat=True))


def best_hands(player: Player) -> list[Score]:
    scores = player.scores.filter(hidden=False, day=None, points__gt=0).select_related("hand")
    return list(scores.order_by("-points", "won_at")[:5])


def export(player: Player) -> dict[str, object]:
    columns = ("rules", "size", "opponent", "outcome", "points", "won_at", "day", "hidden", "held")
    told = [
        {
            "ruling__made_at": each.made_at,
            "ruling__detail": each.sentence,
            "ruling__reason": each.reason,
        }
        for each in notices.told(player.notices.all())
    ]
    return {
        "scores.json": player.scores.values("hand__slug", *columns),
        "titles.json": list(player.titles.values("name", "description", "hidden")),
        "notices.json": told,
        "reports.json": list(player.reports.values("made_at", "case__name", "note")),
    }
