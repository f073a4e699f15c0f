"""Ways to a table: quick play, the lesson, a new table, the lobby and a code."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bots.families import bot_family_of
from games.play import new_tables, seating
from games.play.models import Table
from games.play.policies import Kind
from games.play.visibility import visible_to
from games.players import addresses, limits
from games.players.sessions import current_player, player_id, player_or_new_guest
from games.rules.rulesets import RULESETS
from games.tables.forms import (
    RATED_CLOCK,
    USUAL,
    NewTableForm,
    fitted,
    match_terms,
    table_named,
    variant_of,
)
from games.tables.presenters.lobby import open_tables, standing_challenges
from games.tables.presenters.queue import crowd, open_seeks, queues_for
from games.tables.presenters.starting import new_table_page
from games.tables.views.choosing import last_choices, remember
from games.tables.views.cuts import cut_with_token
from games.tables.views.friends import followed_by

MAX_TYPED = 500  # a whole message may be pasted, with the link in it


def press_of(request: HttpRequest) -> str:
    """The same for both halves of a double tap, and for nothing else."""
    return request.path + request.POST.urlencode() if "press" in request.POST else ""


@require_POST
def quick_play(request: HttpRequest) -> HttpResponse:
    player, chosen = player_or_new_guest(request), USUAL | NewTableForm(request.POST).given()
    remember(player, last_choices(request) | fitted(chosen) | {"players": chosen["players"]})
    press, cut = press_of(request), cut_with_token(request)
    return redirect(
        new_tables.start_match(player, press=press, cut=cut, **match_terms(chosen)).table
    )


@require_POST
def learn(request: HttpRequest) -> HttpResponse:
    rules = variant_of(USUAL | NewTableForm(request.POST).given())
    lesson = bot_family_of(rules).lesson.in_game(rules.id)
    player, terms = player_or_new_guest(request), match_terms({"rules": lesson.rules.id})
    table_state = new_tables.start_match(
        player, Kind.LESSON, press=press_of(request), deck=lesson.deck, **terms
    )
    return redirect(table_state.table)


def _open(request: HttpRequest, chosen: dict[str, Any]) -> Table:
    player, challenged = player_or_new_guest(request), chosen.get("challenge")
    if challenged:
        chosen |= {"company": "friends", "players": 2}
    remember(player, fitted(chosen) | {name: chosen[name] for name in USUAL})
    terms: dict[str, Any] = match_terms(chosen) | {"press": press_of(request)}
    terms["cut"] = cut_with_token(request)
    if chosen["company"] == "computer":
        return new_tables.start_match(player, **terms).table
    clock = chosen["clock"] or RATED_CLOCK * chosen["rated"]
    live = {"clock": clock, "public": chosen["public"], "challenged": challenged}
    kind = Kind.RATED if chosen["rated"] else Kind.FRIENDS
    return new_tables.open_table(player, kind, **terms, **live).table


@never_cache
def new_table(request: HttpRequest) -> HttpResponse:
    form = NewTableForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.check_for(current_player(request))
    if form.is_valid():
        return redirect(_open(request, USUAL | form.given()))

    asked = form if form.is_bound else NewTableForm(request.GET)
    last, given = last_choices(request), asked.given()
    if given.get("rules", last["rules"]) != last["rules"]:
        last["target"] = None  # one game's usual target is another's long evening
    page = new_table_page(last | given)
    context = {"form": form, "page": page, "challenged": given.get("challenge")}
    return render(request, "tables/new.html", context)


@require_safe
@never_cache
def lobby(request: HttpRequest, problem: str = "", code: str = "") -> HttpResponse:
    player = current_player(request)
    reader = player.pk if player else None
    context = {
        "tables": open_tables(reader),
        "standing": standing_challenges(reader),
        "seeks": open_seeks(reader),
        "crowd": crowd(reader),
        "followed": [each for each in followed_by(reader) if each.is_here],
        "queues": queues_for(reader),
        "last": last_choices(request),
        "problem": problem,
        "code": code,
    }
    swap = request.headers.get("HX-Target") == "open-tables"
    return render(request, "tables/lobby.html" + ("#tables" if swap else ""), context)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    limits.spend("codes", addresses.network_of(request))
    typed = request.GET.get("code", "")[:MAX_TYPED]
    tables = seating.open_live_tables().filter(visible_to(player_id(request)))
    if table := tables.filter(table_named(typed)).first():
        return redirect(table)
    return lobby(request, _("No open table has that code. It has six letters and digits."), typed)


@require_safe
@cache_control(max_age=3600)
def games_stylesheet(request: HttpRequest) -> HttpResponse:
    """It has a rule for each game, so that the form works without JavaScript."""
    return HttpResponse(render_to_string("tables/games.css", {"games": RULESETS}), "text/css")
