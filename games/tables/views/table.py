"""The table's page, and every action taken at it."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.play import matches, seating, services, talk, turns
from games.play.models import Seat, Table
from games.play.reasons import Why
from games.play.services import Acted
from games.play.table_state import TableState
from games.play.visibility import visible_to
from games.players import limits
from games.players.forms import take_name
from games.players.models import Player, Sort
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id, player_or_new_guest
from games.players.views import way_back
from games.rules.errors import Fault, IllegalMove, Malformed
from games.rules.moves import Move, parse_move
from games.tables.forms import whole_number
from games.tables.presenters.table import table_page
from games.tables.presenters.words import refusal_sentence

Action = Callable[[HttpRequest, TableState, Seat], None]
View = Callable[[HttpRequest, str], HttpResponse]

MAX_TYPED_NAME = 100
SWITCHES = ("sound", "talk", "two_rows")
# Raise it when the table's markup no longer suits the scripts and styles of pages already open.
MARKUP = "2"


def _or_404(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, slug: str) -> HttpResponse:
        try:
            return view(request, slug)
        except Table.DoesNotExist:
            # A new password signs out every other device, whose table may still be open.
            if not current_player(request):
                raise Refusal(Why.SIGNED_OUT, 404) from None
            raise Http404 from None

    return never_cache(guarded)


def _is_swap(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _tried(notation: str) -> Move | None:
    try:
        return parse_move(notation)
    except Malformed:
        return None


def _show(
    request: HttpRequest, now: TableState, refusal: str = "", tried: str = ""
) -> HttpResponse:
    page = table_page(request, now, player_id(request), _tried(tried) if tried else None)
    page.prefs.note_here()
    context = {"page": page, "refusal": refusal, "csrf_token": get_token(request), "markup": MARKUP}
    context["typed_name"] = request.GET.get("name", "")[:MAX_TYPED_NAME]
    if not _is_swap(request):
        return render(request, "tables/room.html", context)
    headers = {"Table-Version": str(now.table.version)}
    if page.is_spectacle:
        headers["Table-Shared"] = "true"
    if "HX-Current-URL" in request.headers and request.headers.get("Table-Markup") != MARKUP:
        headers["HX-Refresh"] = "true"
    return HttpResponse(render_to_string("tables/table.html", context), headers=headers)


def _answer(request: HttpRequest, acted: Acted, **typed: str) -> HttpResponse:
    """`typed` is what a refused form held, to be shown in it again."""
    sentence = refusal_sentence(acted.refusal) if acted.refusal else ""
    if not _is_swap(request):
        if sentence:
            messages.error(request, sentence)
        return redirect(reverse("table", args=[acted.now.table.slug], query=typed))
    response = _show(request, acted.now, sentence, typed.get("tried", ""))
    if acted.refusal:
        response["Table-Refusal"] = acted.refusal.code
    return response


@require_safe
@_or_404
def show(request: HttpRequest, slug: str) -> HttpResponse:
    now = services.look(slug, player_id(request))
    if not _is_swap(request):
        refusals = (
            str(each) for each in messages.get_messages(request) if each.level == messages.ERROR
        )
        return _show(request, now, " ".join(refusals), request.GET.get("tried", ""))
    if whole_number(request.GET.get("seen")) == now.table.version:
        return HttpResponse(status=204)
    return _show(request, now)


def _act(request: HttpRequest, slug: str, action: Action) -> Acted:
    """The seat comes from the session, never from the form."""
    player = player_id(request)
    limits.spend("moves", player or limits.network_of(request))
    return services.act(slug, player, lambda now, seat: action(request, now, seat))


def seat_action(action: Action) -> View:
    @wraps(action)
    def view(request: HttpRequest, slug: str) -> HttpResponse:
        return _answer(request, _act(request, slug, action))

    return require_POST(_or_404(view))


def _number(request: HttpRequest, name: str = "version") -> int | None:
    return whole_number(request.POST.get(name))


def _notation(request: HttpRequest, now: TableState) -> str:
    """`move` is a whole move. `play` is a button that acts on the cards ticked, if it takes any."""
    if "move" in request.POST:
        return request.POST["move"]
    verb, _, meld = request.POST.get("play", "").partition(" ")
    legal = now.cards.legal_moves() if now.in_play else []
    if [str(move) for move in legal if move.action == verb] == [verb]:
        return verb
    return " ".join([verb, *request.POST.getlist("card"), meld])


def _move(request: HttpRequest, now: TableState, seat: Seat) -> None:
    turns.move(now, seat, _number(request), _notation(request, now))
    if "order" in request.POST:
        turns.arrange(now, seat, request.POST["order"])
    if seat.player and not now.hand.policy.guided:
        seat.player.note_game_met(now.match.rules_id)


@require_POST
@_or_404
def move(request: HttpRequest, slug: str) -> HttpResponse:
    acted = _act(request, slug, _move)
    if isinstance(acted.refusal, IllegalMove) and acted.refusal.fault is Fault.NAME_THE_JOKER:
        return _answer(request, acted, tried=_notation(request, acted.now))
    return _answer(request, acted)


@seat_action
def take_back(request: HttpRequest, now: TableState, seat: Seat) -> None:
    turns.take_back(now, seat, _number(request))


@seat_action
def hint(request: HttpRequest, now: TableState, seat: Seat) -> None:
    turns.take_hint(now, seat, _number(request))


@seat_action
def next_hand(request: HttpRequest, now: TableState, seat: Seat) -> None:
    matches.get_ready(now, seat, _number(request))


@seat_action
def reopen(request: HttpRequest, now: TableState, seat: Seat) -> None:
    matches.reopen(now, seat, _number(request))


@seat_action
def resign(request: HttpRequest, now: TableState, seat: Seat) -> None:
    matches.resign(now, seat, _number(request), _number(request, "match"))


def _set_preference(player: Player | None, name: str, value: object) -> None:
    if player:
        setattr(player, name, value)
        player.save(update_fields=[name])


@seat_action
def arrange(request: HttpRequest, now: TableState, seat: Seat) -> None:
    if "groups" in request.POST:
        turns.group(now, seat, request.POST["groups"], " ".join(request.POST.getlist("card")))
    else:
        turns.arrange(now, seat, request.POST.get("order", ""))
    if request.POST.get("sort") in Sort.values:
        _set_preference(seat.player, "sort", request.POST["sort"])


@seat_action
def switch(request: HttpRequest, now: TableState, seat: Seat) -> None:
    for name in SWITCHES:
        if name in request.POST:
            _set_preference(seat.player, name, request.POST[name] == "on")


@seat_action
def start(request: HttpRequest, now: TableState, seat: Seat) -> None:
    matches.start(now, seat)


@seat_action
def add_bot(request: HttpRequest, now: TableState, seat: Seat) -> None:
    seating.add_bot(now, seat, _number(request))


@seat_action
def remove(request: HttpRequest, now: TableState, seat: Seat) -> None:
    seating.remove(now, seat, _number(request), _number(request, "seat"))


@seat_action
def stand_in(request: HttpRequest, now: TableState, seat: Seat) -> None:
    seating.stand_in(now, seat, _number(request), _number(request, "seat"))


@seat_action
def say(request: HttpRequest, now: TableState, seat: Seat) -> None:
    talk.say(now, seat, _number(request), request.POST.get("phrase", ""))


@require_POST
@_or_404
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    dismissing = "dismiss" in request.POST
    go = seating.dismiss if dismissing else seating.leave
    _act(request, slug, lambda _, now, seat: go(now, seat))
    return redirect(reverse("home", fragment="your-tables" if dismissing else None))


@require_POST
@_or_404
def sit(request: HttpRequest, slug: str) -> HttpResponse:
    # No guest is made for a table that is not there.
    Table.objects.get(visible_to(player_id(request)), slug=slug, live=True)
    player = player_or_new_guest(request)
    limits.spend("moves", player.pk)
    name = request.POST.get("name", "").strip()[:MAX_TYPED_NAME]
    try:
        if player.is_guest and name:
            take_name(player, name)
    except Refusal as refusal:
        return _answer(request, Acted(services.look(slug, player.pk), refusal), name=name)
    return _answer(request, services.sit(slug, player))


@require_POST
@_or_404
def decline(request: HttpRequest, slug: str) -> HttpResponse:
    services.decline(slug, player_id(request))
    return redirect(way_back(request, "home"))
