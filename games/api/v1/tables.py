"""Playing. Every action goes through the services that the pages use."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from ninja import Router, Status

from games.api.models import Scope
from games.api.problems import Denied
from games.api.v1 import schemas
from games.api.v1.access import PersonalToken, SignedRequest
from games.api.v1.paging import PAGE_SIZE
from games.api.v1.schemas import or_problem
from games.bots.roster import bots_for
from games.play import challenges, matches, new_tables, seating, services, shuffles, turns
from games.play.models import Match, Seat
from games.play.names import identity_at, names_at
from games.play.policies import BY_PROGRAM, Kind
from games.play.reasons import TableReason
from games.play.records import stored_result
from games.play.table_state import Stage, TableState
from games.play.visibility import visible_to
from games.players import limits
from games.players.models import Player
from games.players.refusals import Refusal
from games.rules.deals import sha256
from games.rules.rulesets import RULESETS
from games.rules.view_json import view_as_json

router = Router(auth=PersonalToken(Scope.PLAY), tags=["Play (scope: play)"])

# Leaving loses, so without a limit a program could set every bad match aside.
MOST_UNDER_WAY = 5
_MEETING_PEOPLE = [Kind.FRIENDS]


def _within_reach(player: Player) -> QuerySet[Match]:
    """A person's token moves at no table where people could take it for the person."""
    kinds = BY_PROGRAM + _MEETING_PEOPLE * player.is_bot
    own = Match.objects.filter(current=True, table__seats__player=player, kind__in=kinds)
    return own.filter(visible_to(player.pk, "table"))


def _check_reach(player: Player, slug: str) -> None:
    if not _within_reach(player).filter(table__slug=slug).exists():
        if player.seats.filter(visible_to(player.pk, "table"), table__slug=slug).exists():
            raise Refusal(Denied.PLAYED_ON_THE_SITE, 403)
        raise Http404


def _asks(table_state: TableState, seat: Seat) -> str:
    if table_state.stage in (Stage.FINISHED, Stage.CLOSED) or seat.away:
        return "nothing"
    if table_state.in_play:
        return "move" if table_state.mover is seat else "wait"
    return "next" if table_state.stage is Stage.PLAYING and not seat.ready else "wait"


def _shown(table_state: TableState, player: Player) -> dict[str, Any]:
    if not (seat := table_state.seat_of(player.pk)):
        raise Http404
    match, dealt = table_state.match, table_state.match.started_at is not None
    shuffle = table_state.hand.shuffle if dealt else None
    return {
        "id": table_state.table.slug,
        "version": table_state.table.version,
        "stage": table_state.stage,
        "asks": _asks(table_state, seat),
        "rules": match.rules_id,
        "seat": seat.number,
        "names": [identity_at(each, match, insider=True).name for each in table_state.seats],
        "sides": match.rules.sides(match.size),
        "totals": match.totals,
        "deadline": match.deadline,
        "hand_id": table_state.hand.slug if dealt else None,
        "has_your_cut": bool(shuffle and shuffle["promises"][seat.number]),
        "promise": sha256(table_state.table.secret),
        "view": view_as_json(table_state.view(seat.number)) if dealt else None,
        "result": stored_result(table_state.hand)
        if dealt and table_state.hand.finished_at
        else None,
        "winner": match.winner,
    }


def _done(acted: services.ActionResult) -> TableState:
    if acted.refusal:
        raise acted.refusal
    return acted.table_state


def _act(request: SignedRequest, slug: str, action: services.Action) -> TableState:
    limits.spend("moves", request.auth.pk)
    _check_reach(request.auth, slug)
    return _done(services.act(slug, request.auth.pk, action))


def _one_of(name: str, asked: object, offered: Sequence[object]) -> object:
    if asked is not None and asked not in offered:
        raise Refusal(Denied.NOT_ON_OFFER, 422, name=name, values=", ".join(map(str, offered)))
    return offered[0 if asked is None else offered.index(asked)]


@router.post("/promises", response=or_problem(schemas.Promise))
def new_promise(request: SignedRequest) -> dict[str, str]:
    """The site's promise for the first hand of a match that you have yet to start."""
    return shuffles.new_promise()._asdict()


