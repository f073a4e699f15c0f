"""Web Push, which reaches a closed browser through its maker's service."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http import HTTPStatus

import requests
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac

from games.inbox.kinds import kind_of, sentence_of
from games.inbox.models import Message, PushSubscription

TIMEOUT = 10  # seconds
AUTH_BYTES, KEY_BYTES = 16, 31  # A key this short is always within the curve's order.
# The subscription has lapsed, or was made for a key that the site no longer has.
DEAD = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


def _private_key() -> ec.EllipticCurvePrivateKey:
    """It follows from the site's secret key, and so is made, shared and backed up with that."""
    digest = salted_hmac("games.inbox.push", "vapid", algorithm="sha256").digest()
    return ec.derive_private_key(1 + int.from_bytes(digest[:KEY_BYTES]), ec.SECP256R1())


def public_key() -> str:
    form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    return urlsafe_b64encode(_private_key().public_key().public_bytes(*form)).decode().rstrip("=")


def is_push_service(endpoint: str) -> bool:
    """The whole address is matched, so that no two parsers can disagree about its host."""
    origins = "|".join(settings.PUSH_SERVICES)
    return bool(re.fullmatch(rf"(?:{origins})/[\w\-.~/:%?=&+]*", endpoint, re.ASCII))


def are_browser_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), urlsafe_b64decode(f"{p256dh}==")
        )
        return len(urlsafe_b64decode(f"{auth}==")) == AUTH_BYTES
    except ValueError:
        return False


def _post(browser: PushSubscription, payload: dict[str, str], seconds_left: int) -> None:
    # These are slow to import, and only the queue's workers need them.
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    sender = re.match(r"https://[\w.-]+", browser.site)
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": browser.endpoint, "keys": browser.keys},
                json.dumps(payload),
                vapid_private_key=Vapid(_private_key()),
                vapid_claims={"sub": sender[0] if sender else "mailto:rummy@localhost"},
                ttl=seconds_left,
                timeout=TIMEOUT,
                headers={"Urgency": "high"},
                requests_session=session,
            )
        except WebPushException as error:
            if error.response is None or error.response.status_code not in DEAD:
                raise
            browser.delete()


def deliver(key: str) -> None:
    """A message that has been read, withdrawn or overtaken by time is not sent."""
    message_id, browser_id = key.split()
    browser = PushSubscription.objects.get(pk=browser_id)
    message = Message.objects.of(browser.player_id).get(pk=message_id, is_read=False)
    within = kind_of(message).pushed_within
    left = int((message.made_at + within - timezone.now()).total_seconds()) if within else 0
    if left > 0 and is_push_service(browser.endpoint):
        with translation.override(browser.language):
            _post(browser, {"text": sentence_of(message), "path": message.path}, left)
