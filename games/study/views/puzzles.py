from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.bots.puzzles.terms import TERMS
from games.bots.puzzles.themes import Theme
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_or_new_guest
from games.rules.rulesets import RULESETS
from games.study import choosing, solving, supply
from games.study.forms import chosen_move
from games.study.models import Puzzle, Status
from games.study.presenters.position import position_of
from games.study.presenters.solution import solution_of
from games.study.progress import PUZZLE_THEMES, THEME_NAMES, solver_of
from leaderboard.boards import utc_today

GAMES = [RULESETS[rules_id] for rules_id in TERMS]


def _asked(request: HttpRequest) -> dict[str, str]:
    """The game and the theme in the address, where it names real ones."""
    known = {"rules": TERMS, "theme": PUZZLE_THEMES}
    given = {name: request.GET.get(name, "").strip().lower() for name in known}
    return {name: value for name, value in given.items() if value in known[name]}


def _with_query(url: str, query: dict[str, str]) -> str:
    return f"{url}?{urlencode(query)}" if query else url


@require_safe
@never_cache
def next_puzzle(request: HttpRequest) -> HttpResponse:
    asked = _asked(request)
    player, theme = current_player(request), asked.get("theme", "")
    if puzzle := choosing.next_for(player, asked.get("rules", ""), theme):
        return redirect(_with_query(puzzle.get_absolute_url(), asked))
    return _record(request, _("No puzzle of that kind is left for you. New ones come every day."))


@require_safe
@never_cache
def of_the_day(request: HttpRequest) -> HttpResponse:
    return redirect(choosing.of_the_day())


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def show(request: HttpRequest, pk: int) -> HttpResponse:
    supply.load_starter_if_empty()
    puzzle, asked = get_object_or_404(Puzzle, pk=pk), _asked(request)
    state, problem = puzzle.content.record.final_state(), ""
    if request.method == "POST":
        try:
            move = chosen_move(request.POST, state)
        except Refusal as refusal:
            problem = str(refusal)
        else:
            solving.answer(player_or_new_guest(request), pk, move)
            return redirect(_with_query(puzzle.get_absolute_url(), asked))
    player, view = current_player(request), puzzle.content.record.view(state, state.to_move)
    answer = puzzle.answers.filter(player=player).first() if player else None
    if puzzle.is_withdrawn:
        return _record(
            request,
            _("That puzzle was unsound, so we withdrew it. A wrong answer to it costs nothing."),
        )
    if puzzle.status == Status.UNTESTED and not answer:
        return _record(request, _("That puzzle is being tested again. Try another for now."))
    context = {
        "rules": view.rules,
        "games": GAMES,
        "position": position_of(view, [_("Your opponent")] * 2),
        "problem": problem,
        "is_todays": puzzle.days.filter(day=utc_today()).exists(),
        "asked_theme": THEME_NAMES[Theme(asked["theme"])] if "theme" in asked else "",
        "next_query": urlencode(asked),
        "solver": solver_of(player),
        "answer": answer,
        "solution": answer and solution_of(view, answer),
    }
    return render(request, "study/puzzle.html", context)


def _record(request: HttpRequest, notice: str = "") -> HttpResponse:
    context = {"solver": solver_of(current_player(request)), "games": GAMES, "notice": notice}
    return render(request, "study/record.html", context)


@require_safe
@never_cache
def record(request: HttpRequest) -> HttpResponse:
    return _record(request)