@router.post("/tables", response=or_problem(schemas.Table, 201))
def start_match(request: SignedRequest, asked: schemas.NewMatch) -> Status[dict[str, Any]]:
    """Starts a match against our bots."""
    player, rules = request.auth, RULESETS[asked.rules].with_options(asked.options)
    terms: dict[str, Any] = {
        "rules_id": rules.id,
        "options": rules.options,
        "size": _one_of("players", asked.players, rules.table_sizes),
        "target": _one_of("target", asked.target, rules.targets),
        "bot": _one_of("opponent", asked.opponent, [bot.id for bot in bots_for(rules.id)]),
        "cut": shuffles.Cut(asked.token, shuffles.checked(asked.cut)),
        "press": asked.model_dump_json() if asked.request_id else "",
    }
    with transaction.atomic():  # which a refusal rolls back
        table_state = new_tables.start_match(player, Kind.API, **terms)
        if _within_reach(player).filter(kind=Kind.API, ending="").count() > MOST_UNDER_WAY:
            raise Refusal(Denied.TOO_MANY_MATCHES, most=MOST_UNDER_WAY)
    return Status(201, _shown(table_state, player))


@router.get("/tables", response=or_problem(list[str]))
def own_tables(request: SignedRequest) -> list[str]:
    """The ids of your tables that have a match under way, or about to be."""
    under_way = _within_reach(request.auth).filter(ending="").order_by("pk")
    return list(under_way.values_list("table__slug", flat=True))


@router.get("/tables/{slug:id}", response=or_problem(schemas.Table))
def look(request: SignedRequest, id: str) -> dict[str, Any]:
    """A table, from your seat. While it asks you to wait, ask again."""
    _check_reach(request.auth, id)
    return _shown(services.look(id, request.auth.pk), request.auth)


@router.post("/tables/{slug:id}/move", response=or_problem(schemas.Table))
def move(request: SignedRequest, id: str, sent: schemas.Move) -> dict[str, Any]:
    """Makes a move. Sent twice, it is refused the second time."""
    table_state = _act(
        request,
        id,
        lambda table_state, seat: turns.move(table_state, seat, sent.version, sent.move),
    )
    return _shown(table_state, request.auth)


@router.post("/tables/{slug:id}/next", response=or_problem(schemas.Table))
def next_hand(request: SignedRequest, id: str, sent: schemas.NextHand) -> dict[str, Any]:
    """Asks for the next hand; or, after a match against a person, for a rematch."""

    def get_ready(table_state: TableState, seat: Seat) -> None:
        if table_state.stage is Stage.FINISHED and table_state.match.policy.by_program:
            raise Refusal(TableReason.MATCH_OVER)
        matches.get_ready(table_state, seat, sent.version, shuffles.checked(sent.cut))

    return _shown(_act(request, id, get_ready), request.auth)


@router.post("/tables/{slug:id}/leave", response=or_problem(None, 204))
def leave(request: SignedRequest, id: str) -> Status[None]:
    """Leaves a table. A match against our bots that is still under way is lost."""
    _act(request, id, seating.dismiss)
    return Status(204, None)


def _bot(request: SignedRequest) -> Player:
    if not request.auth.is_bot:
        raise Refusal(Denied.BOTS_ONLY, 403)
    return request.auth


@router.get("/challenges", response=or_problem(list[schemas.Challenge]))
def waiting_challenges(request: SignedRequest) -> list[dict[str, Any]]:
    """The latest challenges that wait for a bot account. Asking shows the bot as here."""
    bot = _bot(request)
    bot.note_here()
    tables = challenges.waiting_for(bot.pk)[:PAGE_SIZE]
    found = Match.objects.filter(current=True, table__in=tables.values("pk"), kind=Kind.FRIENDS)
    return [
        {
            "id": match.table.slug,
            "challenger": ", ".join(names_at(match, insider=False)),
            "rules": match.rules_id,
            "options": match.options,
            "target": match.target,
            "clock": match.clock,
            "promise": sha256(match.table.secret),
        }
        for match in found.prefetch_related("table__seats__player").order_by("-pk")
    ]


@router.post("/challenges/{slug:id}/accept", response=or_problem(schemas.Table))
def accept(request: SignedRequest, id: str, sent: schemas.Cut | None = None) -> dict[str, Any]:
    """Takes up a challenge; or takes back a seat that was lost on the clock."""
    bot = _bot(request)
    limits.spend("moves", bot.pk)
    if not challenges.waiting_for(bot.pk).filter(slug=id).exists():
        _check_reach(bot, id)
    return _shown(_done(services.sit(id, bot, shuffles.checked(sent.cut if sent else ""))), bot)


@router.post("/challenges/{slug:id}/decline", response=or_problem(None, 204))
def decline(request: SignedRequest, id: str) -> Status[None]:
    """Turns a challenge down."""
    _done(services.decline(id, _bot(request).pk))
    return Status(204, None)
