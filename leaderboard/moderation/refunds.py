"""Which changes of rating a refund cancels."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games.play.models import Participant
from games.players.models import Player
from games.ratings.models import RatingChange
from leaderboard.models import Ruling

REACH = timedelta(days=90)


def in_force(changes: Iterable[RatingChange]) -> dict[int, RatingChange]:
    """By id, the changes whose points stand: each itself, or the correction that restored it."""
    found: dict[int, RatingChange] = {}
    latest, stands = {change.pk: change for change in changes}, True
    while latest:
        corrections = RatingChange.objects.filter(corrects__in=latest.values())
        later = {each.corrects_id: each for each in corrections}
        if stands:
            found |= {first: each for first, each in latest.items() if each.pk not in later}
        latest = {first: later[each.pk] for first, each in latest.items() if each.pk in later}
        stands = not stands
    return found


def owed(player: Player) -> list[RatingChange]:
    """What those below the player lost in a match, and what the player gained in it."""
    own = player.rating_changes.filter(at__gt=timezone.now() - REACH, match__isnull=False)
    place = Participant.objects.filter(match=OuterRef(OuterRef("match")), player=player)
    below = Participant.objects.filter(
        match=OuterRef("match"), number=OuterRef("seat"), place__gt=place.values("place")
    )
    losses = RatingChange.objects.filter(
        Exists(below), match__in=own.values("match"), mu__lt=F("mu_before")
    )
    gains = own.filter(match__in=losses.values("match"), mu__gt=F("mu_before"))
    return list(in_force([*losses.exclude(player=None), *gains]).values())


def by_game(changes: Iterable[RatingChange]) -> dict[str, int]:
    moved: dict[str, float] = defaultdict(float)
    for change in changes:
        moved[change.rules_id] += change.mu - change.mu_before
    return {game: round(points) for game, points in moved.items()}


def standing_corrections(ruling: Ruling) -> list[RatingChange]:
    """Those that a log entry made, and that nothing has cancelled since."""
    made = RatingChange.objects.filter(pk__in=ruling.values.get("corrections", ()))
    return list(made.filter(correction=None).exclude(player=None).order_by("pk"))


def victims_entries(ruling: Ruling) -> list[Ruling]:
    return list(Ruling.objects.filter(pk__in=ruling.values.get("victims", ())).order_by("pk"))
