"""Where django-allauth meets players: names at sign-up and sign-in, and the guest's merge."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.signals import user_logged_in
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme

from games.players import guests, names, sessions
from games.players.models import Player, User, check_name_free
from games.players.refusals import Refusal

logger = logging.getLogger(__name__)


def clean_name(name: str, owner: Player | None) -> str:
    name = names.tidy(name)
    names.check_not_reserved(name)
    check_name_free(name, but_for=owner)
    if owner and owner.former_key == names.name_key(name):
        raise ValidationError("A moderator has reset that name. Please choose another.")
    return name


def is_own_address(url: str) -> bool:
    return url.startswith("/") and url.isprintable() and url_has_allowed_host_and_scheme(url, None)


def _guest_of(request: HttpRequest) -> Player | None:
    return Player.objects.filter(pk=request.session.get(sessions.PLAYER, 0), user=None).first()


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        return clean_name(username, _guest_of(self.request))

    def is_safe_url(self, url: str) -> bool:
        return is_own_address(url)  # allauth's own check fails on an address that cannot be parsed

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        # Before the attempt is counted, so that every spelling of a name shares one limit.
        named = Player.objects.signing_in_as(credentials.get("username", ""))
        if user := User.objects.filter(player__in=named).first():
            credentials["username"] = user.username
        found: User | None = super().authenticate(request, **credentials)
        return found

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        guest = _guest_of(request)
        try:
            with transaction.atomic():
                if guest:
                    guest.rename(guests.free_name())  # it may be signing up under its own name
                super().save_user(request, user, form)
                if guest:
                    guests.merge(guest, user.player, with_preferences=True)
        except IntegrityError:
            raise Refusal("Someone took that name a moment ago. Please choose another.") from None
        return user

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            # Mail is optional, so a failing mail server must not undo a sign-up.
            logger.exception("Mail could not be sent")
            if "password_reset" in template_prefix:
                raise Refusal("We couldn't send the mail. Please try again later.", 503) from None


@receiver(user_logged_in)
def carry_the_guest_over(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if guest := _guest_of(request):
        guests.merge(guest, user.player, with_preferences=False)
    sessions.remember(request, Player.objects.get(user=user))
