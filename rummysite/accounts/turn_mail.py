"""Asking for an email at each turn that has no quick clock, and stopping it."""

from django.contrib import messages
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from games.inbox.mail import UNSUBSCRIBING
from games.players.models import Player
from games.players.views import known_player


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    wanted = request.POST.get("turn_mail") == "on"
    site = request.build_absolute_uri("/") if wanted else ""
    player = Player.objects.filter(pk=known_player(request).pk)
    player.update(turn_mail_site=site, language=get_language())
    told = _("Emails about your turn are on.") if wanted else _("Emails about your turn are off.")
    messages.success(request, told)
    return redirect("settings")


@csrf_exempt  # a mail program posts it, and the signature shows whose link it is
@never_cache
def stop(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only shows the button, as mail scanners open every link."""
    try:
        player = Player.objects.filter(pk=UNSUBSCRIBING.unsign(token))
    except BadSignature:
        raise Http404 from None
    if request.method == "POST":
        player.update(turn_mail_site="")
    context = {"subscribed": player.exclude(turn_mail_site="").exists()}
    return render(request, "players/stop_turn_mail.html", context)
