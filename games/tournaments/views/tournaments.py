"""The list of tournaments, making one, its page and its buttons."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.clubs import models
from games.clubs.access import button_of, club_for
from games.clubs.forms import TitleForm
from games.clubs.models import IN_THE_CLUB
from games.clubs.reasons import ClubReason
from games.players.models import Player
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_or_new_guest
from games.players.views import known_player
from games.tables.forms import USUAL, NewTableForm, whole_number
from games.tables.presenters.starting import new_table_page
from games.tables.views.sightings import browser_of
from games.tables.views.starting import press_of
from games.tournaments import entries, organising, running, weekly
from games.tournaments.forms import USUAL_TOURNAMENT, TournamentForm
from games.tournaments.models import Stage, Tournament
from games.tournaments.presenters.tournament import TournamentPage, is_waiting_for, terms_of
from games.tournaments.views.access import tournament_for
from leaderboard.moderation.views import report_title

LISTED = 10


def with_terms(tournaments: Any) -> list[tuple[Tournament, str]]:
    """Those still to finish first."""
    in_order = tournaments.order_by(F("finished_at").desc(nulls_first=True), "-pk")
    return [(each, terms_of(each)) for each in in_order.select_related("title")[: 2 * LISTED]]


def _own(player: Player) -> Any:
    clubs = player.memberships.filter(role__in=IN_THE_CLUB).values("club")
    ids = player.entries.values("tournament").union(
        player.tournaments.values("pk"),
        Tournament.objects.filter(~Q(stage=Stage.FINISHED), club__in=clubs).values("pk"),
    )
    return Tournament.objects.seen_by(player).filter(pk__in=ids, week=None)


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    player, this_week = current_player(request), weekly.this_weeks()
    past = Tournament.objects.filter(week__isnull=False, stage=Stage.FINISHED)
    context = {
        "weekly": this_week and TournamentPage(this_week, player),
        "own": with_terms(_own(player)) if player else [],
        "past_weeks": past.order_by("-week")[:LISTED],
    }
    return render(request, "tournaments/list.html", context)


@never_cache
@login_required
def new(request: HttpRequest) -> HttpResponse:
    player, asked = known_player(request), request.POST or request.GET
    club = club_for(request, asked["club"]) if asked.get("club") else None
    if club and club.role_of(player) not in models.ORGANISERS:
        raise Refusal(ClubReason.ORGANISER_ONLY, 403)
    form = TournamentForm(
        request.POST if request.method == "POST" else None, initial=USUAL_TOURNAMENT
    )
    if form.is_valid():
        return redirect(organising.create(player, club, press=press_of(request), **form.terms()))
    usual = {"rules": USUAL_TOURNAMENT["rules"]} | (club.usual_table if club else {})
    page = new_table_page(USUAL | usual | NewTableForm(asked).given())
    offered = form.fields.keys() - form.base_fields.keys()
    house_rules = [each for each in page.house_rules if each.name in offered]
    context = {"form": form, "page": page, "house_rules": house_rules, "club": club}
    return render(request, "tournaments/new.html", context)


@require_safe
@never_cache
def show(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, player = tournament_for(request, slug), current_player(request)
    if not (swap := "HX-Request" in request.headers):
        if running.due().filter(pk=tournament.pk).exists():
            running.advance(tournament.pk, wait=False)
            tournament = tournament_for(request, slug)
    elif whole_number(request.GET.get("seen")) == tournament.version:
        return HttpResponse(status=204)
    page = TournamentPage(tournament, player, request.GET.get("page"), browser_of(request))
    seen: int | str = tournament.version
    if player and page.own_match and is_waiting_for(page.own_match, player):
        if swap:
            return HttpResponseClientRedirect(page.own_match.table.get_absolute_url())
        seen = ""  # so that the page's first poll takes them there
    template = "tournaments/tournament.html" + ("#live" if swap else "")
    return render(request, template, {"page": page, "tournament": tournament, "seen": seen})


@never_cache
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, player = tournament_for(request, slug), _organiser(request)
    if not tournament.title or not organising.may_organise(tournament, player):
        raise Refusal(ClubReason.ORGANISER_ONLY, 403)
    sent = request.POST if request.method == "POST" else None
    if (form := TitleForm(sent, initial=vars(tournament.title))).is_valid():
        organising.retitle(tournament, player, **form.cleaned_data)
        return redirect(tournament)
    return render(request, "tournaments/edit.html", {"form": form, "tournament": tournament})


@never_cache
def report(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = tournament_for(request, slug)
    if not (tournament.title and tournament.title.name) or tournament.title.hidden:
        return redirect(tournament)
    return report_title(request, tournament.title, tournament.get_absolute_url())


button = button_of(tournament_for)


@button
def join(request: HttpRequest, tournament: Tournament) -> None:
    entries.join(tournament, player_or_new_guest(request))


@button
def share_browser(request: HttpRequest, tournament: Tournament) -> None:
    entries.join(tournament, player := player_or_new_guest(request))
    entries.say_browser_is_shared(tournament, player)


@button
def withdraw(request: HttpRequest, tournament: Tournament) -> None:
    if player := current_player(request):
        entries.withdraw(tournament, player)


def _organiser(request: HttpRequest) -> Player:
    if player := current_player(request):
        return player
    raise Refusal(ClubReason.ORGANISER_ONLY, 403)


@button
def start(request: HttpRequest, tournament: Tournament) -> None:
    organising.start(tournament, _organiser(request))


@button
def pause(request: HttpRequest, tournament: Tournament) -> None:
    organising.pause(tournament, _organiser(request))


@button
def resume(request: HttpRequest, tournament: Tournament) -> None:
    organising.resume(tournament, _organiser(request))


@button
def cancel(request: HttpRequest, tournament: Tournament) -> None:
    organising.cancel(tournament, _organiser(request))


@button
def remove(request: HttpRequest, tournament: Tournament) -> None:
    organising.remove(tournament, _organiser(request), whole_number(request.POST.get("entry")))
