"""Checking a stored hand, and its score, against its own record."""

from games.play.models import Hand
from games.play.records import refereed, stored_result
from leaderboard import scoring
from leaderboard.models import Score


def fault_in(hand: Hand, score: Score | None) -> str:
    """What is wrong, or "" if the deck and moves give the stored result and the right score."""
    found, stored = refereed(hand), stored_result(hand)
    if found != stored:
        return f"the record gives {_told(found)}, but {_told(stored)} is stored."
    if not score:
        return "a ranked win has no score." if hand.ranked and scoring.earner(hand) else ""
    player_id, seat = scoring.earner(hand) or (None, hand.winner)
    if (score.points, score.outcome) != (scoring.points_for(hand, seat), hand.outcome):
        return f"the score says {score.outcome} for {score.points}, the record {_told(found)}."
    if score.player_id != player_id:
        return "the score belongs to someone who did not win the hand."
    if not score.points and not score.wins_match:
        return "the score leaves out the match that was won."
    return "" if hand.ranked or score.day else "an unranked hand has a score."


def _told(result: dict[str, object]) -> str:
    if result.get("winner") is None:
        return f"“{result['outcome']}”"
    return f"{result['outcome']} for {result['points']} to seat {result['winner']}"
