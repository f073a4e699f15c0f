"""The score book's page, its spreadsheet, and what one match changed in it."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.clubs import score_book
from games.clubs.access import club_for, member_of
from games.clubs.models import IN_THE_CLUB, Club
from games.play.visibility import Reader
from games.players import addresses, limits
from games.players.sessions import current_player
from games.tables.forms import whole_number
from leaderboard.spreadsheets import csv_file

PAGE_SIZE = 20


@require_safe
@never_cache
def scores(request: HttpRequest, slug: str) -> HttpResponse:
    club = club_for(request, slug)
    player, months = member_of(request, club), score_book.months_of(club)
    month = next((each for each in months if f"{each:%Y-%m}" == request.GET.get("month")), None)
    matches, reader = score_book.matches_of(club, month), Reader(player.pk, insider=True)
    standings = score_book.standings(club, matches, insider=True)
    by_id = {each.player_id: each for each in standings}
    chosen = by_id.get(whole_number(request.GET.get("member")) or 0) or by_id[player.pk]
    page = Paginator(score_book.latest_first(matches), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "club": club,
        "months": months,
        "month": month,
        "standings": standings,
        "chosen": chosen,
        "rivalries": score_book.head_to_head(club, matches, chosen.player_id),
        "page": page,
        "entries": [score_book.entry_of(match, reader) for match in page],
    }
    return render(request, "clubs/scores.html", context)


@require_safe
@never_cache
def scores_file(request: HttpRequest, slug: str) -> HttpResponse:
    """It has a row for each player of each match."""
    club = club_for(request, slug)
    reader = Reader(member_of(request, club).pk, insider=True)
    limits.spend("results", addresses.network_of(request))
    matches = score_book.latest_first(score_book.matches_of(club)).reverse().iterator(500)
    rows = (
        [
            number,
            f"{match.ended_at.astimezone(club.zone):%Y-%m-%d %H:%M}",
            _(match.rules.name),
            *each,
        ]
        for number, match in enumerate(matches, 1)
        if match.ended_at
        for each in score_book.entry_of(match, reader).results
    )
    return csv_file("score-book.csv", ["match", "date", "game", "name", "points", "place"], rows)


@require_safe
@never_cache
def changes(request: HttpRequest, slug: str) -> HttpResponse:
    """Of the latest match at a table, in the standings as they were when it ended."""
    club = get_object_or_404(Club, tables__slug=slug)
    if club.role_of(current_player(request)) not in IN_THE_CLUB:
        raise Http404
    every = score_book.matches_of(club)
    if not (match := every.filter(table__slug=slug, current=True).first()) or not match.ended_at:
        return HttpResponse(status=204)
    month = match.ended_at.astimezone(club.zone).date().replace(day=1)
    so_far = score_book.matches_of(club, month).filter(ended_at__lte=match.ended_at)
    before = score_book.standings(club, so_far.exclude(pk=match.pk), insider=True)
    was = {each.player_id: each for each in before}
    after = score_book.standings(club, so_far, insider=True)
    rows = [
        (each, was[each.player_id]) for each in after if each.played > was[each.player_id].played
    ]
    return render(request, "clubs/changes.html", {"club": club, "month": month, "rows": rows})
