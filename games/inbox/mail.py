"""Emailing a message to a player who has asked for that."""

from urllib.parse import urljoin

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from games.inbox.kinds import sentence_of
from games.inbox.models import Message
from games.players.models import Player

UNSUBSCRIBING = signing.Signer(salt="turn mail")


def _address_of(player: Player) -> str:
    if not (player.turn_mail_site and player.user):
        return ""
    confirmed = player.user.emailaddress_set.filter(verified=True)  # type: ignore[attr-defined]
    return confirmed.values_list("email", flat=True).first() or ""


def _letter(message: Message, address: str) -> EmailMessage:
    player, sentence = message.player, sentence_of(message)
    stop = reverse("stop-turn-mail", args=[UNSUBSCRIBING.sign(str(player.pk))])
    context = {
        "sentence": sentence,
        "link": urljoin(player.turn_mail_site, message.path),
        "stop": urljoin(player.turn_mail_site, stop),
    }
    return EmailMessage(
        f"Rummy: {sentence}",
        render_to_string("inbox/letter.txt", context),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{context['stop']}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )


def deliver(key: int) -> None:
    message = Message.objects.get(pk=key, is_read=False)
    if address := _address_of(message.player):
        with translation.override(message.player.language or settings.LANGUAGE_CODE):
            _letter(message, address).send()
