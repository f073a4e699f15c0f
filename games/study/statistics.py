"""Keeping a player's statistics up to date, so that their page never reads the whole history."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any, TypedDict

from django.db import transaction
from django.db.models import F, Func, QuerySet, Value
from django.dispatch import receiver

from games import jobs
from games.bots import fairness
from games.bots.families import bot_family_of
from games.bots.statistics import added
from games.play.models import Hand, Participant, Table
from games.play.models.hands import HandQuerySet
from games.play.policies import ON_PROFILE, POLICIES
from games.play.signals import hand_finished
from games.players.models import Player
from games.study.models import PlayerStatistics

PEOPLE = "people"  # as an opponent
WEEKS_KEPT = 26
IN_A_REQUEST, IN_A_BATCH = 40, 100  # hands


class OpponentCounts(TypedDict):
    ever: dict[str, float]
    weeks: dict[str, dict[str, float]]  # by Monday, for the latest in which they met


Counts = dict[str, dict[str, OpponentCounts]]  # by "gin 2", then by a bot's id or `PEOPLE`


def _counted_hands(player: Player) -> HandQuerySet:
    return Hand.objects.played_by(player).filter(kind__in=ON_PROFILE)


def _add(counts: Counts, hands: Iterable[Any]) -> None:
    for hand in hands:
        match, day = hand.match, hand.finished_at.date()
        statistics, seat = bot_family_of(match.rules).statistics, hand.dealt_seat(hand.seat)
        new = statistics.counts((record := hand.record()).final_state(), seat)
        luck = {} if POLICIES[hand.kind].set_deal else fairness.counts(record, seat)
        opponent = PEOPLE if POLICIES[hand.kind].between_people else match.bot
        game = counts.setdefault(f"{match.rules_id} {match.size}", {})
        before = game.get(opponent, OpponentCounts(ever={}, weeks={}))
        weeks, monday = before["weeks"], str(day - timedelta(days=day.weekday()))
        weeks[monday] = added(weeks.get(monday, {}), new)
        latest = dict(sorted(weeks.items())[-WEEKS_KEPT:])
        game[opponent] = OpponentCounts(ever=added(before["ever"], new, luck), weeks=latest)


@receiver(hand_finished)
def note_hand(hand: Hand, **kwargs: Any) -> None:
    players = Participant.objects.filter(match=hand.match_id).values("player")
    longer = Func(F("uncounted"), Value(hand.pk), function="array_append")
    PlayerStatistics.objects.filter(player__in=players).update(uncounted=longer)


@transaction.atomic
def _begin(player: Player) -> PlayerStatistics:
    # A hand that ended meanwhile would be neither in the list nor noted.
    Player.objects.lock(player.pk)
    tables = Table.objects.filter(seats__player=player, closed=False, live=True).order_by("pk")
    list(tables.select_for_update(no_key=True, of=["self"]))
    hands = list(_counted_hands(player).order_by("pk").values_list("pk", flat=True))
    return PlayerStatistics.objects.get_or_create(player=player, defaults={"uncounted": hands})[0]


@transaction.atomic
def _count_a_batch(player_id: int) -> PlayerStatistics:
    row = PlayerStatistics.objects.select_for_update().get(player=player_id)
    batch, row.uncounted = row.uncounted[:IN_A_BATCH], row.uncounted[IN_A_BATCH:]
    hands = _counted_hands(row.player).filter(pk__in=batch)
    _add(row.counts, hands.with_moves().select_related("match").order_by("pk"))
    row.counting = bool(row.uncounted)
    row.save()
    return row


def of(player: Player) -> PlayerStatistics:
    """While it is `counting`, it lacks some hands."""
    row = PlayerStatistics.objects.filter(player=player).first() or _begin(player)
    if row.counting or not row.uncounted:
        return row
    if len(row.uncounted) <= IN_A_REQUEST:
        return _count_a_batch(player.pk)
    with transaction.atomic():
        row.counting = True
        row.save(update_fields=["counting"])
        jobs.enqueue("count_statistics", player.pk)
    return row


def waiting() -> QuerySet[PlayerStatistics, int]:
    return PlayerStatistics.objects.filter(counting=True).values_list("pk", flat=True)


def count_backlog(key: int) -> None:
    while _count_a_batch(key).counting:
        pass


def faults_in_statistics() -> Iterator[str]:
    for row in PlayerStatistics.objects.select_related("player").iterator(100):
        hands = _counted_hands(row.player).exclude(pk__in=row.uncounted)
        counted = sum(
            each["ever"]["hands"] for game in row.counts.values() for each in game.values()
        )
        if (played := hands.count()) != counted:
            yield f"{row}: they count {counted:.0f} hands, but {played} were played."
