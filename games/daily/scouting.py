"""Holding back a Daily score that only hindsight explains."""

from games.bots import hindsight
from games.bots.roster import BOTS
from games.daily.models import DailyDeal
from games.play import sightings
from leaderboard.models import Score
from leaderboard.moderation import holds


def check(score: Score, deal: DailyDeal) -> None:
    """Less evidence is needed of one that matches Par, or whose browser another player used."""
    record = score.hand.record()
    shared = sightings.during_a_try(deal.deck, score.player_id) is not None
    suspect = shared or (deal.par is not None and score.points >= deal.par)
    found = hindsight.evidence(record, BOTS[score.opponent])
    if hindsight.is_enough(found, record.rules.id, suspect=suspect):
        holds.hold_score(score, shared=shared)
