"""The part of a profile that tells of hands and matches. Only the player's own play counts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Avg, Count, F, Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.play.models import Hand, MatchResult, Participant, Review
from games.play.policies import ON_PROFILE, ONE_HAND, POLICIES
from games.play.records import why_closed
from games.play.visibility import Reader, visible_to
from games.players.models import Player
from games.players.names import labelled
from games.rules.results import Outcome
from games.rules.rulesets import RULESETS
from games.tables.presenters.words import signed

DAYS_CHARTED = 30
LISTED = 10
WON = Q(side__contains=[F("winner")])
_BETWEEN_PEOPLE = [kind for kind, policy in POLICIES.items() if policy.between_people]


@dataclass
class Tally:
    rules: str = ""
    name: str = ""
    hands: int = 0
    hands_won: int = 0
    gins: int = 0
    matches: int = 0
    matches_won: int = 0
    matches_left: int = 0


@dataclass(frozen=True)
class Rival:
    id: int
    name: str
    matches: tuple[int, int]  # won and lost
    hands: tuple[int, int]


@dataclass(frozen=True)
class Chart:
    labels: Sequence[str]
    series: dict[str, list[int]]


class RecentHand(NamedTuple):
    hand: Hand
    may_open: bool
    result: str


@dataclass(frozen=True)
class PlayRecord:
    games: Sequence[Tally]
    total: Tally
    streak: int
    best_streak: int
    hands_won: Chart
    accuracy: Chart
    rivals: Sequence[Rival]
    recent: Sequence[RecentHand]
    hidden: Collection[int]  # the ids of hands whose scores a moderator hid


def _tallies(hands: QuerySet[Any], results: Sequence[tuple[str, str]]) -> tuple[list[Tally], Tally]:
    games, total = {key: Tally(key, _(rules.name)) for key, rules in RULESETS.items()}, Tally()
    rows = hands.values_list("match__rules_id").annotate(
        Count("pk"),
        won=Count("pk", filter=WON),
        gins=Count("pk", filter=WON & Q(outcome__in=[Outcome.GIN, Outcome.BIG_GIN])),
    )
    for rules_id, played, won, gins in rows:
        for tally in (games[rules_id], total):
            tally.hands += played
            tally.hands_won += won
            tally.gins += gins
    for rules_id, result in results:
        for tally in (games[rules_id], total):
            tally.matches += 1
            tally.matches_won += result == MatchResult.WON
            tally.matches_left += result == MatchResult.LEFT
    played = (game for game in games.values() if game.hands or game.matches)
    return sorted(played, key=lambda game: -game.hands), total


def _streaks(results: Sequence[tuple[str, str]]) -> tuple[int, int]:
    run = best = 0
    for __, result in results:
        run = run + 1 if result == MatchResult.WON else 0
        best = max(best, run)
    return run, best


def _by_day(name: str, rows: QuerySet[Any], when: str, value: Any) -> Chart:
    days = rows.annotate(day=TruncDate(when)).values("day").annotate(value=value).order_by("-day")
    latest = list(days[:DAYS_CHARTED])[::-1]
    values = [round(row["value"]) for row in latest]
    return Chart([date_format(row["day"], _("j M")) for row in latest], {name: values})


def _head_to_head(player: Player, visible: Q) -> list[Rival]:
    """For each human opponent, the hands and matches that either won by their own play."""
    met = Participant.objects.filter(
        visible,
        match__kind__in=_BETWEEN_PEOPLE,
        match__participants__player=player,
        player__private=False,
    )
    met = met.alias(
        mine=F("match__participants__number"),
        my_side=F("match__participants__side"),
        my_result=F("match__participants__result"),
    )

    def hands_won(seat: str, side: str) -> Count:
        by_bot = Q(match__hands__stood_in__contains=[F(seat)])
        won = Q(**{f"{side}__contains": [F("match__hands__winner")]})
        return Count("match__hands", filter=won & ~by_bot)

    rows = (
        met.filter(~Q(side=F("my_side")))
        .values_list("player", "player__name", "player__is_bot")
        .annotate(
            matches_won=Count("match", filter=Q(my_result=MatchResult.WON), distinct=True),
            matches_lost=Count("match", filter=Q(result=MatchResult.WON), distinct=True),
            won=hands_won("mine", "my_side"),
            lost=hands_won("number", "side"),
        )
    )
    rivals = [
        Rival(pk, labelled(name, is_bot=is_bot), (won, lost), (up, down))
        for pk, name, is_bot, won, lost, up, down in rows
    ]
    scored = (rival for rival in rivals if any(rival.matches + rival.hands))
    return sorted(scored, key=lambda rival: -sum(rival.hands))[:LISTED]


def result_for(hand: Hand, seat: int) -> str:
    if hand.outcome == Outcome.VOID:
        return _("Void")
    best = max(hand.seat_points, default=hand.points)
    if hand.was_won_by(seat) and best > hand.points:
        points = {"points": signed(hand.points), "best": signed(best)}
        return _("Went out, outscored %(points)s to %(best)s") % points
    if hand.was_won_by(seat):
        return _("Won %(points)s") % {"points": signed(hand.points)}
    if hand.seat_points:
        return _("Scored %(points)s") % {"points": signed(hand.seat_points[seat])}
    return _("Lost %(points)s") % {"points": hand.points}


def play_record(player: Player, reader: Reader, *, hidden: Collection[int]) -> PlayRecord:
    """What was played in a private club is left out, unless the reader is a member."""
    own, visible = reader.player_id == player.pk, visible_to(reader.player_id, "match__table")
    played = Hand.objects.played_by(player).filter(visible, kind__in=ON_PROFILE)
    reviews = Review.objects.of(player).filter(visible_to(reader.player_id, "hand__match__table"))
    hands = played.exclude(pk__in=hidden)
    with_hidden = played.filter(pk__in=hidden).values("match")
    counted = (
        player.participations.filter(visible).exclude(result="").exclude(match__kind__in=ONE_HAND)
    )
    counted = counted.exclude(result=MatchResult.WON, match__in=with_hidden)
    results = list(counted.order_by("match__ended_at").values_list("match__rules_id", "result"))
    listed = played if own else hands
    recent = listed.select_related("match__table").order_by("-finished_at")[:LISTED]
    win_rate = 100.0 * Count("pk", filter=WON) / Count("pk")
    return PlayRecord(
        *_tallies(hands, results),
        *_streaks(results),
        hands_won=_by_day(_("Hands won"), hands, "finished_at", win_rate),
        accuracy=_by_day(_("Accuracy"), reviews, "hand__finished_at", Avg("accuracy")),
        rivals=_head_to_head(player, visible),
        recent=[
            RecentHand(
                hand,
                not why_closed(hand, played_it=own, reader=reader),
                result_for(hand, hand.seat),  # type: ignore[attr-defined]
            )
            for hand in recent
        ],
        hidden=hidden,
    )
