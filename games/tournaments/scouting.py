"""Keeping a duplicate's ranking clear of second tries, and of results that hindsight explains."""

from typing import Any

from django.db.models import Sum
from django.dispatch import receiver

from games.bots import hindsight
from games.bots.roster import BOTS
from games.play import sightings
from games.play.models import Hand
from games.play.policies import Kind
from games.play.sightings import Seen
from games.play.signals import hand_finished
from games.tournaments.models import Entry, Game, Outcome, State, Tournament
from leaderboard.moderation import holds


@receiver(hand_finished)
def weigh_deal(hand: Hand, **kwargs: Any) -> None:
    games = Game.objects.filter(match=hand.match_id).select_related("entry")
    if hand.kind != Kind.DUPLICATE or not (game := games.first()) or not game.entry.player_id:
        return
    seen = sightings.during_a_try(hand.deck, game.entry.player_id, only_earlier=True)
    if seen is Seen.AS_A_MODERATOR or (seen and not game.entry.shares_browser):
        games.update(is_second_try=True)
    else:
        games.update(hindsight=hindsight.evidence(hand.record(), BOTS[hand.match.bot]))


def hold_hindsight(tournament: Tournament) -> None:
    """At the finish. The evidence of an entry's deals is added up."""
    entries = tournament.entries.exclude(state=State.REMOVED).exclude(player=None)
    weighed = entries.filter(games__outcome=Outcome.PLAYED).annotate(found=Sum("games__hindsight"))
    for entry in weighed.filter(found__gt=0).select_related("player"):
        if entry.player and hindsight.is_enough(
            entry.found, tournament.rules_id, suspect=entry.shares_browser
        ):
            _hold(entry)


def _hold(entry: Entry) -> None:
    assert entry.player
    hands = Hand.objects.filter(match__games__entry=entry, finished_at__isnull=False).order_by("pk")
    slugs = list(hands.values_list("slug", flat=True))
    entry.case = holds.hold_hands(entry.player, slugs, shared=entry.shares_browser)
    entry.withheld = True
    entry.save(update_fields=["case", "withheld"])
