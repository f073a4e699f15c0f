"""The table's page, and every action taken at it."""

from collections.abc import Callable
from functools import partial, wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.play import matches, pausing, seating, services, staging, talk, turns, visibility
from games.play.models import Seat, Table
from games.play.reasons import TableReason
from games.play.services import ActionResult
from games.play.table_state import TableState
from games.play.visibility import visible_to
from games.players import addresses, limits
from games.players.forms import take_name
from games.players.models import Player, Sort
from games.players.names import MAX_TYPED_NAME
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id, player_or_new_guest
from games.players.views import way_back
from games.ratings import queue
from games.rules.errors import Fault, IllegalMove, Malformed
from games.rules.moves import Move
from games.tables.forms import CLOCKS, whole_number
from games.tables.presenters.table import table_page
from games.tables.presenters.words import refusal_sentence
from games.tables.views.cuts import cut_in, is_unasked
from games.tables.views.sightings import note_sighting

Action = Callable[[HttpRequest, TableState, Seat], None]
View = Callable[[HttpRequest, str], HttpResponse]

SWITCHES = ("sound", "talk", "two_rows")
# Raise it when the table's markup no longer suits the scripts and styles of pages already open.
MARKUP = "6"
UNCLEAR = (Fault.NAME_THE_JOKER, Fault.CHOOSE_A_WAY)


def _or_404(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, slug: str) -> HttpResponse:
        try:
            return view(request, slug)
        except Table.DoesNotExist:
            # A new password signs out every other device, whose table may still be open.
            if not current_player(request):
                raise Refusal(TableReason.SIGNED_OUT, 404) from None
            raise Http404 from None

    return never_cache(guarded)


