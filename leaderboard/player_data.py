"""The boards' part in a player's merge, profile and download."""

from django.db.models import Q

from games.players.models import Player
from leaderboard.models import OF_HINDSIGHT, Score
from leaderboard.moderation.wording import sentence


def merge(guest: Player, account: Player) -> None:
    guest.scores.update(player=account)
    guest.notices.update(player=account)
    # The guest's name is no more, and so neither are the reports of it.
    kept = Q(score__isnull=False) | Q(title__is_chat=True) | OF_HINDSIGHT
    guest.cases.filter(kept).update(player=account)
    guest.titles.filter(is_chat=True).update(author=account)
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
            "ruling__made_at": each.ruling.made_at,
            "ruling__detail": sentence(each.ruling),
            "ruling__reason": each.ruling.reason,
        }
        for each in player.notices.select_related("ruling").order_by("pk")
    ]
    return {
        "scores.json": player.scores.values("hand__slug", *columns),
        "titles.json": list(
            player.titles.filter(is_chat=False).values("name", "description", "hidden")
        ),
        "notices.json": told,
        "reports.json": list(player.reports.values("made_at", "case__name", "note")),
    }
