"""django-allauth's forms, where they differ."""

from typing import Any

from allauth.account import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.players.models import User
from games.players.refusals import Refusal
from rummysite.accounts.mail import is_off


class SignupForm(forms.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("The name that other players see.")
        self.fields["email"].help_text = _("Only for resetting your password, once confirmed.")
        self.fields["password1"].help_text = _("Eight characters or more, and not a common one.")
        if is_off():
            del self.fields["email"]


class ResetPasswordForm(forms.ResetPasswordForm):
    def save(self, request: HttpRequest, **kwargs: Any) -> Any:
        if is_off():
            raise Refusal(_("Mail is off on this site, so no link was sent."))
        confirmed = {
            "emailaddress__verified": True,
            "emailaddress__email": self.cleaned_data["email"].lower(),
        }
        self.users = User.objects.filter(is_active=True, **confirmed)
        return super().save(request, **kwargs)
