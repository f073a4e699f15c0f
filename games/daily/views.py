from datetime import date

from django import forms
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.daily import attempts, calendar, deals
from games.daily.history import month_of
from games.daily.models import Attempt, DailyDeal
from games.daily.results import results_for, when
from games.daily.streaks import streak_of
from games.play import sightings
from games.play.sightings import Seen
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id, player_or_new_guest
from games.rules.cards import by_rank
from games.rules.rulesets import ARCADE
from games.tables.presenters.replay import replay_of
from games.tables.views.replays import render_replay
from games.tables.views.sightings import browser_of, note_sighting
from leaderboard import friends, ranking, tabs

RANKED = 10  # rows on a day's page


def _challenge(day: date) -> DailyDeal:
    if not deals.first_day() <= day <= calendar.today():
        raise Http404
    return deals.deal_for(day)


def _seen_before(request: HttpRequest, deal: DailyDeal) -> Seen | None:
    return sightings.before_a_try([deal.deck], browser_of(request), player_id(request))


def _moderating(request: HttpRequest) -> bool:
    return request.user.has_perm("play.view_hand")


@require_safe
@never_cache
def day_page(request: HttpRequest, day: date | None = None) -> HttpResponse:
    today, player = calendar.today(), current_player(request)
    deal = _challenge(day or today)
    day = deal.day
    results = results_for(deal, player, _moderating(request))
    friends_only, url = request.GET.get("friends") == "on", deal.get_absolute_url()
    best = ranking.top(deal.board, RANKED)
    context: dict[str, object] = {
        "deal": deal,
        "is_today": day == today,
        "results": results,
        "seen": _seen_before(request, deal) if day == today and not results.tries else None,
        "unfinished": attempts.unfinished(player, deal) if player else None,
        "closing": attempts.closing(player) if day != today - calendar.DAY else None,
        "opens": when(deal.closes_at),
        "best": best,
        "page": friends.page(deal.board, 1, player, size=RANKED)
        if friends_only
        else ranking.Page(best, 1, False, results.own),
        "friends_only": friends_only,
        "circles": tabs.circles(
            f"{url}#ranking", f"{url}?friends=on#ranking", friends_only=friends_only
        ),
        "previous": day - calendar.DAY if day > deals.first_day() else None,
        "next": day + calendar.DAY if day < today else None,
    }
    if not deal.is_secret:  # unasked, it would spoil a moderator's own attempt
        opening = ARCADE.deal(deal.cards)
        context |= {"opening": by_rank(opening.hands[0]), "upcard": opening.upcard}
    return render(request, "daily/day.html", context)


@require_POST
def play(request: HttpRequest, day: date | None = None) -> HttpResponse:
    deal = _challenge(day or calendar.today())
    player, choice = current_player(request), request.POST.get("as")
    tried = player and player.attempts.filter(deal=deal).exists()
    # The home page's button, or an old page's, gave no warning. The day's page does.
    if deal.day == calendar.today() and not (tried or choice) and _seen_before(request, deal):
        return redirect("daily")
    player, shared = player_or_new_guest(request), choice == "shared"
    return redirect(attempts.begin(player, deal, browser_of(request), shared=shared))


@require_safe
@never_cache
def result(request: HttpRequest, slug: str) -> HttpResponse:
    """How an attempt just finished went: shown at the table, or without JavaScript on a page."""
    finished = Attempt.objects.filter(finished_at__isnull=False, player=player_id(request) or 0)
    attempt = get_object_or_404(finished, hand__slug=slug)
    results = results_for(attempt.deal, attempt.player, _moderating(request))
    page = "daily/result.html" if "HX-Request" in request.headers else "daily/result_page.html"
    return render(request, page, {"attempt": attempt, "results": results})


@require_safe
@never_cache
def par_replay(request: HttpRequest, day: date) -> HttpResponse:
    deal = _challenge(day)
    if deal.is_secret and not _moderating(request):
        opens = _("Par's moves are shown at %(time)s, an hour after the day ends.")
        raise Refusal(opens % {"time": when(deal.closes_at)}, 403)
    if deal.par is None:
        raise Refusal(_("Par for this day is still being searched for. Try again shortly."), 404)
    context = {
        "replay": replay_of(deal.par_record(), [_("Par"), _("The House")], request.GET.get("move")),
        "title": _("Par for %(day)s") % {"day": date_format(day, _("j F Y"))},
        "summary": _("The best play found for the day's deal, move by move."),
        "day": day,
    }
    page = render_replay(request, context, "daily/par.html")
    if deal.is_secret:
        note_sighting(request, page, deal.deck, every_card=True)
    return page


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    try:
        asked = forms.DateField(input_formats=["%Y-%m"]).clean(request.GET.get("month"))
    except ValidationError:
        asked = calendar.today()
    context = {
        "month": month_of(asked, deals.first_day(), player),
        "weekdays": WEEKDAYS_ABBR.values(),
        "streak": streak_of(player),
        "closing": attempts.closing(player),
    }
    return render(request, "daily/history.html", context)
