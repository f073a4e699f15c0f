from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.players.sessions import current_player, player_id
from leaderboard import rating_board, standings, tabs
from leaderboard.forms import BoardForm, Choice
from leaderboard.models import Score
from leaderboard.presenters import board_page, place_of


@require_safe
@never_cache
def board(request: HttpRequest) -> HttpResponse:
    if request.GET.keys() & BoardForm.base_fields.keys():
        choice = BoardForm.of(request.GET).choice()
    else:
        standings.lift_expired_bans()
        rating_board.drop_lapsed()
        choice = Choice(tabs.opening_board())
    context = {"shown": board_page(choice, current_player(request))}
    swap = request.headers.get("HX-Target") == "boards"
    return render(request, "leaderboard/board.html" + ("#boards" if swap else ""), context)


@require_safe
@never_cache
def place(request: HttpRequest, slug: str) -> HttpResponse:
    """Where a hand just won leaves its player: shown at the table."""
    scores = Score.objects.filter(points__gt=0).select_related("player", "hand__match__table")
    score = get_object_or_404(scores, hand__slug=slug, player=player_id(request) or 0, day=None)
    return render(request, "leaderboard/place.html", {"place": place_of(score)})
