"""What anyone may read, with no token."""

from datetime import date
from typing import Annotated, Any

from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404
from django.utils import timezone
from ninja import Field, Query, Router, Schema

from games.api.v1 import paging, schemas
from games.api.v1.schemas import AS_TYPED, Page, or_problem
from games.daily.player_data import daily_record
from games.play.models import Hand, Participant
from games.play.policies import ON_PROFILE
from games.play.records import record_json
from games.play.visibility import Reader, visible_to
from games.players.models import Player
from games.tables.presenters.profile import play_record
from games.tables.views.replays import hand_open_to
from leaderboard import ranking, rating_board
from leaderboard.forms import LAST_PAGE, BoardForm
from leaderboard.player_data import hidden_hands

router = Router(tags=["Public"])


class BoardQuery(Schema):
    """Whatever is left out, or is not in the game, takes the game's usual value."""

    rules: Annotated[schemas.Game, AS_TYPED] | None = None
    players: int | None = None
    opponent: Annotated[schemas.Opponent, AS_TYPED] | None = None
    period: Annotated[schemas.Period, AS_TYPED] | None = None
    day: date | None = None
    page: int = Field(1, ge=1, le=LAST_PAGE)


def profile_of(player: Player, reader: Reader) -> dict[str, Any]:
    record = play_record(player, reader, hidden=hidden_hands(player))
    daily = daily_record(player)
    ratings = [
        schemas.Rating(
            rules=each.rules_id,
            rating=each.skill.value,
            provisional=each.skill.provisional,
            matches=each.matches,
        )
        for each in player.ratings.order_by("rules_id")
    ]
    return schemas.Who.from_orm(player).dict() | {
        "joined_on": player.joined_at.date(),
        "games": record.games,
        "ratings": ratings,
        "dailies_played": daily.played,
        "dailies_won": daily.wins,
    }


@router.get("/boards/{kind}", response=or_problem(Page[schemas.Standing]))
def board(request: HttpRequest, kind: schemas.BoardKind, query: Query[BoardQuery]) -> paging.Page:
    """A leaderboard: hand, matches, rating, daily, streak or bots."""
    asked = QueryDict(mutable=True)
    asked.update({"board": kind} | {name: str(value or "") for name, value in query})
    rating_board.drop_lapsed()
    page = ranking.page(BoardForm.of(asked).choice().board.key, query.page, None)
    following = paging.same_address(request, page=page.number + 1) if page.has_next else None
    return {"items": page.rows if page.number == query.page else [], "next": following}


@router.get("/players/{id}", response=or_problem(schemas.Profile))
def profile(request: HttpRequest, id: schemas.Id) -> dict[str, Any]:
    """A public player's profile."""
    return profile_of(get_object_or_404(Player, pk=id, private=False), Reader())


@router.get("/daily", response=or_problem(Page[schemas.Day]))
def daily_history(request: HttpRequest, month: schemas.Month | None = None) -> paging.Page:
    """The Daily's history, a month to a page, the latest day first."""
    return paging.dailies(request, month, None)


@router.get("/hands", response=or_problem(Page[schemas.Record]))
def open_hands(
    request: HttpRequest,
    player: schemas.Id | None = None,
    rules: Annotated[schemas.Game, AS_TYPED] | None = None,
    before: schemas.Id | None = None,
) -> paging.Page:
    """The records that public profiles link to, the latest first."""
    seats = Participant.objects.filter(player__private=False)
    hands = Hand.objects.filter(
        visible_to(None, "match__table"),
        Q(match__table__live=False) | Q(match__table__public=True) | Q(shared=True),
        Q(match__in=seats.filter(player=player).values("match"))
        if player
        else Exists(seats.filter(match=OuterRef("match"))),
        Q(match__rules_id=rules) if rules else Q(),
        finished_at__isnull=False,
        kind__in=ON_PROFILE,
    )
    hands = hands.exclude(secret_until__gt=timezone.now()).exclude(score__hidden=True)
    return paging.records(request, hands, before, Reader())


@router.get("/hands/{slug:id}", response=or_problem(schemas.Record))
def open_hand(request: HttpRequest, id: str) -> dict[str, Any]:
    """The record of a finished hand that anyone may replay."""
    return record_json(hand_open_to(id, Reader())[0], Reader())