def _is_swap(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _tried(table_state: TableState, notation: str) -> Move | None:
    try:
        return table_state.match.rules.parse_move(notation) if notation else None
    except Malformed:
        return None


def _show(
    request: HttpRequest, table_state: TableState, refusal: str = "", tried: str = ""
) -> HttpResponse:
    page = table_page(request, table_state, player_id(request), _tried(table_state, tried))
    page.prefs.note_here()
    context = {"page": page, "refusal": refusal, "csrf_token": get_token(request), "markup": MARKUP}
    context["typed_name"] = request.GET.get("name", "")[:MAX_TYPED_NAME]
    if not _is_swap(request):
        return render(request, "tables/room.html", context)
    headers = {"Table-Version": str(table_state.table.version)}
    if page.is_shared_view:
        headers["Table-Shared"] = "true"
    if "HX-Current-URL" in request.headers and request.headers.get("Table-Markup") != MARKUP:
        headers["HX-Refresh"] = "true"
    return HttpResponse(render_to_string("tables/table.html", context), headers=headers)


def _answer(request: HttpRequest, acted: ActionResult, **typed: str) -> HttpResponse:
    """`typed` is what a refused form held, to be shown in it again."""
    sentence = refusal_sentence(acted.refusal) if acted.refusal else ""
    if not _is_swap(request):
        if sentence:
            messages.error(request, sentence)
        return redirect(reverse("table", args=[acted.table_state.table.slug], query=typed))
    response = _show(request, acted.table_state, sentence, typed.get("tried", ""))
    if acted.refusal:
        response["Table-Refusal"] = acted.refusal.code
    return response


@require_safe
@_or_404
def show(request: HttpRequest, slug: str) -> HttpResponse:
    if "Table-Pushed" in request.headers:
        pushed = services.peek(slug, player_id(request))
        return _show(request, pushed) if pushed else HttpResponse(status=204)
    table_state = services.look(slug, player_id(request))
    if not _is_swap(request):
        refusals = (
            str(each) for each in messages.get_messages(request) if each.level == messages.ERROR
        )
        page = _show(request, table_state, " ".join(refusals), request.GET.get("tried", ""))
        if table_state.in_play and table_state.hand.is_secret:
            note_sighting(request, page, table_state.hand.deck)
        return page
    if whole_number(request.GET.get("seen")) == table_state.table.version:
        return HttpResponse(status=204)
    return _show(request, table_state)


def _act(request: HttpRequest, slug: str, action: Action) -> ActionResult:
    """The seat comes from the session, never from the form."""
    player = player_id(request)
    limits.spend("moves", player or addresses.network_of(request))
    return services.act(slug, player, lambda table_state, seat: action(request, table_state, seat))


def seat_action(action: Action) -> View:
    @wraps(action)
    def view(request: HttpRequest, slug: str) -> HttpResponse:
        return _answer(request, _act(request, slug, action))

    return require_POST(_or_404(view))


def _number(request: HttpRequest, name: str = "version") -> int | None:
    return whole_number(request.POST.get(name))


def _notation(request: HttpRequest, table_state: TableState) -> str:
    """`move` is a whole move. `play` is a button that acts on the cards ticked, if it takes any."""
    if "move" in request.POST:
        return request.POST["move"]
    verb, _, meld = request.POST.get("play", "").partition(" ")
    legal = table_state.cards.legal_moves() if table_state.in_play else []
    if [str(move) for move in legal if move.action == verb] == [verb]:
        return verb
    return " ".join([verb, *request.POST.getlist("card"), meld])


def _move(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    form, version = request.POST, _number(request)
    if "stage" in form:
        staging.stage(table_state, seat, version, form["stage"])
    elif "way" in form:
        staging.go_on_with(table_state, seat, version, form["way"])
    elif "staged" in form and "move" not in form:
        staging.add_step(
            table_state, seat, version, form["staged"], _notation(request, table_state)
        )
    else:
        turns.move(table_state, seat, version, _notation(request, table_state))
    if "order" in form and not seat.staged:
        turns.arrange(table_state, seat, request.POST["order"])
    if seat.player and not table_state.hand.policy.guided:
        seat.player.note_game_met(table_state.match.rules_id)


@require_POST
@_or_404
def move(request: HttpRequest, slug: str) -> HttpResponse:
    acted = _act(request, slug, _move)
    if isinstance(acted.refusal, IllegalMove) and acted.refusal.fault in UNCLEAR:
        return _answer(request, acted, tried=_notation(request, acted.table_state))
    return _answer(request, acted)


@seat_action
def take_back(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    turns.take_back(table_state, seat, _number(request))


@seat_action
def hint(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    turns.take_hint(table_state, seat, _number(request))


@seat_action
def next_hand(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    matches.get_ready(table_state, seat, _number(request), cut_in(request))


def _cut(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    promise = request.POST.get("promise", "")
    matches.cut_early(table_state, seat, promise, cut_in(request), unasked=is_unasked(request))


@require_POST
@_or_404
def cut(request: HttpRequest, slug: str) -> HttpResponse:
    acted = _act(request, slug, _cut)
    if is_unasked(request):
        return HttpResponse(status=204, headers={"Cut-Taken": str(not acted.refusal).lower()})
    return _answer(request, acted)


@seat_action
def reopen(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    matches.reopen(table_state, seat, _number(request))


@seat_action
def resign(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    matches.resign(table_state, seat, _number(request), _number(request, "match"))


def _set_preference(player: Player | None, name: str, value: object) -> None:
    if player:
        setattr(player, name, value)
        player.save(update_fields=[name])


@seat_action
def arrange(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    if "groups" in request.POST:
        turns.group(
            table_state, seat, request.POST["groups"], " ".join(request.POST.getlist("card"))
        )
    else:
        turns.arrange(table_state, seat, request.POST.get("order", ""))
    if request.POST.get("sort") in Sort.values:
        _set_preference(seat.player, "sort", request.POST["sort"])


@seat_action
def switch(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    for name in SWITCHES:
        if name in request.POST:
            _set_preference(seat.player, name, request.POST[name] == "on")


@seat_action
def start(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    matches.start(table_state, seat, cut_in(request))


@seat_action
def add_bot(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    seating.add_bot(table_state, seat, _number(request))


@seat_action
def remove(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    seating.remove(table_state, seat, _number(request), _number(request, "seat"))


@seat_action
def change_seat(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    seating.change_seat(table_state, seat, _number(request), _number(request, "seat"))


@seat_action
def stand_in(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    seating.stand_in(table_state, seat, _number(request), _number(request, "seat"))


@seat_action
def pause(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    pausing.set_paused(table_state, seat, _number(request), paused=True)


@seat_action
def resume(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    pausing.set_paused(table_state, seat, _number(request), paused=False)


@seat_action
def set_clock(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    if (seconds := _number(request, "clock")) is None or seconds not in CLOCKS:
        raise Refusal(TableReason.NO_SUCH_CLOCK)
    pausing.set_clock(table_state, seat, _number(request), seconds)


@seat_action
def say(request: HttpRequest, table_state: TableState, seat: Seat) -> None:
    talk.say(table_state, seat, _number(request), request.POST.get("phrase", ""))


@require_POST
@_or_404
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    dismissing = "dismiss" in request.POST
    go = seating.dismiss if dismissing else partial(seating.leave, may_return=True)
    _act(request, slug, lambda _, table_state, seat: go(table_state, seat))
    return redirect(reverse("home", fragment="your-tables" if dismissing else None))


@require_POST
@_or_404
def sit(request: HttpRequest, slug: str) -> HttpResponse:
    # No guest is made for a table that is not there.
    table = Table.objects.get(visible_to(player_id(request)), slug=slug, live=True)
    player = player_or_new_guest(request)
    limits.spend("moves", player.pk)
    name = request.POST.get("name", "").strip()[:MAX_TYPED_NAME]
    try:
        if club := table.has_chat and not table.closed and visibility.clubs().links_at(table):
            if not visibility.clubs().admit(table, player, name):
                return redirect(club.club)
        elif player.is_guest and name:
            take_name(player, name)
    except Refusal as refusal:
        return _answer(request, ActionResult(services.look(slug, player.pk), refusal), name=name)
    result = services.sit(slug, player, cut_in(request))
    if table.standing and not result.refusal:  # They have found their opponent.
        queue.cancel(player.pk)
    return _answer(request, result)


@require_POST
@_or_404
def decline(request: HttpRequest, slug: str) -> HttpResponse:
    services.decline(slug, player_id(request))
    return redirect(way_back(request, "home"))
