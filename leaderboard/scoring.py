"""Writing the score of a hand that a person has just won."""

from datetime import date

from games.play.models import Ending, Hand
from leaderboard.models import Score


def write_score(hand: Hand, winner_id: int, day: date | None = None) -> Score:
    match = hand.match
    assert hand.finished_at
    return Score.objects.create(
        hand=hand,
        player_id=winner_id,
        rules=match.rules_id,
        size=match.size,
        opponent=match.bot,
        outcome=hand.outcome,
        points=hand.points,
        won_at=hand.finished_at,
        wins_match=match.ranked
        and match.ending == Ending.PLAYED_OUT
        and match.winner == hand.winner,
        day=day,
    )
