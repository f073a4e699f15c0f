"""Moving tournaments on, a step at a time.

Each step is a transaction that finds its work in the rows, so after a crash the next one carries
on, and none is done twice. Locks are taken in this order: tournament, players, table.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Protocol

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.clubs.models import Role
from games.play import endings, seating, services
from games.play.locks import lock_until_commit
from games.play.models import Closing, Ending
from games.tournaments import duplicate, swiss
from games.tournaments import message_kinds as kinds
from games.tournaments.models import Act, Format, Game, Stage, State, Tournament

WAITS_FOR_PLAYERS = timedelta(hours=1)  # past its time, if too few have come


class Procedure(Protocol):
    """A format's module."""

    FEWEST: int
    MOST: int

    def start(self, tournament: Tournament) -> None: ...
    def takes_entries(self, tournament: Tournament) -> bool: ...
    def go_on(self, tournament: Tournament) -> bool: ...
    def next_to_seat(self, tournament: Tournament) -> Game | None: ...
    def seat(self, tournament: Tournament, game: Game) -> None: ...
    def settle(self, tournament: Tournament, games: Sequence[Game]) -> None: ...
    def finish(self, tournament: Tournament) -> None: ...


PROCEDURES: dict[str, Procedure] = {Format.SWISS: swiss, Format.DUPLICATE: duplicate}

_OUT = (State.WITHDRAWN, State.REMOVED)
_GONE = Q(entry__state__in=_OUT)
_OVER = Q(match__ended_at__isnull=False) | Q(match=None) & (_GONE | Q(opponent__state__in=_OUT))


def lock(pk: int, *, wait: bool = True) -> Tournament | None:
    if not lock_until_commit(f"tournament {pk}", wait=wait):
        return None
    return Tournament.objects.filter(pk=pk).first()


@contextmanager
def changing(tournament: Tournament) -> Iterator[Tournament]:
    """The tournament afresh, held until the commit. Then whatever follows is done."""
    with transaction.atomic():
        if not (fresh := lock(tournament.pk)):
            raise Tournament.DoesNotExist
        yield fresh
        fresh.change()
    advance(tournament.pk)


def has_enough_players(tournament: Tournament) -> bool:
    playing = tournament.entries.filter(state=State.PLAYING)
    return playing.count() >= PROCEDURES[tournament.format].FEWEST


def start(tournament: Tournament) -> None:
    tournament.change(stage=Stage.PLAYING)
    PROCEDURES[tournament.format].start(tournament)
    if not tournament.is_swiss:
        kinds.tell(tournament, kinds.STARTED)


def _start_if_due(tournament: Tournament) -> None:
    if not tournament.starts_at or tournament.starts_at > timezone.now():
        return
    if has_enough_players(tournament):
        start(tournament)
    elif timezone.now() - tournament.starts_at > WAITS_FOR_PLAYERS:
        tournament.log.create(act=Act.TOO_FEW)
        tournament.change(cancelled=True)


def _was_removed(tournament: Tournament, game: Game) -> bool:
    from_club = tournament.club and tournament.club.role_of(game.entry.player) == Role.REMOVED
    return game.entry.state == State.REMOVED or bool(from_club)


def _stop_table(tournament: Tournament, game: Game) -> None:
    assert game.match
    with services.changing(game.match.table.slug) as table_state:
        if not table_state.match.ending:
            endings.close_table(
                table_state, Closing.CANCELLED if tournament.cancelled else Closing.TIME_UP
            )


def _take_from_table(tournament: Tournament, game: Game) -> None:
    assert game.match
    removed = _was_removed(tournament, game)
    with services.changing(game.match.table.slug) as table_state:
        if not tournament.is_swiss and removed:
            endings.close_table(table_state, Closing.REMOVED)
        seating.leave(
            table_state, table_state.seats[game.seat], Ending.REMOVED if removed else Ending.LEFT
        )
        if not table_state.match.ending:
            endings.close_table(table_state)


def _unbegun_deal_of_a_leaver(tournament: Tournament, going: QuerySet[Game]) -> Game | None:
    """A duplicate's next deal is set out before its player asks for it, so it cannot be lost."""
    withdrawn = () if tournament.is_swiss else going.filter(entry__state=State.WITHDRAWN)
    return next((game for game in withdrawn if not duplicate.is_begun(game)), None)


def _finish(tournament: Tournament) -> None:
    tournament.change(stage=Stage.FINISHED, finished_at=timezone.now(), paused_at=None)
    PROCEDURES[tournament.format].finish(tournament)
    kinds.tell(tournament, kinds.CANCELLED if tournament.cancelled else kinds.FINISHED)


def _step(tournament: Tournament) -> None:
    procedure, stopping = PROCEDURES[tournament.format], tournament.must_stop
    going = tournament.games.filter(outcome="").select_related("entry", "match__table")
    if tournament.stage == Stage.OPEN and not stopping:
        _start_if_due(tournament)
    elif game := _unbegun_deal_of_a_leaver(tournament, going):
        duplicate.take_back(game)
        tournament.change()
    elif game := going.filter(Q() if stopping else _GONE, match__ending="").first():
        (_stop_table if stopping else _take_from_table)(tournament, game)
        tournament.change()
    elif over := list(going if stopping else going.filter(_OVER)):
        procedure.settle(tournament, over)
        tournament.change()
    elif game := procedure.next_to_seat(tournament):
        procedure.seat(tournament, game)
        tournament.change()
    elif stopping or not procedure.go_on(tournament):
        _finish(tournament)


def advance(pk: int, *, wait: bool = True) -> None:
    """Until there is nothing to do. Without `wait`, it leaves the work to whoever is at it."""
    while True:
        with transaction.atomic():
            tournament = lock(pk, wait=wait)
            if not tournament or tournament.stage == Stage.FINISHED:
                return
            _step(tournament)
            unchanged = Tournament.objects.filter(pk=pk, version=tournament.version)
            if unchanged.update(tended_version=tournament.version):
                return


def due() -> QuerySet[Tournament]:
    time = timezone.now()
    to_settle_or_seat = Game.objects.filter(
        Q(match__ended_at__isnull=False) | Q(match=None), tournament=OuterRef("pk"), outcome=""
    )
    return Tournament.objects.exclude(stage=Stage.FINISHED).filter(
        Q(version__gt=F("tended_version"))
        | Q(stage=Stage.OPEN, starts_at__lte=time)
        | Q(closes_at__lte=time, paused_at=None)
        | Exists(to_settle_or_seat)
    )
