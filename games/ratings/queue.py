"""The queue for a quick match. It is rows in PostgreSQL, so any worker can pair."""

import logging
from datetime import timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games import metrics
from games.bots.roster import bots_for
from games.play import new_tables, notifications, presence, seating, timed_games
from games.play.models import Ending, Participant
from games.play.policies import FROM_THE_QUEUE, Kind
from games.play.reasons import TableReason
from games.players import friends, limits
from games.players.models import Player
from games.players.refusals import Refusal
from games.ratings.models import Seek
from games.ratings.skill import SYSTEM
from games.rules.rulesets import RULESETS

logger = logging.getLogger(__name__)

CLOCK = 30
# A page asks every few seconds. A seek is paired only while it does, and dropped soon after.
PAIRED_WITHIN, DROPPED_AFTER = timedelta(seconds=12), timedelta(seconds=22)
NOTE_EVERY = timedelta(seconds=3)
POINTS_AT_ONCE, POINTS_A_SECOND = 150, 25  # how far apart two ratings may be
JUST_MET, MEET_AGAIN_AFTER = timedelta(minutes=15), timedelta(seconds=15)
NO_SHOWS_COUNT_FOR = timedelta(days=1)
HELD_BACK_SECONDS = (0, 0, 30, 120, 300, 900)  # by the number of no-shows


def waiting() -> QuerySet[Seek]:
    """The seeks that can be paired now."""
    time = timezone.now()
    return Seek.objects.filter(table=None, since__lte=time, seen_at__gt=time - PAIRED_WITHIN)


def _last_opponent(player: Player) -> int | None:
    recent = Participant.objects.filter(
        match__participants__player=player,
        match__kind__in=FROM_THE_QUEUE,
        match__ended_at__gt=timezone.now() - JUST_MET,
    )
    others = recent.exclude(player=player).order_by("-match__ended_at")
    return others.values_list("player", flat=True).first()


def _held_back(player: Player) -> timedelta:
    lately = timezone.now() - NO_SHOWS_COUNT_FOR
    no_shows = player.participations.filter(no_show=True, match__kind__in=FROM_THE_QUEUE)
    count = no_shows.filter(match__ended_at__gt=lately).count()
    return timedelta(seconds=HELD_BACK_SECONDS[min(count, len(HELD_BACK_SECONDS) - 1)])


@transaction.atomic
def seek(player: Player, rules_id: str) -> None:
    """Asking again for the same game keeps the player's place."""
    player, time = Player.objects.lock(player.pk), timezone.now()
    if player.is_bot:
        raise Refusal(TableReason.NOT_FOR_BOTS, 403)
    own = Seek.objects.filter(player=player)
    playing = timed_games.table_of(player.pk)
    if playing or own.filter(table=None, rules_id=rules_id).update(seen_at=time):
        return
    seating.check_room_for(player.pk)
    limits.spend("tables", player.pk)
    rating = player.ratings.filter(rules_id=rules_id).first()
    own.delete()
    Seek.objects.create(
        player=player,
        rules_id=rules_id,
        rating=(rating.skill if rating else SYSTEM.newcomer).value,
        last_opponent_id=_last_opponent(player),
        since=time + _held_back(player),
        seen_at=time,
    )
    notifications.lobby_changed()


@transaction.atomic
def cancel(player_id: int) -> None:
    """A seek that was paired first stays, as its match has begun."""
    Player.objects.filter(pk=player_id).locked()
    if Seek.objects.filter(player=player_id, table=None).delete()[0]:
        notifications.lobby_changed()


def open_to(own: Seek) -> QuerySet[Seek]:
    others = waiting().filter(rules_id=own.rules_id).exclude(pk=own.pk)
    return others.filter(~friends.blocked_with(own.player_id, "player"))


