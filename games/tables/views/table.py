"""The table's page, and every action taken at it."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bots import review
from games.play import clocks, seating, talk, turns
from games.play.models import Seat, Table
from games.play.sitting import Sitting, locked
from games.players import limits
from games.players.models import Sort
from games.players.refusals import Refusal
from games.players.sessions import player_id, player_or_new_guest
from games.rules.cards import cards
from games.rules.errors import RulesError
from games.rules.rulesets import GinRules
from games.tables.forms import whole_number
from games.tables.presenters.table import table_context

Action = Callable[[HttpRequest, Sitting, Seat], None]
View = Callable[[HttpRequest, str], HttpResponse]


def _seat(sitting: Sitting, player: int | None) -> Seat | None:
    """The visitor's seat. Anyone may watch a live table; one against the computer is private."""
    seat = sitting.seat_of(player)
    if not seat and not sitting.table.live:
        raise Http404
    return seat


def _or_404(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, slug: str) -> HttpResponse:
        try:
            return view(request, slug)
        except Table.DoesNotExist:
            raise Http404 from None

    return never_cache(guarded)


def _is_swap(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _draw(
    request: HttpRequest,
    sitting: Sitting,
    seat: Seat | None,
    refusal: str = "",
    hint: review.Hint | None = None,
) -> HttpResponse:
    context = table_context(request, sitting, seat, hint) | {"refusal": refusal}
    if _is_swap(request):
        return HttpResponse(render_to_string("tables/table.html", context))
    return render(request, "tables/room.html", context)


def _answer(
    request: HttpRequest, sitting: Sitting, seat: Seat | None, refusal: str
) -> HttpResponse:
    if _is_swap(request):
        return _draw(request, sitting, seat, refusal=refusal)
    if refusal:
        messages.error(request, refusal)
    return redirect(sitting.table)


@require_safe
@_or_404
def show(request: HttpRequest, slug: str) -> HttpResponse:
    player = player_id(request)
    sitting = Sitting.load(slug)
    visitor = _seat(sitting, player)
    clocks.note_still_there(sitting, visitor)
    if clocks.needs_tending(sitting, visitor):
        with locked(slug) as sitting:
            clocks.tend(sitting, sitting.seat_of(player))
    if _is_swap(request):
        if whole_number(request.GET.get("seen")) == sitting.table.version:
            return HttpResponse(status=204)
        return _draw(request, sitting, _seat(sitting, player))
    refusal = " ".join(map(str, messages.get_messages(request)))
    return _draw(request, sitting, _seat(sitting, player), refusal=refusal)


def _act(request: HttpRequest, slug: str, action: Action) -> tuple[Sitting, Seat | None, str]:
    """Locks the table, takes the seat from the session, and acts or is refused."""
    player, refusal = player_id(request), ""
    limits.spend("moves", player or limits.network_of(request))
    with locked(slug) as sitting:
        seat = _seat(sitting, player)
        clocks.tend(sitting, seat)
        try:
            if not seat:
                raise Refusal("You are watching this table, not sitting at it.")
            action(request, sitting, seat)
        except (Refusal, RulesError) as error:
            refusal = str(error)
    return sitting, sitting.seat_of(player), refusal


def seat_action(action: Action) -> View:
    @wraps(action)
    def view(request: HttpRequest, slug: str) -> HttpResponse:
        return _answer(request, *_act(request, slug, action))

    return require_POST(_or_404(view))


def _version(request: HttpRequest) -> int | None:
    return whole_number(request.POST.get("version"))


def _notation(request: HttpRequest, sitting: Sitting) -> str:
    """`move` is a whole move. `play` is a button that acts on the cards ticked."""
    if "move" in request.POST:
        return request.POST["move"]
    verb, _, meld = request.POST.get("play", "").partition(" ")
    rules, ticked = sitting.table.rules, request.POST.getlist("card")
    if verb == "knock" and isinstance(rules, GinRules) and not rules.knocks_by_discarding:
        return verb
    return " ".join([verb, *ticked, meld])


@seat_action
def move(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    turns.move(sitting, seat, _version(request), _notation(request, sitting))


@seat_action
def take_back(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    turns.take_back(sitting, seat, _version(request))


@seat_action
def next_hand(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    turns.get_ready(sitting, seat, _version(request))


@seat_action
def arrange(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    """Nobody else sees a hand's order, so the table's version stays as it is."""
    sort = request.POST.get("sort")
    if seat.player and sort in Sort.values:
        seat.player.sort = sort
        seat.player.save(update_fields=["sort"])
    seat.order = " ".join(cards(request.POST.get("order", ""))[:11])
    seat.save(update_fields=["order"])


@seat_action
def mute(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    for name in ("sound", "talk"):
        if seat.player and name in request.POST:
            setattr(seat.player, name, request.POST[name] == "on")
            seat.player.save(update_fields=[name])


@seat_action
def start(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    seating.start(sitting, seat)


@seat_action
def add_bot(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    seating.add_bot(sitting, seat)


@seat_action
def remove(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    seating.remove(sitting, seat, whole_number(request.POST.get("seat")))


@seat_action
def stand_in(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    clocks.stand_in(sitting, whole_number(request.POST.get("seat")))


@seat_action
def say(request: HttpRequest, sitting: Sitting, seat: Seat) -> None:
    talk.say(sitting, seat, request.POST.get("phrase", ""))


@require_POST
@_or_404
def hint(request: HttpRequest, slug: str) -> HttpResponse:
    sitting, seat, refusal = _act(
        request, slug, lambda _, sitting, seat: turns.pay_for_hint(sitting, seat, _version(request))
    )
    if refusal or not seat:
        return _answer(request, sitting, seat, refusal)
    # The Expert thinks after the lock is let go.
    return _draw(request, sitting, seat, hint=review.hint(sitting.view(seat.number)))


@require_POST
@_or_404
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    _act(request, slug, lambda _, sitting, seat: seating.leave(sitting, seat))
    return redirect("home")


@require_POST
@_or_404
def sit(request: HttpRequest, slug: str) -> HttpResponse:
    Table.objects.get(slug=slug, live=True)  # no guest is made for a table that is not there
    player, refusal = player_or_new_guest(request), ""
    limits.spend("moves", player.pk)
    with locked(slug) as sitting:
        clocks.tend(sitting, sitting.seat_of(player.pk))
        try:
            seating.sit(sitting, player)
        except Refusal as error:
            refusal = str(error)
    return _answer(request, sitting, sitting.seat_of(player.pk), refusal)
