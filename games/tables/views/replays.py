"""A finished hand: its replay, its record and its review."""

from collections.abc import Mapping

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import trigger_client_event

from games.bots.costs import MISTAKES
from games.bots.roster import bots_for
from games.play import reviews
from games.play.models import Hand, Participant
from games.play.names import names_in
from games.play.reasons import TableReason
from games.play.records import record_line, why_closed
from games.play.visibility import Reader
from games.players import limits
from games.players.refusals import Refusal
from games.tables.presenters.fairness import proof_of
from games.tables.presenters.replay import replay_of
from games.tables.presenters.review import findings_of
from games.tables.readers import reader_of
from games.tables.views.sightings import note_sighting

OpenHand = tuple[Hand, list[str], Participant | None]


def _finished(slug: str, reader: Reader) -> tuple[Hand, Participant | None]:
    finished = Hand.objects.filter(finished_at__isnull=False).for_records()
    hand = get_object_or_404(finished, slug=slug)
    if not reader.may_see(hand.match.table):
        raise Http404
    seats = hand.match.participants.all()
    return hand, next((seat for seat in seats if seat.is_player(reader.player_id)), None)


def hand_open_to(slug: str, reader: Reader) -> OpenHand:
    """A finished hand whose every card the reader may see, with its seats' names and their own."""
    hand, own = _finished(slug, reader)
    if reason := why_closed(hand, played_it=bool(own), reader=reader):
        raise Refusal(reason, 403)
    outsider = not (own or reader.moderates)
    if outsider and Hand.objects.filter(pk=hand.pk, score__hidden=True).exists():
        raise Refusal(gettext("This hand is not public, as its score is off the boards."), 403)
    return hand, names_in(hand.match, reader), own


def open_hand(request: HttpRequest, slug: str) -> OpenHand:
    return hand_open_to(slug, reader_of(request))


def own_hand(request: HttpRequest, slug: str) -> tuple[Hand, Participant]:
    """A finished hand that the reader played. It may still be secret, but not sealed."""
    hand, own = _finished(slug, reader_of(request))
    if not own or own.number in hand.sitting_out:
        raise Refusal(TableReason.NOT_YOUR_HAND, 403)
    if hand.is_sealed:
        raise Refusal(TableReason.DUPLICATE_STILL_SECRET, 403)
    return hand, own


def _noting_sight(request: HttpRequest, answer: HttpResponse, hand: Hand) -> HttpResponse:
    if hand.is_secret:
        note_sighting(request, answer, hand.deck, every_card=True)
    return answer


def render_replay(
    request: HttpRequest, context: Mapping[str, object], page: str = "tables/replay.html"
) -> HttpResponse:
    swap = request.headers.get("HX-Target") == "replay"
    return render(request, "tables/replay.html#replay" if swap else page, context)


@require_safe
@never_cache
def replay(request: HttpRequest, slug: str) -> HttpResponse:
    hand, names, own = open_hand(request, slug)
    record, names = hand.record(), hand.of_dealt_in(names)
    own = own if own and own.number in hand.dealt_in else None
    nearest = hand.dealt_seat(own.number) if own else 0
    shown = replay_of(
        record,
        names,
        request.GET.get("move"),
        nearest,
        hand.stand_in_moves,
        strict=hand.policy.strict,
        as_seen=bool(own),
    )
    review = reviews.opened(hand, own.number) if own else None
    context = {
        "replay": shown,
        "hand": hand,
        "own": own,
        "revealed": (hand.deck, hand.salt),
        "proof": proof_of(hand, own.number if own else None, is_open=True),
        "review": review,
        "review_failed": review and reviews.has_failed(review),
        "bots": bots_for(hand.match.rules_id),
        "findings": review and findings_of(review, record, names, nearest, shown.step),
        "title": gettext("A hand of %(game)s") % {"game": gettext(hand.match.rules.name)},
        "summary": gettext("%(names)s, move by move.") % {"names": ", ".join(names)},
        "link": request.build_absolute_uri(hand.get_absolute_url()),
    }
    return _noting_sight(request, render_replay(request, context), hand)


@require_safe
@never_cache
def record(request: HttpRequest, slug: str) -> HttpResponse:
    hand, *_ = open_hand(request, slug)
    line = record_line(hand, reader_of(request))
    headers = {"Content-Disposition": content_disposition_header(True, f"hand-{hand.slug}.jsonl")}
    return _noting_sight(request, HttpResponse(line, "application/jsonl", headers=headers), hand)


@require_POST
def share(request: HttpRequest, slug: str) -> HttpResponse:
    hand, _ = own_hand(request, slug)
    if hand.is_secret:
        raise Refusal(TableReason.DAILY_STILL_SECRET, 403)
    hand.shared = True
    hand.save(update_fields=["shared"])
    if hand.match.table.members_only:
        told = gettext("The club's members can now watch the replay, by this page's link.")
    else:
        told = gettext("Anyone with this page's link can now watch the replay.")
    messages.success(request, told)
    return redirect(hand)


def progress_of(request: HttpRequest, review: object, *, over: bool) -> HttpResponse:
    """The small answer that a waiting page asks for."""
    if over:
        return trigger_client_event(HttpResponse(status=204), "reviewed")
    return render(request, "tables/parts/progress.html", {"review": review, "url": request.path})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def ask_for_review(request: HttpRequest, slug: str) -> HttpResponse:
    hand, own = own_hand(request, slug)
    review = hand.reviews.defer("findings").filter(seat=own.number).first()
    if request.method == "POST" and not review:
        try:
            limits.spend("reviews", own.player_id)
        except Refusal as refusal:  # The same button leads to the replay, which has no limit.
            messages.error(request, str(refusal))
        else:
            reviews.ask(hand, own.number)
    elif review and "tries" in request.GET:
        return progress_of(request, review, over=review.done or reviews.has_failed(review))
    decisions = review.findings.get("decisions", ()) if review else ()
    first = [{"move": each["index"]} for each in decisions if each["verdict"] in MISTAKES]
    page = "as-seen" if hand.is_secret else "replay"
    return redirect(reverse(page, args=[slug], query=first[0] if first else None))