def _closest(own: Seek) -> Seek | None:
    time = timezone.now()
    reach = POINTS_AT_ONCE + POINTS_A_SECOND * int((time - own.since).total_seconds())
    just_met = Q(player=own.last_opponent_id or 0) | Q(last_opponent=own.player_id)
    if time - own.since >= MEET_AGAIN_AFTER:
        just_met &= Q(since__gt=time - MEET_AGAIN_AFTER)
    others = open_to(own).exclude(just_met)
    # One step up the index and one down, however long the queue.
    above = others.filter(rating__range=(own.rating, own.rating + reach)).order_by("rating", "pk")
    below = others.filter(rating__range=(own.rating - reach, own.rating - 1))
    near = filter(None, (above.first(), below.order_by("-rating", "-pk").first()))
    return min(near, key=lambda other: abs(other.rating - own.rating), default=None)


@transaction.atomic
def pair(one: Seek, other: Seek) -> bool:
    """False if either was paired or cancelled first. Each change to a seek locks its player."""
    players = Player.objects.filter(pk__in=[one.player_id, other.player_id]).locked()
    # Someone may have begun another timed game since they began to seek.
    busy = timed_games.seats_of([player.pk for player in players]).values("player")
    Seek.objects.filter(player__in=busy, table=None).delete()
    both = waiting().filter(pk__in=[one.pk, other.pk])
    if len(both.select_for_update()) < 2:  # so that `drop_stale` waits too
        return False
    rules = RULESETS[one.rules_id].short_match
    table_state = new_tables.start_between(
        players,
        Kind.RATED if all(player.may_be_rated for player in players) else Kind.QUICK,
        rules_id=rules.id,
        options=rules.options,
        target=rules.targets[0],
        bot=bots_for(rules.id)[0].id,
        clock=CLOCK,
    )
    Seek.objects.filter(pk__in=[one.pk, other.pk]).update(table=table_state.table)
    for each in (one, other):
        metrics.QUICK_MATCH.labels(rules.id).observe((timezone.now() - each.since).total_seconds())
    return True


def _try_to_pair(own: Seek) -> None:
    while waiting().filter(pk=own.pk).exists() and (other := _closest(own)):
        if pair(own, other):
            return


def missed_pairing(seek: Seek) -> Participant | None:
    """The seeker's part in a match that has just been called off, before they reached it."""
    if not seek.table_id:
        return None
    missed = Participant.objects.filter(
        player=seek.player_id,
        match__table=seek.table_id,
        match__ending=Ending.CALLED_OFF,
        match__ended_at__gt=timezone.now() - presence.TIME_TO_COME,
    ).first()
    seat = missed and seek.player.seats.filter(table=seek.table_id).first()
    return missed if seat and not presence.has_come(seat) else None


def check_in(player_id: int | None) -> Seek | None:
    """Keeps the player's seek alive, and pairs it if it can. Call it outside any transaction."""
    own = Seek.objects.filter(player=player_id or 0).select_related("table")
    if (found := own.first()) is None:
        return None
    if found.table:
        if not (missed := missed_pairing(found)) or missed.no_show:
            return found
        own.update(table=None, seen_at=timezone.now())  # The opponent called it off.
    elif timed_games.table_of(found.player_id):
        cancel(found.player_id)
    elif timezone.now() - found.seen_at > NOTE_EVERY:
        own.update(seen_at=timezone.now())
    _try_to_pair(found)
    return own.first()


def pair_waiting() -> None:
    """The longest wait first. A seek that fails is logged and passed over."""
    for own in waiting().order_by("since"):
        try:
            _try_to_pair(own)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Seek %s could not be paired", own.pk)


def _stale() -> QuerySet[Seek]:
    # A paired seek is kept a little longer, in case its player has yet to hear of the ending.
    over = Q(table__closed=True, table__changed_at__lt=timezone.now() - presence.TIME_TO_COME)
    return Seek.objects.filter(Q(table=None) | over, seen_at__lt=timezone.now() - DROPPED_AFTER)


def needs_tending() -> bool:
    return waiting().count() > 1 or _stale().exists()


def drop_stale() -> None:
    if _stale().delete()[0]:
        notifications.lobby_changed()
