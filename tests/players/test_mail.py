"""Email addresses: confirming one, changing it, and resetting a password by it."""

import re
from datetime import timedelta

import pytest
from django.core.mail.backends.locmem import EmailBackend

from games.players.models import User
from rummysite.accounts import mail
from rummysite.models import OutgoingMail
from tests.jobs import run_jobs
from tests.visitors import PASSWORD, Visitor, member, soup, words

ADDRESS, FRESH = "nora@example.com", "a fresh passphrase"


def link_in(mail):
    return re.search(r"/accounts/\S+", mail.body)[0]


def notices(response):
    return " ".join(map(words, soup(response).select(".notice")))


def ask_for_reset(visitor, address=ADDRESS):
    return visitor.post("/accounts/password/reset/", {"email": address}, follow=True)


def reset(visitor, link):
    form = {"password1": FRESH, "password2": FRESH}
    return soup(visitor.post(visitor.get(link).url, form, follow=True))


def send_again(visitor):
    form = {"email": ADDRESS, "action_send": ""}
    return notices(visitor.post("/accounts/email/", form, follow=True))


def refuse(*args):
    raise ConnectionRefusedError


@pytest.fixture
def nora(db, mailoutbox):
    """With a confirmed address."""
    nora = member("Nora", email=ADDRESS)
    nora.post(link_in(mailoutbox.pop()))
    return nora


def test_a_reset_lifts_the_lockout_and_ends_at_a_sign_in_link(nora, visitor, mailoutbox):
    for _ in range(5):
        visitor.sign_in("Nora", "a guess")
    assert "Too many failed" in visitor.sign_in("Nora").text
    ask_for_reset(visitor, "Nora@Example.com")
    assert reset(visitor, link_in(mailoutbox[0])).select('main a[href="/accounts/login/"]')
    assert visitor.sign_in("Nora", FRESH).status_code == 302


def test_a_used_link_says_so_and_offers_another(nora, visitor, mailoutbox):
    ask_for_reset(visitor)
    reset(visitor, link_in(mailoutbox[0]))
    page = soup(Visitor().get(link_in(mailoutbox[0]), follow=True))
    assert page.h1.text == "That link has expired"
    assert page.select('main a[href="/accounts/password/reset/"]')


def test_a_confirmation_link_says_what_it_would_do(db, mailoutbox):
    def page(mail):
        return words(Visitor().page(link_in(mail)).main)

    nora, _ = member("Nora", email=ADDRESS), member("Nick", email=ADDRESS)
    assert f"{ADDRESS} will be able to reset the password of Nora" in page(mailoutbox[0])
    nora.post(link_in(mailoutbox[0]))
    assert "That link has expired" in page(mailoutbox[0])
    assert f"already confirmed {ADDRESS}" in page(mailoutbox[1])


def test_no_reset_goes_to_an_unconfirmed_address(visitor, mailoutbox):
    member("Nora", email=ADDRESS)
    mailoutbox.clear()
    ask_for_reset(visitor)
    assert not mailoutbox


def test_a_reset_is_only_for_the_account_that_confirmed_the_address(nora, visitor, mailoutbox):
    member("Nick", email=ADDRESS)
    mailoutbox.clear()
    ask_for_reset(visitor)
    [mail] = mailoutbox
    assert "Nora" in mail.body


def test_a_reset_answers_alike_for_any_address(nora, visitor):
    known, unknown = (ask_for_reset(visitor, each) for each in (ADDRESS, "nick@example.com"))
    assert words(soup(known).main) == words(soup(unknown).main)


def test_a_sign_up_answers_alike_for_any_address(nora):
    def told(name, address):
        return notices(member(name, email=address).get("/")).replace(address, "").replace(name, "")

    # At once after Nora's own, so a wait shared with her would show.
    assert told("Nick", ADDRESS) == told("Asta", "asta@example.com")


def test_changing_the_address_takes_the_password_and_a_link(nora, mailoutbox):
    form = {"email": "charles@example.com", "action_add": ""}
    asked = nora.post("/accounts/email/", form).url
    assert "reauthenticate" in asked
    assert not mailoutbox
    answer = nora.post(asked, {"password": PASSWORD}, follow=True)
    assert "A link is on its way to charles@example.com" in notices(answer)
    assert User.objects.get().email == ADDRESS
    nora.post(link_in(mailoutbox[0]))
    assert User.objects.get().email == "charles@example.com"


def test_a_mail_that_is_refused_is_kept_until_it_is_sent(visitor, monkeypatch, mailoutbox):
    visitor.sends_mail = False
    visitor.sign_up("Nora", email=ADDRESS)
    with monkeypatch.context() as patch, pytest.raises(ConnectionRefusedError):
        patch.setattr(EmailBackend, "send_messages", refuse)
        run_jobs("messages")
    run_jobs("messages")
    assert ([each.to for each in mailoutbox], OutgoingMail.objects.count()) == ([[ADDRESS]], 0)


def test_unsent_mail_goes_with_its_account(visitor):
    visitor.sends_mail = False
    visitor.sign_up("Nora", email=ADDRESS)
    visitor.player.user.delete()
    assert not OutgoingMail.objects.exists()


def test_one_address_cannot_be_flooded_from_many_accounts(db, settings, mailoutbox):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"mails": "2/hour"}
    *_, last = (member(name, email=ADDRESS) for name in ("Nora", "Nick", "Asta"))
    assert "Too many links" in notices(last.get("/"))
    assert len(mailoutbox) == 2


def test_sending_again_too_soon_says_to_wait(db, clock, mailoutbox):
    nora = member("Nora", email=ADDRESS)
    nora.get("/")
    assert "Allow a few minutes" in send_again(nora)
    assert len(mailoutbox) == 1
    clock.shift(timedelta(minutes=3))
    assert "on its way" in send_again(nora)
    assert len(mailoutbox) == 2


def test_an_address_can_be_removed(nora, visitor, mailoutbox):
    action = nora.page("/accounts/email/").select_one("#remove-email")["action"]
    asked = nora.post(action).url
    assert "is removed" in notices(nora.post(asked, {"password": PASSWORD}, follow=True))
    ask_for_reset(visitor)
    assert (nora.player.user.email, mailoutbox) == ("", [])


def test_with_no_mail_server_the_pages_say_that_mail_is_off(nora, visitor, settings):
    settings.EMAIL_BACKEND = mail.DROPPED
    pages = [(visitor, "password/reset/"), (visitor, "signup/"), (nora, "email/"), (nora, "")]
    for person, path in pages:
        page = person.page(f"/accounts/{path}")
        assert "Mail is off" in words(page) and not page.select("[type=email]")
    assert "no link was sent" in ask_for_reset(visitor).text


def test_the_admin_offers_no_field_for_an_email_address(nora):
    User.objects.update(is_staff=True, is_superuser=True)
    page = nora.page(f"/admin/players/user/{nora.player.user_id}/change/")
    assert ADDRESS in words(page) and not page.select("[name=email]")


def test_a_table_left_open_after_a_reset_says_to_sign_in(nora, visitor, mailoutbox):
    nora.start()
    ask_for_reset(visitor)
    reset(visitor, link_in(mailoutbox.pop()))
    page = soup(nora.get(nora.url))
    assert "signed out" in words(page) and page.select_one("main a[href^='/accounts/login/']")
