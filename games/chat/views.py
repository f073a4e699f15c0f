"""A chat's addresses, for any kind of room."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.chat import lines
from games.chat.rooms import Room
from games.players.models import Player
from games.players.refusals import Refusal
from games.players.sessions import player_id
from leaderboard.models import Title
from leaderboard.moderation.views import take_report

FindRoom = Callable[[str, int | None], Room | None]


def _room(request: HttpRequest, slug: str, find: FindRoom) -> Room:
    if room := find(slug, player_id(request)):
        return room
    raise Http404


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def chat(request: HttpRequest, slug: str, find: FindRoom) -> HttpResponse:
    """A script gets the lines alone. Anyone else gets a page of them, each with a way to report."""
    room, is_swap = _room(request, slug, find), "HX-Request" in request.headers
    if request.method != "POST":
        context = {"room": room, "said_lately": lines.latest(room)}
        return render(request, "chat/lines.html" if is_swap else "chat/page.html", context)
    try:
        html = lines.say(room, request.POST.get("text", ""))
    except Refusal as refusal:
        if is_swap:
            raise
        messages.error(request, str(refusal))
        context = {
            "room": room,
            "said_lately": lines.latest(room),
            "typed": request.POST.get("text"),
        }
        return render(request, "chat/page.html", context, status=refusal.status)
    return HttpResponse(html) if is_swap else redirect(request.path)


@never_cache
def report(request: HttpRequest, slug: str, pk: int, find: FindRoom) -> HttpResponse:
    room = _room(request, slug, find)
    line = get_object_or_404(lines.readable(room), pk=pk)

    def send(reporter: Player, note: str) -> None:
        lines.report(reporter, line, note)

    return take_report(request, send, room.path, title=Title(name=line.text, is_chat=True))


def addresses(prefix: str, find: FindRoom) -> list[URLPattern]:
    return [
        path(f"{prefix}/<slug:slug>/chat/", chat, {"find": find}),
        path(f"{prefix}/<slug:slug>/chat/<int:pk>/report/", report, {"find": find}),
    ]
