"""Web Push and email, against a push service and a mail server of our own on loopback."""

import email
import email.policy
import json
import os
import re
import threading
from base64 import urlsafe_b64encode
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import http_ece
import pytest
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from procrastinate.contrib.django import app
from py_vapid import Vapid
from pywebpush import WebPushException
from requests import TooManyRedirects

from games.inbox.models import PushSubscription
from games.play.models import DAY
from tests.harness.servers import free_port
from tests.inbox.reading import challenge, inbox_of
from tests.jobs import run_jobs
from tests.ratings.pairs import take_a_turn
from tests.visitors import friends, member

pytestmark = pytest.mark.usefixtures("db", "clock")
ELSEWHERE = timedelta(minutes=2)


@pytest.fixture
def service(settings):
    """It answers with its `status`, and keeps what it was sent."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.received.append(
                (self.headers, self.rfile.read(int(self.headers["Content-Length"])))
            )
            self.send_response(server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.status = [], 201
        server.origin = f"http://127.0.0.1:{server.server_port}"
        settings.PUSH_SERVICES = [re.escape(server.origin)]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


class Browser:
    def __init__(self):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

    def keys(self):
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        keys = {"p256dh": self.key.public_key().public_bytes(*form), "auth": self.auth}
        return {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}

    def subscribe(self, visitor, endpoint, **changed):
        fields = self.keys() | changed | {"endpoint": endpoint}
        return visitor.post("/inbox/push/", fields).status_code

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))


@pytest.fixture
def challenged(service):
    ada, bea, browser = member("Ada"), member("Bea"), Browser()
    assert browser.subscribe(bea, f"{service.origin}/abc") == 204
    challenge(ada, bea)
    return SimpleNamespace(ada=ada, bea=bea, browser=browser)


def test_a_message_is_signed_with_the_pages_key_and_only_its_browser_reads_it(service, challenged):
    run_jobs("messages")
    ((headers, body),) = service.received
    assert challenged.browser.read(body) == {
        "text": "Ada challenges you to Arcade Gin.",
        "path": challenged.ada.url,
    }
    assert b"Ada" not in body and 7100 < int(headers["TTL"]) <= 7200
    key = challenged.bea.page("/inbox/").select_one("#notify")["data-server-key"]
    assert headers["Authorization"].endswith(f"k={key}")
    assert Vapid.verify(headers["Authorization"])


def test_a_turn_is_pushed_with_no_card_and_not_to_someone_at_the_table(service, clock):
    (host, guest), browser = friends(clock=0), Browser()
    browser.subscribe(guest, f"{service.origin}/abc")
    take_a_turn(host)
    host.post(f"{host.url}chat/", {"text": "Hurry up"})
    run_jobs("messages")
    assert service.received == []
    take_a_turn(guest)
    clock.shift(ELSEWHERE)
    take_a_turn(host)
    run_jobs("messages")
    ((_, body),) = service.received
    assert browser.read(body) == {"text": "It is your turn in Arcade Gin.", "path": host.url}


@pytest.mark.parametrize("why", ["expired", "read", "withdrawn", "signed out", "switched off"])
def test_nothing_goes_once_it_is_of_no_use(service, challenged, clock, why):
    ada, bea = challenged.ada, challenged.bea
    {
        "expired": lambda: clock.shift(timedelta(hours=2)),
        "read": lambda: inbox_of(bea),
        "withdrawn": lambda: ada.post(f"{ada.url}leave/"),
        "signed out": lambda: bea.post("/accounts/logout/"),
        "switched off": lambda: bea.post("/inbox/push/"),
    }[why]()
    run_jobs("messages")
    assert service.received == []


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(service, challenged, status):
    service.status = status
    run_jobs("messages")
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_service_fails_the_job_which_is_tried_again(service, challenged, clock, status):
    service.status = status
    with pytest.raises(WebPushException) as failure:
        run_jobs("messages")
    retry = app.tasks["push_messages"].get_retry_exception
    assert retry(exception=failure.value, job=SimpleNamespace(attempts=1))
    service.status = 201
    clock.shift(timedelta(hours=1))
    run_jobs("messages")
    assert 3500 < int(service.received[1][0]["TTL"]) <= 3600


def test_a_redirect_is_not_followed(service, challenged):
    service.status = 307
    with pytest.raises(TooManyRedirects):
        run_jobs("messages")
    assert len(service.received) == 1


@pytest.mark.parametrize(
    ("endpoint", "status"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", 204),
        ("https://web.push.apple.com/QGx", 204),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAA", 204),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", 204),
        ("http://fcm.googleapis.com/a", 400),
        ("https://fcm.googleapis.com.rummy.invalid/a", 400),
        ("https://fcm.googleapis.com@rummy.invalid/a", 400),
        ("https://fcm.googleapis.com:8443/a", 400),
        ("https://rummy.invalid\\.push.apple.com/a", 400),
        ("https://rummy.invalid/https://fcm.googleapis.com/a", 400),
        ("https://fcm.googleapis.com/a\n", 400),
    ],
)
def test_only_the_browsers_own_services_are_taken(visitor, endpoint, status):
    """Nothing is sent here, since this visitor gets no message."""
    assert Browser().subscribe(visitor, endpoint) == status
    assert PushSubscription.objects.exists() == (status == 204)


@pytest.mark.parametrize("keys", [{"p256dh": "AAAA"}, {"auth": "short"}, {"auth": "é"}])
def test_keys_that_no_browser_made_are_refused(service, visitor, keys):
    assert Browser().subscribe(visitor, f"{service.origin}/abc", **keys) == 400


def test_email_goes_by_the_same_path_through_a_real_mail_server(settings, clock):
    letters = []

    class Mailbox:
        async def handle_DATA(self, server, session, envelope):
            letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            return "250 OK"

    host, guest = friends(clock=DAY)
    guest.sign_up("Bea")
    EmailAddress.objects.create(user=guest.player.user, email="b@example.com", verified=True)
    guest.post("/accounts/turn-mail/", {"turn_mail": "on"})
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    clock.shift(ELSEWHERE)
    take_a_turn(host)
    with pytest.raises(ConnectionRefusedError):
        run_jobs("messages")
    server = Controller(Mailbox(), "127.0.0.1", settings.EMAIL_PORT, server_hostname="localhost")
    server.start()
    try:
        run_jobs("messages")
    finally:
        server.stop()
    (letter,) = letters
    assert (letter["To"], letter["Subject"]) == (
        "b@example.com",
        "Rummy: It is your turn in Arcade Gin.",
    )
    assert f"http://testserver{host.url}" in letter.get_content()
