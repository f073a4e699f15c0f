"""How the Daily follows hands."""

from typing import Any

from django.dispatch import receiver

from games.daily import attempts
from games.play.models import Hand
from games.play.policies import Kind
from games.play.signals import hand_finished


@receiver(hand_finished)
def finish_the_attempt(hand: Hand, **kwargs: Any) -> None:
    if hand.kind in (Kind.DAILY, Kind.PRACTICE):
        attempts.finish(hand)
