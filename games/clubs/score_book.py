"""A club's matches, and the standings that they make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, DateField, Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import TruncMonth
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.clubs.models import Club
from games.play.models import Match, MatchResult, Participant
from games.play.names import names_in
from games.play.policies import ONE_HAND
from games.play.visibility import Reader
from games.players.identity import Identity

WON = Q(result=MatchResult.WON)


@dataclass(frozen=True)
class Record:
    who: Identity
    player_id: int
    won: int
    played: int
    titles: int = 0
    place: int = 0


@dataclass(frozen=True)
class Rivalry:
    who: Identity
    ahead: int  # the matches in which the member finished above this one
    behind: int


@dataclass(frozen=True)
class Entry:
    match: Match
    results: Sequence[tuple[str, int, int | None]]  # each side's names, its points and its place


def matches_of(club: Club, month: date | None = None) -> QuerySet[Match]:
    """A match that counts for one of its players counts for them all. Months are the club's own."""
    counts = Exists(Participant.objects.filter(match=OuterRef("pk"), result__gt=""))
    found = Match.objects.filter(counts, table__clubs=club).exclude(kind__in=ONE_HAND)
    found = found.exclude(ending="").alias(
        month=TruncMonth("ended_at", DateField(), tzinfo=club.zone)
    )
    return found.filter(month=month) if month else found


def months_of(club: Club) -> list[date]:
    months = matches_of(club).annotate(month=F("month")).values_list("month", flat=True)
    return list(months.distinct().order_by("-month"))


def standings(club: Club, matches: QuerySet[Match], *, insider: bool) -> list[Record]:
    """By matches won. Of those who are level, whoever needed fewer matches is listed first."""
    seats = Participant.objects.filter(match__in=matches).values_list("player")
    tallies = seats.annotate(won=Count("pk", filter=WON), played=Count("pk"))
    found = {player: (won, played) for player, won, played in tallies}
    members = list(club.members.select_related("player").order_by("since"))
    wins = [found.get(each.player_id, (0, 0))[0] for each in members]
    titles = Counter(club.tournaments.winner_ids())
    records = [
        Record(
            each.identity(insider=insider),
            each.player_id,
            *found.get(each.player_id, (0, 0)),
            titles=titles[each.player_id],
            place=1 + sum(other > own for other in wins),
        )
        for each, own in zip(members, wins, strict=True)
    ]
    return sorted(records, key=lambda each: (each.place, not each.played, each.played))


def head_to_head(club: Club, matches: QuerySet[Match], player_id: int) -> list[Rivalry]:
    met = Participant.objects.filter(match__in=matches, match__participants__player=player_id)
    met = met.alias(own=F("match__participants__place"), own_side=F("match__participants__side"))
    by_rival = met.filter(~Q(side=F("own_side"))).values_list("player")
    counted = by_rival.annotate(
        ahead=Count("pk", filter=Q(place__gt=F("own"))),
        behind=Count("pk", filter=Q(place__lt=F("own"))),
    )
    found = {player: (ahead, behind) for player, ahead, behind in counted}
    others = club.members.filter(player__in=found.keys() - {None, player_id})
    return [
        Rivalry(each.identity(insider=True), *found[each.player_id])
        for each in others.select_related("player").order_by("since")
    ]


def latest_first(matches: QuerySet[Match]) -> QuerySet[Match]:
    with_players = matches.select_related("table").prefetch_related("participants__player")
    return with_players.order_by("-ended_at", "-pk")


def entry_of(match: Match, member: Reader) -> Entry:
    places = [each.place for each in match.participants.all()]
    names, totals = names_in(match, member), match.totals or [0] * match.size
    results = (
        (get_text_list([names[seat] for seat in side], _("and")), totals[side[0]], places[side[0]])
        for side in match.rules.sides(match.size)
    )
    return Entry(match, sorted(results, key=lambda each: each[2] or 0))
