"""Who is waiting for a quick match, and how many people are playing."""

from collections import Counter
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from games.play import seating
from games.play.models import Presence, Seat
from games.play.presence import GONE_AFTER
from games.players import friends
from games.players.identity import identity_of
from games.ratings import queue
from games.ratings.models import Seek
from games.ratings.skill import SYSTEM, Skill
from games.rules.rulesets import RULESETS

LISTED = 20


@dataclass(frozen=True)
class Crowd:
    playing: int  # people at a live table whose match is under way
    waiting: int


def crowd(reader: int | None) -> Crowd:
    """Of people other than the reader."""
    under_way = seating.open_live_tables().filter(
        matches__ending="", matches__started_at__isnull=False
    )
    here = Seat.objects.filter(
        table__in=under_way,
        away=False,
        presence=Presence.CONNECTED,
        seen_at__gt=timezone.now() - GONE_AFTER,
    )
    people = here.exclude(player=None).exclude(player=reader or 0).values("player").distinct()
    return Crowd(people.count(), queue.waiting().exclude(player=reader or 0).count())


@dataclass(frozen=True)
class OpenSeek:
    id: int
    rules_id: str
    game: str
    name: str
    skill: Skill | None  # of one who plays rated
    own: bool


def _skill(seek: Seek) -> Skill:
    own = (each.skill for each in seek.player.ratings.all() if each.rules_id == seek.rules_id)
    return next(own, SYSTEM.newcomer)


def open_seeks(reader: int | None) -> list[OpenSeek]:
    seeks = queue.waiting().filter(~friends.blocked_with(reader, "player"))
    seeks = seeks.select_related("player").prefetch_related("player__ratings")
    return [
        OpenSeek(
            seek.pk,
            seek.rules_id,
            _(RULESETS[seek.rules_id].name),
            identity_of(seek.player).name,
            _skill(seek) if seek.player.may_be_rated and not seek.player.private else None,
            own=seek.player_id == reader,
        )
        for seek in seeks.order_by("since")[:LISTED]
    ]


@dataclass(frozen=True)
class GameQueue:
    id: str
    name: str
    waiting: int


def queues_for(reader: int | None) -> list[GameQueue]:
    """Each game, with how many wait there whom the reader could meet."""
    others = queue.waiting().exclude(player=reader or 0)
    others = others.filter(~friends.blocked_with(reader, "player"))
    counts = Counter(others.values_list("rules_id", flat=True))
    return [GameQueue(key, _(rules.name), counts[key]) for key, rules in RULESETS.items()]
