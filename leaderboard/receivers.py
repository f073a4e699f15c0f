"""How the boards follow hands."""

from typing import Any

from django.dispatch import receiver

from games.play.models import Hand
from games.play.signals import hand_finished
from leaderboard import standings
from leaderboard.scoring import write_score


@receiver(hand_finished)
def score_a_ranked_win(hand: Hand, winner_id: int | None, **kwargs: Any) -> None:
    if hand.ranked and winner_id:
        standings.enter(winner_id, standings.entries_of(write_score(hand, winner_id)))
