from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.play import reviews
from games.play.models import Participant
from games.play.names import names_in
from games.play.reasons import TableReason
from games.play.visibility import visible_to
from games.players import limits
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id
from games.study import match_reviews
from games.study.forms import HistoryForm
from games.study.match_reviews import finished_hands
from games.study.presenters import history, match_review
from games.study.presenters.position import position_of
from games.tables.forms import whole_number
from games.tables.presenters.families import family_of
from games.tables.presenters.review import findings_of
from games.tables.readers import reader_of
from games.tables.views.replays import own_hand, progress_of


@require_safe
@never_cache
def as_seen(request: HttpRequest, slug: str) -> HttpResponse:
    """The review of a hand that is still secret, with only what its player saw."""
    hand, own = own_hand(request, slug)
    if not hand.is_secret:
        return redirect(
            f"{hand.get_absolute_url()}?move={whole_number(request.GET.get('move')) or 0}"
        )
    record, seat = hand.record(), hand.dealt_seat(own.number)
    names, states = (
        hand.of_dealt_in(names_in(hand.match, reader_of(request))),
        list(record.states()),
    )
    own_steps = [step for step, state in enumerate(states[:-1]) if state.to_move == seat]
    asked = whole_number(request.GET.get("move")) or 0
    step = min(own_steps, key=lambda step: abs(step - asked))
    review = reviews.opened(hand, own.number)
    context = {
        "hand": hand,
        "step": step,
        "earlier": max((each for each in own_steps if each < step), default=None),
        "later": min((each for each in own_steps if each > step), default=None),
        "position": position_of(record.view(states[step], seat), names),
        "counter": family_of(record.rules).counter,
        "review": review,
        "review_failed": review and reviews.has_failed(review),
        "findings": review and findings_of(review, record, names, seat, step, secret=True),
    }
    return render(request, "study/as_seen.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def whole_match(request: HttpRequest, pk: int) -> HttpResponse:
    visible = visible_to(player_id(request), "match__table")
    seats = Participant.objects.filter(visible).select_related("match__table")
    own = get_object_or_404(seats, match=pk, player=player_id(request) or 0)
    review = match_reviews.opened(own.match, own.number)
    failed = bool(review and match_reviews.has_failed(review))
    if review and "tries" in request.GET:
        return progress_of(request, review, over=review.done or failed)
    match, hands = own.match, finished_hands(own.match)
    if not match.ending:
        raise Refusal(TableReason.MATCH_NOT_OVER)
    if not hands or match.policy.one_hand:
        raise Refusal(_("This match has no score to review."), 404)
    if any(hand.is_secret for hand in hands):
        raise Refusal(TableReason.DAILY_STILL_SECRET, 403)
    if request.method == "POST":
        if not review:
            limits.spend("reviews", own.player_id)
            match_reviews.ask(match, own.number)
        return redirect("match-review", pk)
    context = {
        "match": match,
        "against": history.against(own, reader_of(request)),
        "result": history.result_of(own),
        "score": history.score_of(own, hands),
        "review": review,
        "review_failed": failed,
        "findings": review and match_review.findings_of(review, hands),
    }
    return render(request, "study/match.html", context)


@require_safe
@never_cache
def own_history(request: HttpRequest) -> HttpResponse:
    form = HistoryForm(request.GET)
    form.is_valid()  # a filter that names nothing is left out, and the form says so
    filters = {name: value for name, value in form.cleaned_data.items() if value}
    page, matches = history.history_of(current_player(request), filters, request.GET.get("page"))
    context = {"form": form, "filtered": bool(filters), "page": page, "matches": matches}
    return render(request, "study/history.html", context)
