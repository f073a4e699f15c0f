"""A player's public page, to which each app gives a section."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily.player_data import DailyRecord, daily_record
from games.players import friends
from games.players.models import Player
from games.players.sessions import current_player
from games.study.progress import Progress, progress_of
from games.tables.presenters.profile import PlayRecord, play_record
from games.tables.presenters.ratings import Strength, strength_of
from games.tables.readers import reader_of
from games.tournaments.models import Entry
from games.tournaments.player_data import places_of
from leaderboard.models import Score
from leaderboard.player_data import best_hands, hidden_hands


@dataclass(frozen=True)
class Profile:
    record: PlayRecord
    best: list[Score]
    daily: DailyRecord
    strength: Strength
    progress: Progress
    places: list[Entry]  # in tournaments
    relation: str  # the reader's, for this player


@require_safe
@never_cache
def profile(request: HttpRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(Player, pk=pk)
    own = player == current_player(request)
    if player.private and not own and not request.user.has_perm("players.view_player"):
        raise Http404
    reader = reader_of(request)
    record = play_record(player, reader, hidden=hidden_hands(player))
    progress = progress_of(player, reader.player_id)
    relation = friends.relation_to(current_player(request), player)
    sections = best_hands(player), daily_record(player), strength_of(player), progress
    data = Profile(record, *sections, places_of(player, current_player(request)), relation)
    return render(request, "players/profile.html", {"player": player, "own": own, "data": data})
