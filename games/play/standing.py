"""A standing challenge: a public table for two, at a day a turn, that deals when someone sits."""

from django.db import transaction
from django.db.models import QuerySet

from games.bots.roster import bots_for
from games.play import new_tables, seating
from games.play.models import DAY, Match, Table
from games.play.policies import Kind
from games.play.shuffles import Cut
from games.players.models import Player
from games.rules.rulesets import RULESETS


def waiting() -> QuerySet[Match]:
    return Match.objects.filter(table__in=seating.open_live_tables().filter(standing=True))


@transaction.atomic
def leave_challenge(player: Player, rules_id: str, cut: Cut) -> Table:
    """A player has one for each game, at most."""
    Player.objects.lock(player.pk)
    if earlier := waiting().filter(rules_id=rules_id, table__seats__player=player).first():
        return earlier.table
    rules = RULESETS[rules_id].short_match
    return new_tables.open_table(
        player,
        Kind.QUICK,
        public=True,
        standing=True,
        cut=cut,
        rules_id=rules.id,
        options=rules.options,
        target=rules.targets[0],
        bot=bots_for(rules.id)[0].id,
        clock=DAY,
    ).table
