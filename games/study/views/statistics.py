from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import jobs
from games.players.models import Player
from games.players.sessions import current_player
from games.study import statistics
from games.study.presenters.fairness import record_of
from games.study.presenters.statistics import page_of


def _context(
    request: HttpRequest, present: Callable[[Player, statistics.Counts], object]
) -> dict[str, object]:
    if not (player := current_player(request)):
        return {}
    row = statistics.of(player)
    if row.counting:
        failed = jobs.is_set_aside("count_statistics", player.pk)
        return {"uncounted": len(row.uncounted), "failed": failed}
    return {"page": present(player, row.counts)} if row.counts else {}


@require_safe
@never_cache
def own_statistics(request: HttpRequest) -> HttpResponse:
    context = _context(request, lambda player, counts: page_of(player, counts, request.GET.dict()))
    return render(request, "study/statistics.html", context)


@require_safe
@never_cache
def fairness(request: HttpRequest) -> HttpResponse:
    context = _context(request, lambda player, counts: record_of(counts))
    return render(request, "study/fairness.html", context)
