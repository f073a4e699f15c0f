"""A finished hand: its replay, its record and its review."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.play.models import Hand, Seat
from games.play.records import record_line, why_closed
from games.players import limits
from games.players.refusals import Refusal
from games.players.sessions import player_id
from games.tables.presenters.replay import replay_context
from games.tables.presenters.review import review_context


def _open(request: HttpRequest, slug: str) -> tuple[Hand, list[Seat], Seat | None]:
    finished = Hand.objects.filter(finished_at__isnull=False).with_moves().select_related("table")
    hand = get_object_or_404(finished, slug=slug)
    seats, player = list(hand.table.seats.select_related("player")), player_id(request)
    own = next((seat for seat in seats if player and seat.player_id == player), None)
    if reason := why_closed(hand, played_it=bool(own), user=request.user):
        raise Refusal(reason, 403)
    return hand, seats, own


def _own(request: HttpRequest, slug: str) -> tuple[Hand, Seat]:
    hand, _, own = _open(request, slug)
    if not own:
        raise Refusal("Only someone who played this hand can do that.", 403)
    return hand, own


def render_replay(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    swap = request.headers.get("HX-Target") == "replay"
    return render(request, "tables/replay.html" + ("#replay" if swap else ""), context)


@require_safe
@never_cache
def replay(request: HttpRequest, slug: str) -> HttpResponse:
    hand, seats, own = _open(request, slug)
    names = [seat.name for seat in seats]
    context = replay_context(
        hand.record(), names, request.GET.get("move"), own.number if own else 0
    )
    context |= {"hand": hand, "own": own, "title": f"A hand of {hand.table.rules.name}"}
    if own and (review := hand.reviews.filter(seat=own.number).first()):
        context |= review_context(review, names, context["step"])
    return render_replay(request, context)


@require_safe
@never_cache
def record(request: HttpRequest, slug: str) -> HttpResponse:
    hand, seats, _ = _open(request, slug)
    headers = {"Content-Disposition": content_disposition_header(True, f"hand-{hand.slug}.jsonl")}
    return HttpResponse(record_line(hand, seats), "application/jsonl", headers=headers)


@require_POST
def share(request: HttpRequest, slug: str) -> HttpResponse:
    hand, _ = _own(request, slug)
    hand.shared = True
    hand.save(update_fields=["shared"])
    messages.success(request, "Anyone with this page's link can now watch the replay.")
    return redirect(hand)


@require_POST
def ask_for_review(request: HttpRequest, slug: str) -> HttpResponse:
    hand, own = _own(request, slug)
    if not hand.reviews.filter(seat=own.number).exists():
        limits.spend("reviews", own.player_id)
        hand.reviews.get_or_create(seat=own.number)
    return redirect(hand)
