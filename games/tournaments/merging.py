"""Carrying a guest's tournaments over to the account that they sign in to."""

from collections import defaultdict

from games.players.models import Player
from games.tournaments import duplicate, running
from games.tournaments.models import Entry, Game, Stage, State
from games.tournaments.player_data import withdraw_everywhere


def lock_tournaments_of(guest: Player) -> None:
    """Call it before locking any player, as that is the order everywhere."""
    unfinished = guest.entries.exclude(tournament__stage=Stage.FINISHED).order_by("tournament_id")
    for pk in unfinished.values_list("tournament", flat=True):
        running.lock(pk)


def _precedence(game: Game) -> tuple[bool, bool, float]:
    """A deal counts as it was first finished. Failing that, one that was begun is carried on."""
    ended_at = game.match and game.match.ended_at
    over = ended_at.timestamp() if ended_at else 0 if game.outcome else float("inf")
    return over == float("inf"), not duplicate.is_begun(game), over


def _keep_one_game_a_deal(guests: Entry, accounts: Entry) -> None:
    by_deal = defaultdict(list)
    for game in Game.objects.filter(entry__in=[guests, accounts]).select_related("match__table"):
        by_deal[game.round].append(game)
    for games in by_deal.values():
        for spare in sorted(games, key=_precedence)[1:]:
            if spare.match and spare.match.ending:
                spare.delete()  # Its hand stays in the player's history.
            else:
                duplicate.take_back(spare)
    # Each entry may have had a deal in hand. The earlier is over, and is settled before the move.
    going = Game.objects.filter(entry__in=[guests, accounts], outcome="").order_by("-round")
    duplicate.settle(accounts.tournament, list(going[1:]))


def _join_entries(guests: Entry, accounts: Entry) -> None:
    tournament, states = accounts.tournament, {guests.state, accounts.state}
    if not tournament.is_swiss:
        _keep_one_game_a_deal(guests, accounts)
    elif guests.games.exists() and accounts.games.exists():
        return  # Each has met other players, whose results must stand.
    kept, spare = (guests, accounts) if guests.games.exists() else (accounts, guests)
    spare.games.update(entry=kept)
    tournament.log.filter(entry=spare).update(entry=kept)
    spare.delete()
    Entry.objects.filter(pk=kept.pk).update(
        player=accounts.player_id,
        state=next(
            each for each in (State.REMOVED, State.PLAYING, State.WITHDRAWN) if each in states
        ),
        shares_browser=guests.shares_browser or accounts.shares_browser,
        played=kept.games.exclude(outcome="").count(),
    )
    tournament.change()


def merge(guest: Player, account: Player) -> None:
    """Where a tournament that both entered has finished, its places stay as they are."""
    for own in account.entries.filter(tournament__entries__player=guest).select_related(
        "tournament"
    ):
        if own.tournament.stage != Stage.FINISHED:
            _join_entries(guest.entries.get(tournament=own.tournament), own)
    guest.entries.exclude(tournament__entries__player=account).update(player=account)
    if account.is_bot:
        withdraw_everywhere(account)
