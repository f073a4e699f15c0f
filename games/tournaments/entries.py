"""Joining a tournament, and withdrawing from it."""

from games.clubs.models import IN_THE_CLUB
from games.clubs.reasons import ClubReason
from games.play.reasons import TableReason
from games.players import limits
from games.players.models import Player
from games.players.refusals import Refusal
from games.tournaments import running
from games.tournaments.models import Entry, Stage, State, Tournament
from games.tournaments.reasons import TournamentReason
from games.tournaments.running import PROCEDURES


def refusal_for(tournament: Tournament, player: Player, entry: Entry | None) -> Refusal | None:
    """Why the player may not join, or come back. An unsaved player stands for a stranger."""
    procedure = PROCEDURES[tournament.format]
    ended = tournament.stage == Stage.FINISHED or tournament.cancelled
    club = tournament.club
    if ended or not procedure.takes_entries(tournament):
        return Refusal(TournamentReason.TOO_LATE)
    if not entry and tournament.stage == Stage.PLAYING and not tournament.late_entries:
        return Refusal(TournamentReason.TOO_LATE)
    if entry and entry.state == State.REMOVED:
        return Refusal(TournamentReason.WAS_REMOVED)
    if club and club.role_of(player if player.pk else None) not in IN_THE_CLUB:
        return Refusal(ClubReason.MEMBERS_ONLY)
    if player.is_bot:
        return Refusal(TableReason.NOT_FOR_BOTS)
    if tournament.rated and not player.may_be_rated:
        return Refusal(
            TournamentReason.ACCOUNTS_ONLY if player.is_guest else TournamentReason.BARRED
        )
    if tournament.week and player.is_banned:
        return Refusal(TournamentReason.BANNED)
    if tournament.entries.filter(state=State.PLAYING).count() >= procedure.MOST:
        return Refusal(TournamentReason.FULL, most=procedure.MOST)
    return None


def join(tournament: Tournament, player: Player) -> None:
    limits.spend("joins", player.pk)
    with running.changing(tournament) as tournament:
        player = Player.objects.lock(player.pk)
        entry = tournament.entries.filter(player=player).first()
        if entry and entry.state == State.PLAYING:
            return
        if refusal := refusal_for(tournament, player, entry):
            raise refusal
        tournament.entries.update_or_create(player=player, defaults={"state": State.PLAYING})


def say_browser_is_shared(tournament: Tournament, player: Player) -> None:
    """Later deals count, though another player has opened them in the same browser."""
    with running.changing(tournament) as tournament:
        if tournament.stage != Stage.FINISHED:
            tournament.entries.filter(player=player).update(shares_browser=True)


def withdraw(tournament: Tournament, player: Player) -> None:
    """A game that is going on is given up. The results so far stand."""
    limits.spend("joins", player.pk)
    with running.changing(tournament) as tournament:
        own = tournament.entries.filter(player=player, state=State.PLAYING)
        if tournament.stage == Stage.OPEN:
            own.delete()
        elif tournament.stage == Stage.PLAYING:
            own.update(state=State.WITHDRAWN)
