from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bots.review import judge
from games.bots.roster import bots_for
from games.play.models import Hand
from games.play.names import names_in
from games.play.records import why_secret
from games.players import limits
from games.players.refusals import Refusal
from games.players.sessions import player_id, player_or_new_guest
from games.study import retries
from games.study.forms import chosen_move
from games.study.models import Retry
from games.study.presenters.position import position_of
from games.tables.forms import whole_number
from games.tables.presenters.profile import result_for
from games.tables.presenters.review import decision_of, findings_of
from games.tables.readers import reader_of
from games.tables.views.replays import open_hand, own_hand
from games.tables.views.starting import press_of


def _refuse_if_secret(hand: Hand) -> None:
    """Even to a moderator, whose copy of the deck would be no secret."""
    if hand.is_secret:
        raise Refusal(why_secret(hand), 403)


@require_safe
@never_cache
def retry(request: HttpRequest, slug: str, index: int) -> HttpResponse:
    """A try changes nothing, so it travels in the address."""
    hand, own = own_hand(request, slug)
    _refuse_if_secret(hand)
    record, seat = hand.record(), hand.dealt_seat(own.number)
    names = hand.of_dealt_in(names_in(hand.match, reader_of(request)))
    review = get_object_or_404(hand.reviews, seat=own.number)
    findings = findings_of(review, record, names, seat, index)
    if not findings or not findings.shown or not findings.shown.is_error:
        raise Http404
    state = list(record.states())[index]
    view, tried, problem = record.view(state, seat), None, ""
    if request.GET.keys() & {"move", "play"}:
        limits.spend("puzzles", own.player_id)
        try:
            judged = judge(view, chosen_move(request.GET, state), index)
            tried = decision_of(judged.as_json(), state, record, in_match=not hand.policy.set_deal)
        except Refusal as refusal:
            problem = str(refusal)
    context = {
        "hand": hand,
        "position": position_of(view, names, hand.stand_in_moves),
        "problem": problem,
        "mistake": findings.shown,
        "number": findings.error_number,
        "mistakes": len(findings.errors),
        "following": findings.next_error,
        "tried": tried,
        "mended": tried and not tried.is_error,
        "given_up": "answer" in request.GET,
        "bots": bots_for(hand.match.rules_id),
    }
    return render(request, "study/retry.html", context)


@require_POST
def play_on(request: HttpRequest, slug: str) -> HttpResponse:
    """In the reader's own seat, or if they had none, in the one to move."""
    hand, __, own = open_hand(request, slug)
    _refuse_if_secret(hand)
    record, step = hand.record(), whole_number(request.POST.get("move", "0"))
    if step is None or step >= len(record.moves):
        raise Refusal(_("Choose a point before the hand's last move."), 400)
    bots = [bot.id for bot in bots_for(record.rules.id)]
    if (bot := request.POST.get("bot", hand.match.bot).strip().lower()) not in bots:
        raise Refusal(_("That bot does not play this game."), 400)
    seat = hand.hand_seat(own.number if own else None)
    table = retries.play_on(
        player_or_new_guest(request),
        hand,
        step,
        list(record.states())[step].to_move if seat is None else seat,
        bot,
        shuffled=request.POST.get("cards") == "shuffled",
        press=press_of(request),
    )
    return redirect(table)


@require_safe
@never_cache
def result(request: HttpRequest, slug: str) -> HttpResponse:
    """How the same seat did in the hand as it was played: shown at the table."""
    own = Retry.objects.filter(hand__match__participants__player=player_id(request) or 0)
    again = get_object_or_404(own.select_related("hand", "source"), hand__slug=slug)
    if not request.headers.get("HX-Request"):
        return redirect(again.source or again.hand)
    first_time = again.source and result_for(again.source, again.seat)
    return render(request, "study/retry_result.html", {"again": again, "first_time": first_time})
