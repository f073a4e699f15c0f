"""Study's part in a player's merge and download."""

from django.db.models import F

from games.players.models import Player
from games.study import solving
from games.study.models import Answer, MatchReview, PlayerStatistics, Retry


def merge(guest: Player, account: Player) -> None:
    """Where both answered a puzzle, the earlier answer stays. The rating is worked out afresh."""
    both = Answer.objects.filter(player__in=[guest, account])
    firsts = both.order_by("puzzle_id", "pk").distinct("puzzle_id").values("pk")
    both.exclude(pk__in=firsts).delete()
    if guest.answers.update(player=account):
        solving.rate_afresh(account)
    PlayerStatistics.objects.filter(player=account).delete()  # It is counted again when opened.


def export(player: Player) -> dict[str, object]:
    answers = player.answers.order_by("pk").values(
        "puzzle",
        "answered_at",
        "move",
        "correct",
        "refunded",
        "run",
        rating=F("mu"),
        theme=F("puzzle__theme"),
    )
    retries = Retry.objects.filter(hand__match__participants__player=player).order_by("pk")
    reviews = MatchReview.objects.filter(
        match__participants__player=player, match__participants__number=F("seat"), done=True
    )
    return {
        "puzzles.json": answers,
        "retries.json": list(retries.values("hand__slug", "source__slug", "seat", "shuffled")),
        "match-reviews.json": reviews.order_by("pk").values_list("hands", flat=True),
    }
