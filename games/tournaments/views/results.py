"""What a game counted for, a round or a deal, and a finished tournament's files."""

from collections import Counter
from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.play.models import Hand
from games.play.records import record_line
from games.play.visibility import Reader
from games.players import addresses, limits
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id
from games.tables.views.sightings import browser_of
from games.tournaments import running
from games.tournaments.models import Entry, Game, Outcome, State, Tournament
from games.tournaments.presenters.deal import deal_page
from games.tournaments.presenters.tournament import TournamentPage, match_to_play
from games.tournaments.reasons import TournamentReason
from games.tournaments.views.access import tournament_for
from leaderboard.spreadsheets import csv_file

TIME_TO_LOOK = timedelta(seconds=10)  # at a result, before the next round calls its player away


def _own_game(request: HttpRequest, hand: str) -> Game:
    own = Game.objects.filter(entry__player=player_id(request) or 0, match__hands__slug=hand)
    own = own.filter(tournament__in=Tournament.objects.seen_by(current_player(request)))
    return get_object_or_404(own.select_related("tournament", "entry", "match"))


@require_safe
@never_cache
def game_result(request: HttpRequest, slug: str) -> HttpResponse:
    """Shown at the table, where it goes on asking."""
    game = _own_game(request, slug)
    if "HX-Request" not in request.headers:
        return redirect(game.tournament)
    following, ended_at = match_to_play(game.entry), game.match and game.match.ended_at
    if following and following.table.live and ended_at and timezone.now() > ended_at + TIME_TO_LOOK:
        return HttpResponseClientRedirect(following.table.get_absolute_url())
    context = {"game": game, "tournament": game.tournament, "following": following}
    return render(request, "tournaments/game_result.html", context)


@require_POST
def game_onward(request: HttpRequest, slug: str) -> HttpResponse:
    game = _own_game(request, slug)
    running.advance(game.tournament_id)
    following = match_to_play(game.entry)
    page = TournamentPage(game.tournament, current_player(request), browser=browser_of(request))
    # The tournament's page warns of a deal that would be practice.
    return redirect(following.table if following and not page.seen else game.tournament)


@require_safe
@never_cache
def one_round(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    tournament = tournament_for(request, slug)
    page = TournamentPage(tournament, current_player(request))
    if number not in page.round_numbers:
        raise Http404
    context = {"page": page, "tournament": tournament, "number": number}
    if tournament.is_swiss:
        return render(
            request, "tournaments/round.html", context | {"pairings": page.pairings(number)}
        )
    if not tournament.has_results:
        raise Refusal(TournamentReason.NO_RESULTS, 403)
    deal = deal_page(page, number, request.GET.get("page"))
    return render(request, "tournaments/deal.html", context | {"deal": deal})


def _finished(request: HttpRequest, slug: str) -> tuple[Tournament, TournamentPage]:
    tournament = tournament_for(request, slug)
    if not tournament.has_results:
        raise Refusal(TournamentReason.NO_RESULTS, 403)
    limits.spend("results", addresses.network_of(request))
    return tournament, TournamentPage(tournament, current_player(request))


@require_safe
@never_cache
def results_file(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, page = _finished(request, slug)
    games = list(tournament.games.all())
    scores = {(game.entry_id, game.round): game.score for game in games}
    deals = Counter(game.entry_id for game in games if game.outcome == Outcome.PLAYED)

    def state(entry: Entry) -> str:
        if entry.state != State.PLAYING:
            return entry.state
        played_all = tournament.is_swiss or deals[entry.pk] == tournament.rounds
        return "finished" if played_all else "unfinished"

    rounds = [f"{'round' if tournament.is_swiss else 'deal'}_{n}" for n in page.round_numbers]
    rows = (
        [
            *(entry.place, page.named(entry.player).name, entry.score, entry.buchholz),
            *(entry.points, state(entry)),
            *(scores.get((entry.pk, number)) for number in page.round_numbers),
        ]
        for entry in tournament.entries.filter(withheld=False)
        .select_related("player")
        .order_by(*Entry.ORDER)
    )
    columns = ["place", "name", "score", "buchholz", "points", "state", *rounds]
    return csv_file(f"results-{slug}.csv", columns, rows)


@require_safe
@never_cache
def hands_file(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, page = _finished(request, slug)
    finished = Hand.objects.filter(finished_at__isnull=False).for_records()
    games = tournament.games.filter(entry__withheld=False)
    hands = finished.filter(match__in=games.values("match")).order_by("match", "number")
    reader = Reader(player_id(request), insider=page.insider)
    lines = (record_line(hand, reader) for hand in hands.iterator(500))
    headers = {"Content-Disposition": content_disposition_header(True, f"hands-{slug}.jsonl")}
    return HttpResponse(lines, "application/jsonl", headers=headers)
