"""How the boards follow hands and players."""

from typing import Any

from django.dispatch import receiver

from games.play.models import Hand
from games.play.signals import hand_finished
from games.players import signals
from games.players.models import Player
from games.players.profiles import Section, as_json
from leaderboard import standings
from leaderboard.scoring import write_score


@receiver(hand_finished)
def score_a_ranked_win(hand: Hand, winner_id: int | None, **kwargs: Any) -> None:
    if hand.ranked and winner_id:
        standings.enter(winner_id, standings.entries_of(write_score(hand, winner_id)))


@receiver(signals.changed)
def follow_the_player(player: Player, **kwargs: Any) -> None:
    standings.rebuild(player)


@receiver(signals.merging)
def carry_scores_over(guest: Player, account: Player, **kwargs: Any) -> None:
    guest.scores.update(player=account)
    guest.notices.update(player=account)
    guest.cases.exclude(score=None).update(player=account)  # the guest's name is no more
    guest.reports.exclude(case__reports__reporter=account).update(reporter=account)


@receiver(signals.describing)
def best_hands(player: Player, **kwargs: Any) -> Section:
    scores = player.scores.filter(hidden=False, day=None).select_related("hand")
    return Section("leaderboard/profile.html", {"best": scores.order_by("-points", "won_at")[:5]})


@receiver(signals.exporting)
def export_scores(player: Player, **kwargs: Any) -> dict[str, str]:
    columns = ("rules", "size", "opponent", "outcome", "points", "won_at", "day", "hidden")
    notices = player.notices.values("ruling__made_at", "ruling__detail", "ruling__reason")
    return {
        "scores.json": as_json(list(player.scores.values("hand__slug", *columns))),
        "notices.json": as_json(list(notices)),
        "reports.json": as_json(list(player.reports.values("made_at", "case__name", "note"))),
    }
