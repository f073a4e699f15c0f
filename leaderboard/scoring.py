"""Writing the score of a hand that a person has just won."""

from datetime import date

from games.play.sitting import Sitting
from leaderboard.models import Score


def write_score(sitting: Sitting, day: date | None = None) -> Score | None:
    hand, table = sitting.hand, sitting.table
    player_id = None if hand.winner is None else sitting.seats[hand.winner].player_id
    if player_id is None or hand.finished_at is None:
        return None
    return Score.objects.create(
        hand=hand,
        player_id=player_id,
        rules=table.rules_id,
        size=table.size,
        opponent=table.bot,
        outcome=hand.outcome,
        points=hand.points,
        won_at=hand.finished_at,
        wins_match=hand.ends_match and table.ranked,
        day=day,
    )
