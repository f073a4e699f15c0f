"""Ways to a table: quick play, the lesson, a new table, the lobby and a code."""

import re

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bots.roster import BOTS, bots_for
from games.play import seating
from games.play.lesson import LESSON_DECK
from games.play.models import Kind, Stage, Table
from games.players import limits
from games.players.sessions import current_player, player_or_new_guest
from games.rules.rulesets import RULESETS
from games.tables.forms import ABOUT, NewTableForm


@require_POST
def quick_play(request: HttpRequest) -> HttpResponse:
    return redirect(seating.play_computer(player_or_new_guest(request), "arcade", "house").table)


@require_POST
def learn(request: HttpRequest) -> HttpResponse:
    player = player_or_new_guest(request)
    sitting = seating.play_computer(player, "arcade", "house", deck=LESSON_DECK, kind=Kind.LESSON)
    return redirect(sitting.table)


@never_cache
def new_table(request: HttpRequest) -> HttpResponse:
    form = NewTableForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        player, chosen = player_or_new_guest(request), form.choices()
        player.last_table = chosen
        player.save(update_fields=["last_table"])
        if chosen["company"] == "computer":
            return redirect(seating.play_computer(player, **form.terms()).table)
        live = {"clock": chosen["clock"], "public": chosen["public"]}
        return redirect(seating.host_table(player, **form.terms(), **live).table)

    known, linked = current_player(request), NewTableForm(request.GET)
    linked.is_valid()
    chosen = NewTableForm.DEFAULTS | (known.last_table if known else {})
    chosen |= {name: value for name, value in linked.cleaned_data.items() if value}
    able = [bot.id for bot in bots_for(chosen["rules"])]
    chosen["opponent"] = chosen["opponent"] if chosen["opponent"] in able else able[0]
    context = {
        "form": form,
        "chosen": chosen,
        "games": [(rules, ABOUT[rules.id]) for rules in RULESETS.values()],
        "bots": BOTS.values(),
    }
    return render(request, "tables/new.html", context)


def _public(*stages: Stage) -> QuerySet[Table]:
    tables = seating.open_live_tables().filter(public=True, stage__in=stages)
    present = tables.filter(seats__connected=True, seats__away=False).distinct()
    return present.prefetch_related("seats__player").order_by("-pk")[:20]


@require_safe
@never_cache
def lobby(request: HttpRequest, problem: str = "", code: str = "") -> HttpResponse:
    context = {
        "gathering": _public(Stage.GATHERING),
        "playing": _public(Stage.PLAYING),
        "problem": problem,
        "code": code,
    }
    swap = request.headers.get("HX-Target") == "open-tables"
    return render(request, "tables/lobby.html" + ("#tables" if swap else ""), context)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    limits.spend("codes", limits.network_of(request))
    code = re.sub(r"[\W_]", "", request.GET.get("code", "")[:100]).upper()
    if table := seating.open_live_tables().filter(code=code).first():
        return redirect(table)
    return lobby(request, "No open table has that code. It has six letters and digits.", code)
