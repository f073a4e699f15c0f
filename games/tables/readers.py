"""The person behind a request, as `games.play.visibility` knows them."""

from django.http import HttpRequest

from games.play.visibility import Reader
from games.players.sessions import player_id


def reader_of(request: HttpRequest) -> Reader:
    known = player_id(request)
    return Reader(
        known, moderates=request.user.is_staff and request.user.has_perm("play.view_hand")
    )
