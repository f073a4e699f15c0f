"""A token's own player and their history."""

from functools import partial
from typing import Any

from django.utils import timezone
from ninja import Router

from games.api.models import Scope
from games.api.v1 import paging, schemas
from games.api.v1.access import PersonalToken, SignedRequest
from games.api.v1.public import profile_of
from games.api.v1.schemas import Page, or_problem
from games.play.models import Hand, Participant
from games.play.names import names_in
from games.play.visibility import Reader

router = Router(auth=PersonalToken(Scope.READ), tags=["Your history (scope: read)"])


@router.get("", response=or_problem(schemas.Profile))
def me(request: SignedRequest) -> dict[str, Any]:
    """Your own profile."""
    return profile_of(request.auth, Reader(request.auth.pk))


def _played(reader: Reader, own: Participant) -> schemas.PlayedMatch:
    match = own.match
    assert match.started_at
    return schemas.PlayedMatch(
        id=match.pk,
        kind=match.kind,
        rules=match.rules_id,
        seat=own.number,
        names=names_in(match, reader),
        sides=[list(side) for side in match.rules.sides(match.size)],
        totals=match.totals,
        place=own.place,
        ending=match.ending,
        started_at=match.started_at,
    )


@router.get("/matches", response=or_problem(Page[schemas.PlayedMatch]))
def own_matches(request: SignedRequest, before: schemas.Id | None = None) -> paging.Page:
    """Your matches, the latest first."""
    seats = request.auth.participations.select_related("match__table")
    seats = seats.prefetch_related("match__participants__player")
    return paging.latest_first(request, seats, before, partial(_played, Reader(request.auth.pk)))


@router.get("/hands", response=or_problem(Page[schemas.Record]))
def own_hands(request: SignedRequest, before: schemas.Id | None = None) -> paging.Page:
    """Your hands' records, the latest first, but for deals that others can still play."""
    hands = Hand.objects.dealt_to(request.auth).exclude(secret_until__gt=timezone.now())
    return paging.records(request, hands, before, Reader(request.auth.pk))


@router.get("/daily", response=or_problem(Page[schemas.OwnDay]))
def own_dailies(request: SignedRequest, month: schemas.Month | None = None) -> paging.Page:
    """Your Daily results, a month to a page."""
    return paging.dailies(request, month, request.auth)
