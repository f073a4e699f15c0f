"""Finding a tournament for a reader."""

from django.http import HttpRequest

from games.players.refusals import Refusal
from games.players.sessions import current_player
from games.tournaments.models import Tournament
from games.tournaments.reasons import TournamentReason


def tournament_for(request: HttpRequest, slug: str) -> Tournament:
    seen = Tournament.objects.seen_by(current_player(request))
    if found := seen.select_related("title", "club__title").filter(slug=slug).first():
        return found
    raise Refusal(TournamentReason.NO_SUCH_TOURNAMENT, 404)
