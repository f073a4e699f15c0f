"""What a finished hand earns a person on the boards, and writing that as a score."""

from datetime import date

from games.play.models import Ending, Hand
from leaderboard.models import Score


def points_for(hand: Hand, seat: int | None) -> int:
    """Only the side that won a hand has any, and going out may still score nothing, or less."""
    return max(hand.points, 0) if hand.was_won_by(seat) else 0


def wins_match(hand: Hand, seat: int | None) -> bool:
    """Whether the hand ended a ranked match in the seat's favour, whoever won the hand itself."""
    match = hand.match
    won = match.ranked and match.ending == Ending.PLAYED_OUT and seat in match.winners
    return won and not match.hands.filter(number__gt=hand.number).exists()


def earner(hand: Hand) -> tuple[int, int] | None:
    """The player and the seat, if the hand gave a person points or the match."""
    for each in hand.match.participants.all():
        if each.player_id and (points_for(hand, each.number) or wins_match(hand, each.number)):
            return each.player_id, each.number
    return None


def write_score(
    hand: Hand, player_id: int, day: date | None = None, *, seat: int | None = None
) -> Score:
    """For the hand's winner, unless another seat is given."""
    match, seat = hand.match, hand.winner if seat is None else seat
    assert hand.finished_at
    return Score.objects.create(
        hand=hand,
        player_id=player_id,
        rules=match.rules_id,
        size=match.size,
        opponent=match.bot,
        outcome=hand.outcome,
        points=points_for(hand, seat),
        won_at=hand.finished_at,
        wins_match=wins_match(hand, seat),
        day=day,
    )
