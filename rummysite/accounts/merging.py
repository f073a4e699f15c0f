"""A guest who signs in hands all that it has to the account."""

from django.db import transaction

from games.chat import player_data as chat
from games.clubs import player_data as clubs
from games.daily import player_data as daily
from games.inbox import player_data as inbox
from games.play import player_data as play
from games.players import friends
from games.players.models import Player
from games.ratings import player_data as ratings
from games.study import player_data as study
from games.tournaments import merging as tournaments
from leaderboard import player_data as boards
from leaderboard import standings


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    tournaments.lock_tournaments_of(guest)
    both = Player.objects.filter(pk__in=[guest.pk, account.pk]).locked()
    fresh = {player.pk: player for player in both}
    if len(fresh) < 2 or not fresh[guest.pk].is_guest:  # another request had the lock first
        return
    guest, account = fresh[guest.pk], fresh[account.pk]
    play.merge(guest, account)
    boards.merge(guest, account)
    daily.merge(guest, account)
    ratings.merge(guest, account)
    study.merge(guest, account)
    tournaments.merge(guest, account)
    clubs.merge(guest, account)
    chat.merge(guest, account)
    inbox.merge(guest, account)
    friends.merge(guest, account)
    bans = [player.banned_until for player in both if player.banned_until]
    account.banned_until = max(bans, default=None)
    account.language = guest.language or account.language
    account.private |= guest.private
    account.joined_at = min(account.joined_at, guest.joined_at)
    account.games_met = sorted({*account.games_met, *guest.games_met})
    guest.delete()
    account.save()
    standings.rebuild(account)
