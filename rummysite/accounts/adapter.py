"""Where django-allauth meets players: names, guesses, mail, and the guest's history."""

from hashlib import sha256
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.signals import password_reset
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.contrib.sites.shortcuts import get_current_site
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.players import limits, names, sessions
from games.players.forms import clean_name
from games.players.models import Player, PlayerQuerySet, User
from games.players.views import is_own_address
from leaderboard import standings
from rummysite.accounts import languages, mail
from rummysite.accounts.merging import merge


def _guest_of(request: HttpRequest) -> PlayerQuerySet:
    return Player.objects.filter(pk=request.session.get(sessions.PLAYER, 0), user=None)


def _user_named(name: str) -> User | None:
    if user := User.objects.filter(player__in=Player.objects.signing_in_as(name)).first():
        return user
    alike = User.objects.filter(player__search_key=names.search_key(name))
    return next((u for u in alike if names.caseless(u.username) == names.caseless(name)), None)


def _key(text: str) -> str:
    """What was typed, in a form that any store of counts takes."""
    return sha256(names.caseless(text).encode()).hexdigest()


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        return clean_name(username, _guest_of(self.request).first())

    def is_safe_url(self, url: str) -> bool:
        return is_own_address(url)  # allauth's own check fails on an address that cannot be parsed

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        # Before the attempt is counted, so that every spelling of a name shares one limit.
        if named := _user_named(credentials.get("username", "")):
            credentials["username"] = named.username
        user: User | None = super().authenticate(request, **credentials)
        if user:
            limits.forget("guesses", _key(user.username))
        return user

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        super().pre_authenticate(request, **credentials)
        # allauth's own limit for a name starts afresh for each spelling of the Host header.
        if not limits.allows("guesses", _key(credentials.get("username", ""))):
            raise self.validation_error("too_many_login_attempts")

    def login(self, request: HttpRequest, user: User) -> None:
        sessions.retire_guest_session(request)
        super().login(request, user)

    def post_login(self, request: HttpRequest, user: User, **options: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **options)
        if language := Player.objects.get(user=user).language:
            languages.remember(response, language)
        return response

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        super().save_user(request, user, form, commit=False)  # hashing is slow, so not under a lock
        with transaction.atomic():
            for guest in _guest_of(request).locked():
                user.player = guest  # it keeps its row, and so all that it has or is doing
            user.save()
            standings.rebuild(user.player)
        return user

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        shared = {"request": self.request, "current_site": get_current_site(self.request)}
        mail.queue(self.render_mail(template_prefix, email, shared | {"email": email} | context))

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        if mail.is_off():
            messages.error(request, _("Mail is off on this site, so no link was sent."))
            return
        address = emailconfirmation.email_address
        # A wait that accounts shared would tell one of them that another has this address.
        asker, to = _key(f"{address.user_id} {address.email}"), {"email": address.email}
        if not limits.allows("confirmations", asker):
            told = _("A link went to %(email)s just now. Allow a few minutes before another.")
            messages.warning(request, told % to)
            return
        if not limits.allows("mails", _key(address.email)):
            limits.forget("confirmations", asker)
            told = _("Too many links have been asked for %(email)s. Try again later.")
            messages.error(request, told % to)
            return
        super().send_confirmation_mail(request, emailconfirmation, signup)
        printed = _("Mail is off, so the link for %(email)s is in the site's terminal.")
        told = printed if mail.is_printed() else _("A link is on its way to %(email)s.")
        messages.info(request, told % to)


@receiver(user_logged_in)
def carry_the_guest_over(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if guest := _guest_of(request).first():
        if guest.private and not user.player.private:
            told = _(
                "You were a private guest, so your account is now private and off the boards. "
                "You can go public again in Settings."
            )
            messages.warning(request, told)
        merge(guest, user.player)
    sessions.remember(request, Player.objects.get(user=user))


@receiver(password_reset)
def lift_the_lockout(user: User, **kwargs: Any) -> None:
    limits.forget("guesses", _key(user.username))
