"""The tournament that a club holds each week at its regular time."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.clubs.models import Club, Role
from games.tables.forms import variant_of
from games.tournaments.forms import USUAL_TOURNAMENT
from games.tournaments.models import Stage, Tournament
from leaderboard.models import Title

CLOCK = 120  # seconds; the longest that a Swiss has
WINDOW = timedelta(days=3)  # of a duplicate


def _to_come() -> QuerySet[Tournament]:
    return Tournament.objects.filter(
        is_regular=True, stage=Stage.OPEN, cancelled=False, starts_at__gt=timezone.now()
    )


def due() -> list[int]:
    """The clubs that lack next week's, or whose time or kind of meeting has changed."""
    fits = Q(starts_at=F("club__next_meeting"), format=F("club__weekly"))
    # One that an organiser has cancelled stays cancelled.
    made = Tournament.objects.filter(fits, is_regular=True, club=OuterRef("pk"))
    lacking = Club.objects.filter(~Exists(made), next_meeting__gt=timezone.now()).exclude(weekly="")
    outdated = _to_come().exclude(pk__in=_to_come().filter(fits))
    return [*lacking.values_list("pk", flat=True), *outdated.values_list("club", flat=True)]


@transaction.atomic
def tend(key: int) -> None:
    club = Club.objects.get(pk=key)
    own = club.tournaments.filter(is_regular=True)
    wanted = own.filter(starts_at=club.next_meeting, format=club.weekly)
    outdated = _to_come().filter(club=club).exclude(pk__in=wanted)
    outdated.update(cancelled=True, version=F("version") + 1)
    if not (club.weekly and club.next_meeting) or wanted.exists():
        return
    owner, rules = club.memberships.get(role=Role.OWNER).player, variant_of(club.usual_table)
    own.create(
        club=club,
        is_regular=True,
        title=Title.objects.create(name="", author=owner),
        organiser=owner,
        format=club.weekly,
        starts_at=club.next_meeting,
        rules_id=rules.id,
        options=rules.house_options,
        rounds=USUAL_TOURNAMENT["rounds"],
        rounds_asked=USUAL_TOURNAMENT["rounds"],
        hands=USUAL_TOURNAMENT["hands"],
        clock=CLOCK,
        bot=club.usual_table["opponent"],
        window=WINDOW,
    )
