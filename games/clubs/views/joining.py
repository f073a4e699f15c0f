"""Ways into a club and to its table: its one link, and keeping a friends' table."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.clubs import keeping, services, tables
from games.clubs.access import club_for
from games.clubs.forms import TitleForm
from games.clubs.models import IN_THE_CLUB, KEPT_OUT, Club, Role
from games.clubs.presenters import usual_terms
from games.clubs.reasons import ClubReason
from games.play.models import Table
from games.play.names import names_at
from games.play.visibility import visible_to
from games.players.names import MAX_TYPED_NAME
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id, player_or_new_guest


def _seat_page(request: HttpRequest, club: Club, problem: str = "") -> HttpResponse:
    own = club.memberships.filter(player=player_id(request) or 0).first()
    role = own.role if own else ""
    if club.private and role in KEPT_OUT:  # They have the link, but may see nothing of the club.
        reason = ClubReason.NOT_WELCOME if role == Role.REMOVED else ClubReason.TURNED_DOWN
        raise Refusal(reason, 403)
    matches = tables.open_tables(club).prefetch_related("table__seats__player")
    context = {
        "club": club,
        "role": role,
        "is_member": role in IN_THE_CLUB,
        "name": request.POST.get("name", own.name if own else "")[:MAX_TYPED_NAME],
        "problem": problem,
        "terms": usual_terms(club),
        "tables": [(m, names_at(m, insider=True)) for m in matches] if role in IN_THE_CLUB else [],
    }
    return render(request, "clubs/seat.html", context)


def _join_and_sit(request: HttpRequest, club: Club) -> HttpResponse:
    """Only a press seats anyone, so a chat app's preview does not."""
    if request.method != "POST":
        return _seat_page(request, club)
    player, name = player_or_new_guest(request), request.POST.get("name", "")[:MAX_TYPED_NAME]
    try:
        is_member = services.join(club, player, invited=True, name=name)
    except Refusal as refusal:
        if refusal.status != 409:
            raise
        return _seat_page(request, club, str(refusal))
    return redirect(tables.table_for(club, player) if is_member else request.path)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invited(request: HttpRequest, slug: str, invitation: str) -> HttpResponse:
    return _join_and_sit(request, get_object_or_404(Club, slug=slug, invitation=invitation))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table(request: HttpRequest, slug: str) -> HttpResponse:
    """The same for members, at an address that never changes and so admits nobody."""
    club = club_for(request, slug)
    if club.role_of(current_player(request)) not in IN_THE_CLUB:
        messages.error(request, str(Refusal(ClubReason.MEMBERS_ONLY)))
        return redirect(club)
    return _join_and_sit(request, club)


@require_POST
def keep_table(request: HttpRequest, slug: str) -> HttpResponse:
    player = current_player(request)
    found = get_object_or_404(Table, visible_to(player_id(request)), slug=slug, live=True)
    if not player:
        raise Http404
    if player.is_guest:
        messages.info(
            request, _("A club needs an owner with an account, so that it is never lost.")
        )
        return redirect(reverse("account_signup", query={"next": found.get_absolute_url()}))
    if not (form := TitleForm(request.POST)).is_valid():
        messages.error(request, " ".join(map(str, form.errors.get("name", ()))))
        return redirect(found)
    return redirect(keeping.keep_table(slug, player, form.cleaned_data["name"]))
