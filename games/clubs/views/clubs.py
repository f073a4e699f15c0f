"""A club's pages and buttons."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.clubs import meetings, score_book, services
from games.clubs.access import button_of, chat_of, club_for, member_of
from games.clubs.forms import ClubForm
from games.clubs.models import IN_THE_CLUB, KEPT_OUT, ORGANISERS, Club, Role
from games.clubs.presenters import usual_terms
from games.clubs.reasons import ClubReason
from games.play.visibility import Reader
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_or_new_guest
from games.players.views import known_player
from games.tables.forms import USUAL, whole_number
from games.tables.presenters.starting import new_table_page
from games.tables.views.starting import press_of
from leaderboard import friends
from leaderboard.boards import DAILY, Board
from leaderboard.moderation.views import report_title

LATEST_MATCHES = 3
BUTTONS = {
    "approve": gettext_lazy("Let in"),
    "turn-down": gettext_lazy("Turn down"),
    "appoint": gettext_lazy("Make an organiser"),
    "demote": gettext_lazy("Make a plain member"),
    "remove": gettext_lazy("Remove from the club"),
    "hand-on": gettext_lazy("Hand the club over to them"),
}


# These are hard to undo, so they ask first.
WARNINGS = {
    "remove": gettext_lazy("They lose their seats at its tables, and leave its tournaments."),
    "hand-on": gettext_lazy("They become the owner, and you an organiser. Only they can undo it."),
}


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    own = player.memberships.filter(role__in=IN_THE_CLUB) if player else None
    context = {"memberships": own.select_related("club__title").order_by("since") if own else ()}
    return render(request, "clubs/list.html", context)


def _form_page(request: HttpRequest, form: ClubForm, club: Club | None) -> HttpResponse:
    usual = form.given() if form.is_bound else club.usual_table if club else {"rules": "gin"}
    context = {"form": form, "page": new_table_page(USUAL | usual), "club": club}
    return render(request, "clubs/form.html", context)


@never_cache
@login_required
def new(request: HttpRequest) -> HttpResponse:
    form = ClubForm(request.POST if request.method == "POST" else None, initial={"private": True})
    if not form.is_valid():
        return _form_page(request, form, None)
    return redirect(
        services.create(known_player(request), press=press_of(request), **form.settings())
    )


@never_cache
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    club, player = club_for(request, slug), current_player(request)
    if not player or club.role_of(player) != Role.OWNER:
        raise Refusal(ClubReason.OWNER_ONLY, 403)
    form = ClubForm(
        request.POST if request.method == "POST" else None, initial=vars(club.title) | vars(club)
    )
    if not form.is_valid():
        return _form_page(request, form, club)
    services.edit(club, player, **form.settings())
    return redirect(club)


@require_safe
@never_cache
def show(request: HttpRequest, slug: str) -> HttpResponse:
    club, player = club_for(request, slug), current_player(request)
    role, members = club.role_of(player), dict(club.members.values_list("player", "name"))
    is_member, matches = role in IN_THE_CLUB, score_book.matches_of(club)
    reader = Reader(player.pk if player else None, insider=True)
    latest = score_book.latest_first(matches)[:LATEST_MATCHES] if is_member else ()
    context = {
        "club": club,
        "role": role,
        "is_member": is_member,
        "room": chat_of(slug, reader.player_id) if is_member else None,
        "entries": [score_book.entry_of(match, reader) for match in latest],
        "organises": role in ORGANISERS,
        "applicants": club.memberships.filter(role=Role.APPLICANT).count(),
        "terms": usual_terms(club),
        "invitation": request.build_absolute_uri(club.link),
        "standings": score_book.standings(club, matches, insider=is_member),
        "daily": friends.among(Board(DAILY).key, list(members), player),
        "club_names": members if is_member else {},
    }
    return render(request, "clubs/club.html", context)


@require_safe
@never_cache
def calendar(request: HttpRequest, slug: str) -> HttpResponse:
    club = club_for(request, slug)
    member_of(request, club)
    if not club.next_meeting:
        raise Http404
    file = meetings.calendar_of(club, request.build_absolute_uri(club.get_absolute_url()))
    headers = {"Content-Disposition": content_disposition_header(True, "rummy.ics")}
    return HttpResponse(file, "text/calendar; charset=utf-8", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def members(request: HttpRequest, slug: str) -> HttpResponse:
    club = club_for(request, slug)
    player = member_of(request, club)
    if request.method == "POST":
        whom = whole_number(request.POST.get("player")) or 0
        services.change_role(club, player, whom, request.POST.get("change", ""))
        return redirect("club-members", slug)
    role = club.role_of(player)
    listed = (club.memberships if role in ORGANISERS else club.members).select_related("player")
    order = [Role.APPLICANT, *IN_THE_CLUB, *KEPT_OUT]
    rows = [
        (
            each,
            each.identity(insider=True),
            [(n, BUTTONS[n], WARNINGS.get(n)) for n in services.buttons_for(role, each)],
        )
        for each in sorted(listed.order_by("since"), key=lambda each: order.index(Role(each.role)))
    ]
    return render(request, "clubs/members.html", {"club": club, "rows": rows})


@never_cache
def report(request: HttpRequest, slug: str) -> HttpResponse:
    club = club_for(request, slug)
    if club.title.hidden:
        return redirect(club)
    return report_title(request, club.title, club.get_absolute_url())


button = button_of(club_for)


@button
def ask_to_join(request: HttpRequest, club: Club) -> None:
    services.join(club, player_or_new_guest(request), invited=False)


@button
def go_by(request: HttpRequest, club: Club) -> None:
    player = member_of(request, club)
    services.join(
        club, player, invited=False, name=request.POST.get("name", "").strip() or player.name
    )


@button
def leave(request: HttpRequest, club: Club) -> HttpResponse:
    services.leave(club, known_player(request))
    return redirect("clubs")


@button
def renew_link(request: HttpRequest, club: Club) -> None:
    services.renew_link(club, member_of(request, club), request.POST.get("old", ""))
    messages.success(request, _("The club has a new link, and the old one no longer works."))


@button
def close(request: HttpRequest, club: Club) -> HttpResponse:
    services.close(club, member_of(request, club))
    messages.success(request, _("The club is closed."))
    return redirect("clubs")
