"""Writing and withdrawing messages, in the transaction of whatever they tell of."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from games import jobs
from games.inbox.kinds import KINDS, MessageKind
from games.inbox.models import Message, PushSubscription
from games.players.models import Player

KEPT_FOR = timedelta(days=90)


def send(
    kind: MessageKind,
    player_ids: Iterable[int | None],
    path: str = "",
    about: int | None = None,
    **values: object,
) -> None:
    """It takes the place of an earlier one of its kind, about the same page and player."""
    wanted = {each for each in player_ids if each and each != about}
    people = Player.objects.filter(pk__in=wanted)
    people = people if kind.urgent else people.filter(is_bot=False)  # A program reads no inbox.
    if not (mail_sites := dict(people.values_list("pk", "turn_mail_site"))):
        return
    if path:
        Message.objects.filter(player__in=wanted, code=kind.code, path=path, about=about).delete()
    made = Message.objects.bulk_create(
        Message(player_id=each, code=kind.code, path=path, about_id=about, values=values)
        for each in mail_sites
    )
    by_player = {message.player_id: message for message in made}
    if kind.pushed_within:
        for browser in PushSubscription.objects.filter(player__in=by_player):
            jobs.enqueue("push_messages", f"{by_player[browser.player_id].pk} {browser.pk}")
    for message in made:
        if kind.mailed and mail_sites[message.player_id]:
            jobs.enqueue("mail_messages", message.pk)


def withdraw(
    player_ids: Iterable[int | None], paths: Iterable[str], kind: MessageKind | None = None
) -> None:
    found = Message.objects.filter(player__in=list(filter(None, player_ids)), path__in=paths)
    (found.filter(code=kind.code) if kind else found).delete()


def forget_old() -> None:
    """What is urgent waits until it has been read."""
    urgent = [code for code, kind in KINDS.items() if kind.urgent]
    old = Message.objects.filter(made_at__lt=timezone.now() - KEPT_FOR)
    old.exclude(code__in=urgent, is_read=False).delete()
