"""Noticing rated wins that look arranged. A flag asks for a look, and changes no rating."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple, TypedDict

from django.db.models import Count, QuerySet
from django.utils import timezone

from games.play.models import Match, MatchResult, Move, Participant
from games.players.models import Player
from games.players.names import search_key
from games.ratings.models import RatingChange
from leaderboard.models import OF_FARMING, Case, Flag

WINDOW = timedelta(days=30)
LATEST = 200  # matches, so that the end of a match has a bounded cost
QUICK_MOVES = 10  # for each seat: about five turns
ONE_SIDED_WINS, ONE_SIDED_SHARE = 8, 0.9
GIFTS_FROM_ONE = 3
GIFTS_FROM_ALL, GIFT_SHARE = 5, 0.5


class Sign(StrEnum):
    ONE_SIDED = "one-sided"
    GIFTS_FROM_ONE = "gifts from one"
    GIFTS_FROM_ALL = "gifts from all"


class Evidence(TypedDict):
    """A case's `flag_values`. A match goes by the id of the player's change of rating in it."""

    after: int  # the last that a moderator has judged
    changes: list[int]
    signs: dict[str, dict[str, int]]


@dataclass(frozen=True)
class Meeting:
    """One opponent in one of the player's matches."""

    change: int  # of the player's rating
    opponent: int | None
    won: bool
    gift: bool  # the opponent's side gave up, and quickly


def _meetings(player_id: int, after: int) -> list[Meeting]:
    recent = RatingChange.objects.filter(
        player=player_id, match__isnull=False, pk__gt=after, at__gt=timezone.now() - WINDOW
    )
    return _meetings_in(player_id, recent.order_by("-pk")[:LATEST])


def _meetings_in(player_id: int, own_changes: QuerySet[RatingChange]) -> list[Meeting]:
    changes = dict(own_changes.values_list("match", "pk"))
    if len(changes) < GIFTS_FROM_ONE:
        return []
    seats = Participant.objects.filter(match__in=changes).values_list(
        "match", "player", "place", "result", "number", "side", "match__size", named=True
    )
    places = {each.match: each.place or 0 for each in seats if each.player == player_id}
    gave_up = (MatchResult.RESIGNED, MatchResult.LEFT)
    partners = {(each.match, n) for each in seats if each.player == player_id for n in each.side}
    quitters = {(each.match, n) for each in seats if each.result in gave_up for n in each.side}
    cut_short = {match for match, _ in quitters}
    moves = Move.objects.filter(hand__match__in=cut_short).values_list("hand__match")
    lengths = dict(moves.annotate(count=Count("*")))
    return [
        Meeting(
            changes[each.match],
            each.player,
            won := places[each.match] < (each.place or 0),
            gift=won
            and (each.match, each.number) in quitters
            and lengths.get(each.match, 0) <= QUICK_MOVES * each.match__size,
        )
        for each in seats
        if (each.match, each.number) not in partners
    ]


class Finding(NamedTuple):
    sign: Sign
    matches: int  # that show the sign
    changes: set[int]  # of all the matches among which they were counted
    opponents: set[int | None]


def _signs(meetings: list[Meeting]) -> Iterator[Finding]:
    by_opponent = defaultdict(list)
    for meeting in meetings:
        if meeting.opponent:
            by_opponent[meeting.opponent].append(meeting)
    for opponent, pair in by_opponent.items():
        wins, gifts = sum(each.won for each in pair), sum(each.gift for each in pair)
        if wins >= max(ONE_SIDED_WINS, ONE_SIDED_SHARE * len(pair)):
            yield Finding(Sign.ONE_SIDED, wins, {each.change for each in pair}, {opponent})
        if gifts >= GIFTS_FROM_ONE:
            yield Finding(Sign.GIFTS_FROM_ONE, gifts, {each.change for each in pair}, {opponent})
    played = {each.change for each in meetings}
    given = {each.change for each in meetings if each.gift}
    givers = {each.opponent for each in meetings if each.gift}
    several = len(givers) > 1 or None in givers  # accounts can be deleted once they have served
    if several and len(given) >= max(GIFTS_FROM_ALL, GIFT_SHARE * len(played)):
        yield Finding(Sign.GIFTS_FROM_ALL, len(given), played, givers)


def suspected_partners(player: Player) -> set[int]:
    """The opponents whose losses raised the player's flag, if there is one."""
    if not (case := player.cases.filter(OF_FARMING).first()):
        return set()
    flagged = RatingChange.objects.filter(pk__in=case.flag_values["changes"])
    findings = _signs(_meetings_in(player.pk, flagged))
    return {opponent for each in findings for opponent in each.opponents if opponent}


def _look_at(player_id: int) -> None:
    cases = Case.objects.filter(OF_FARMING, player=player_id)
    case = cases.select_for_update().first()
    known: Evidence = case.flag_values if case else {"after": 0, "changes": [], "signs": {}}
    if case and not case.waiting:  # what a moderator has judged does not count again
        known = {"after": max(known["changes"]), "changes": [], "signs": {}}
    if not (signs := list(_signs(_meetings(player_id, known["after"])))):
        return
    for sign, count, changes, _ in signs:
        known["signs"][sign] = {"count": count, "of": len(changes)}
        known["changes"] = sorted({*known["changes"], *changes})
    name = Player.objects.get(pk=player_id).name
    fields = {"name": name, "search_key": search_key(name), "flag_values": known, "waiting": True}
    if not (case and case.waiting):
        fields["opened_at"] = timezone.now()
    Case.objects.update_or_create(player_id=player_id, flag=Flag.FARMING, defaults=fields)


def look_into(match: Match) -> None:
    """At those who finished above someone, in a match that has just changed their ratings."""
    seats = list(match.participants.order_by("player_id"))
    last = max(each.place or 0 for each in seats)
    for each in seats:
        if each.player_id and (each.place or 0) < last:
            _look_at(each.player_id)
