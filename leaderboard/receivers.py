"""How the boards follow hands and ratings."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from games.play.models import Hand, Match
from games.play.signals import hand_finished, match_ended
from games.players.models import Player
from games.ratings.models import Rating
from games.ratings.signals import ratings_changed
from leaderboard import ladder, rating_board, scoring, standings
from leaderboard.moderation import farming


@receiver(hand_finished)
def score_a_ranked_win(hand: Hand, **kwargs: Any) -> None:
    if hand.ranked and (earner := scoring.earner(hand)):
        player_id, seat = earner
        score = scoring.write_score(hand, player_id, seat=seat)
        standings.enter(player_id, standings.entries_of(score))


@receiver(ratings_changed)
def follow_ratings(ratings: Sequence[Rating], match: Match | None, **kwargs: Any) -> None:
    """A table may be locked by now, so nothing here may lock a player."""
    rating_board.relist(ratings)
    if match:
        farming.look_into(match)


@receiver(match_ended)
def follow_a_programs_match(match: Match, **kwargs: Any) -> None:
    if match.policy.by_program:
        for player in Player.objects.filter(participations__match=match):
            ladder.relist(player, [match.rules_id])
