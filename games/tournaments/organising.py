"""What an organiser does. Each act goes on the tournament's log, once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.clubs import titles
from games.clubs.models import ORGANISERS, Club
from games.clubs.reasons import ClubReason
from games.players.models import Player
from games.players.refusals import Refusal
from games.tournaments import duplicate, running, standings
from games.tournaments import message_kinds as kinds
from games.tournaments.models import Act, Stage, State, Tournament
from games.tournaments.reasons import TournamentReason


@transaction.atomic
def create(
    player: Player, club: Club | None, name: str, description: str, press: str, **terms: Any
) -> Tournament:
    if club and club.role_of(player) not in ORGANISERS:
        raise Refusal(ClubReason.ORGANISER_ONLY, 403)
    terms |= {"organiser": player, "club": club, "rounds_asked": terms["rounds"]}
    return titles.create_once(Tournament, player, name, description, press, **terms)[0]


def may_organise(tournament: Tournament, player: Player | None) -> bool:
    """A club's tournament belongs to whoever organises in the club now."""
    if tournament.club:
        return tournament.club.role_of(player) in ORGANISERS
    return player is not None and tournament.organiser_id == player.pk


@contextmanager
def _organising(tournament: Tournament, player: Player) -> Iterator[Tournament]:
    with running.changing(tournament) as tournament:
        if not may_organise(tournament, Player.objects.lock(player.pk)):
            raise Refusal(ClubReason.ORGANISER_ONLY, 403)
        if tournament.stage == Stage.FINISHED or tournament.must_stop:
            raise Refusal(TournamentReason.OVER)
        yield tournament


def retitle(tournament: Tournament, player: Player, name: str, description: str) -> None:
    """A finished tournament can be renamed too."""
    with running.changing(tournament) as tournament:
        old = tournament.title
        if not old or not may_organise(tournament, Player.objects.lock(player.pk)):
            raise Refusal(ClubReason.ORGANISER_ONLY, 403)
        if (name, description) != (old.name, old.description):
            tournament.change(title=titles.new_title(player, name, description))


def start(tournament: Tournament, player: Player) -> None:
    with _organising(tournament, player) as tournament:
        if tournament.stage != Stage.OPEN:
            return
        if not running.has_enough_players(tournament):
            raise Refusal(
                TournamentReason.TOO_FEW, fewest=running.PROCEDURES[tournament.format].FEWEST
            )
        running.start(tournament)
        tournament.log.create(act=Act.STARTED, by=player)


def pause(tournament: Tournament, player: Player) -> None:
    """Games that are going on are played out, and no others begin. A window stands still."""
    with _organising(tournament, player) as tournament:
        if tournament.stage == Stage.OPEN:
            raise Refusal(TournamentReason.NOT_STARTED)
        if not tournament.paused_at:
            tournament.change(paused_at=timezone.now())
            duplicate.keep_secret(tournament)
            tournament.log.create(act=Act.PAUSED, by=player)


def resume(tournament: Tournament, player: Player) -> None:
    with _organising(tournament, player) as tournament:
        if tournament.paused_at:
            closes_at, paused_for = tournament.closes_at, timezone.now() - tournament.paused_at
            tournament.change(paused_at=None, closes_at=closes_at and closes_at + paused_for)
            duplicate.keep_secret(tournament)
            tournament.log.create(act=Act.RESUMED, by=player)


def cancel(tournament: Tournament, player: Player) -> None:
    with _organising(tournament, player) as tournament:
        tournament.change(cancelled=True)
        tournament.log.create(act=Act.CANCELLED, by=player)


def remove(tournament: Tournament, player: Player, entry_id: int | None) -> None:
    with _organising(tournament, player) as tournament:
        entry = tournament.entries.filter(pk=entry_id or 0).exclude(state=State.REMOVED)
        if entry.update(state=State.REMOVED):
            tournament.log.create(act=Act.REMOVED, by=player, entry_id=entry_id)
            kinds.tell(
                tournament, kinds.REMOVED, [tournament.entries.get(pk=entry_id or 0).player_id]
            )
            if tournament.is_swiss:
                standings.rank(tournament)
