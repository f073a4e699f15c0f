"""How the Daily follows hands."""

from typing import Any

from django.dispatch import receiver

from games.daily import attempts
from games.play.models import Hand
from games.play.signals import hand_finished


@receiver(hand_finished)
def finish_the_attempt(hand: Hand, **kwargs: Any) -> None:
    if hand.secret_until:
        attempts.finish(hand)
