"""Following and blocking, and the page that lists both."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.players import friends
from games.players.identity import identity_of
from games.players.models import Player, RelationKind
from games.players.refusals import Refusal
from games.players.sessions import player_id, player_or_new_guest
from games.players.views import way_back


def followed_by(reader: int | None) -> list[Player]:
    """The latest to be here first. A private player drops out of sight."""
    followed = friends.related(reader, RelationKind.FOLLOW).filter(private=False)
    return list(followed.order_by("-seen_at"))


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    reader = player_id(request)
    blocked = [(each, identity_of(each)) for each in friends.related(reader, RelationKind.BLOCK)]
    blocked.sort(key=lambda pair: (pair[1].name.casefold(), pair[0].pk))
    context = {"followed": followed_by(reader), "blocked": blocked}
    return render(request, "tables/friends.html", context)


@require_POST
def set_relation(request: HttpRequest, pk: int) -> HttpResponse:
    """The button names the state that it wants, so that it is safe to press twice."""
    if (wanted := request.POST.get("relation")) not in (*RelationKind.values, "none"):
        raise Refusal(_("Choose whether to follow, block or do neither."), 400)
    relation = None if wanted == "none" else RelationKind(wanted)
    friends.set_relation(player_or_new_guest(request), pk, relation)
    return redirect(way_back(request, "friends"))
