"""The inbox's part in a player's merge, download, deletion and signing out."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from games.inbox.kinds import sentence_of
from games.inbox.models import Message, PushSubscription
from games.players.models import Player

BROWSER = "push"  # In the session, it holds the id of this browser's subscription.


def merge(guest: Player, account: Player) -> None:
    guest.messages.update(player=account)
    guest.push_subscriptions.update(player=account)
    Message.objects.filter(about=guest).update(about=account)


def export(player: Player) -> dict[str, object]:
    messages = [
        {"made_at": each.made_at, "text": sentence_of(each), "is_read": each.is_read}
        for each in Message.objects.of(player.pk)
    ]
    services = [urlsplit(each.endpoint).hostname for each in player.push_subscriptions.all()]
    return {"inbox.json": {"messages": messages, "push_services": services}}


@receiver(pre_delete, sender=Player)
def forget_name(instance: Player, **kwargs: Any) -> None:
    Message.objects.filter(about=instance, values__has_key="club_name").delete()


@receiver(user_logged_out)
def stop_pushing(request: HttpRequest, **kwargs: Any) -> None:
    """The next person at this browser must not be told of the last one's games."""
    PushSubscription.objects.filter(pk=request.session.get(BROWSER, 0)).delete()
