from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.inbox import push
from games.inbox.models import Message, PushSubscription
from games.inbox.player_data import BROWSER
from games.inbox.reading import shown
from games.players import limits
from games.players.refusals import Refusal
from games.players.sessions import player_id, player_or_new_guest
from games.players.views import way_back

PAGE_SIZE = 20
MOST_BROWSERS, LONGEST_ENDPOINT = 10, 2000


@require_safe
@never_cache
def inbox(request: HttpRequest) -> HttpResponse:
    own = Message.objects.of(player_id(request))
    page = Paginator(own, PAGE_SIZE).get_page(request.GET.get("page"))
    listed = list(map(shown, page))
    Message.objects.filter(pk__in=[each.id for each in listed], is_read=False).update(is_read=True)
    return render(request, "inbox/inbox.html", {"page": page, "listed": listed})


@require_POST
def read(request: HttpRequest, pk: int) -> HttpResponse:
    Message.objects.filter(player=player_id(request) or 0, pk=pk).update(is_read=True)
    if "HX-Request" in request.headers:
        return HttpResponse(status=204, headers={"HX-Trigger": "message-read"})
    return redirect(way_back(request, "inbox"))


@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    """With no endpoint, it ends this browser's subscription."""
    earlier = PushSubscription.objects.filter(pk=request.session.get(BROWSER, 0))
    if not (endpoint := request.POST.get("endpoint", "")):
        earlier.delete()
        return HttpResponse(status=204)
    keys = {name: request.POST.get(name, "") for name in ("p256dh", "auth")}
    is_known = len(endpoint) <= LONGEST_ENDPOINT and push.is_push_service(endpoint)
    if not (is_known and push.are_browser_keys(**keys)):
        raise Refusal(_("This site cannot send notifications to this browser."), 400)
    player = player_or_new_guest(request)
    limits.spend("subscriptions", player.pk)
    earlier.exclude(endpoint=endpoint).delete()
    asker = {"player": player, "language": get_language(), "site": request.build_absolute_uri("/")}
    made, __ = PushSubscription.objects.update_or_create({"keys": keys, **asker}, endpoint=endpoint)
    request.session[BROWSER] = made.pk
    spare = player.push_subscriptions.order_by("-pk").values("pk")[MOST_BROWSERS:]
    PushSubscription.objects.filter(pk__in=spare).delete()
    return HttpResponse(status=204)
