"""Checking a stored match against its hands."""

from games.play.models import Ending, Match
from games.rules.match import MatchState


def fault_in_match(match: Match) -> str:
    """What is wrong, or "" if the hands' stored results give its totals and its ending."""
    if not match.started_at:
        return ""
    if [each.number for each in match.participants.all()] != list(range(match.size)):
        return "a seat has no participant."
    tally = MatchState(match.rules, match.size, match.target)
    for hand in sorted(match.hands.all(), key=lambda hand: hand.number):
        if tuple(hand.scores) != tally.scores:
            return f"hand {hand.slug} starts from {hand.scores}, not {list(tally.scores)}."
        if tuple(hand.dealt_in) != tally.dealt_in:
            return f"hand {hand.slug} was dealt to {hand.dealt_in}, not {list(tally.dealt_in)}."
        # A second try keeps the terms of the hand that it came from.
        if not match.policy.one_hand and hand.terms != (
            terms := match.rules.next_hand_terms(tally)
        ):
            return f"hand {hand.slug} was played on the terms {hand.terms}, not {terms}."
        tally = tally.after(result) if (result := hand.result) else tally
    if tuple(match.totals) != tally.scores:
        return f"its hands add up to {list(tally.scores)}, but {match.totals} is stored."
    if match.policy.one_hand or match.ending == Ending.CALLED_OFF:
        return ""
    if bool(tally.winners) != (match.ending == Ending.PLAYED_OUT):
        return "its hands and its ending disagree on whether it was played out."
    gave_up = any(each.gave_up(match.policy) for each in match.participants.all())
    if not gave_up and tally.winners != match.winners:
        return f"its hands give it to seats {tally.winners}, but {match.winners} is stored."
    return ""
