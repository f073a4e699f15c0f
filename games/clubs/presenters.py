"""A club's own standings and boards."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from games.clubs.models import Club
from games.play.models import Match, MatchResult, Participant
from games.play.policies import ONE_HAND
from games.players.identity import Identity, identity_of
from games.tables.forms import CLOCKS, variant_of
from games.tables.presenters.terms import house_rules_of, length_in


@dataclass(frozen=True)
class Record:
    who: Identity
    titles: int
    won: int
    played: int


def standings_of(club: Club, *, insider: bool) -> list[Record]:
    """The members, by tournaments won and then by matches won at the club's tables."""
    # A match that counts for one of its players counts for them all, the last to leave included.
    counted = Match.objects.filter(table__in=club.tables.all(), participants__result__gt="")
    counted = counted.exclude(kind__in=ONE_HAND)
    seats = Participant.objects.filter(match__in=counted)
    tallies = seats.values_list("player").annotate(
        won=Count("pk", filter=Q(result=MatchResult.WON)), played=Count("pk")
    )
    matches = {player: (won, played) for player, won, played in tallies}
    titles = Counter(club.tournaments.winner_ids())
    records = [
        Record(
            identity_of(each.player, insider=insider),
            titles[each.player_id],
            *matches.get(each.player_id, (0, 0)),
        )
        for each in club.members.select_related("player").order_by("since")
    ]
    return sorted(records, key=lambda each: (-each.titles, -each.won, -each.played))


def usual_terms(club: Club) -> str:
    usual, rules = club.usual_table, variant_of(club.usual_table)
    parts = [
        _(rules.name),
        _("%(count)d seats") % {"count": usual["players"]},
        length_in(rules, usual["target"]),
        _("%(clock)s a turn") % {"clock": CLOCKS[usual["clock"]]} if usual["clock"] else "",
        house_rules_of(rules),
    ]
    return " · ".join(filter(None, parts))
