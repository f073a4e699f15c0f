"""A browser that sends the sign-up form twice sees only the second answer, so that one signs in."""

from allauth.account import views
from allauth.account.forms import LoginForm
from django.core.cache import cache
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpResponse

from games.players.forms import JUST_TAKEN
from games.players.sessions import browser_key

SAME_SIGN_UP_SECONDS = 60


class SignupView(views.SignupView):
    @property
    def sender(self) -> str | None:
        key = browser_key(self.request)
        return key and f"signing-up:{key}"

    def form_valid(self, form: Form) -> HttpResponse:
        if self.sender:
            cache.set(self.sender, form.data["username"], SAME_SIGN_UP_SECONDS)
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.add_error("username", JUST_TAKEN)
            return self.form_invalid(form)
        return response

    def form_invalid(self, form: Form) -> HttpResponse:
        name, password = form.data.get("username", ""), form.data.get("password1")
        sent_before = self.sender and cache.get(self.sender) == name
        sign_in = LoginForm({"login": name, "password": password}, request=self.request)
        response: HttpResponse = (
            sign_in.login(self.request, self.get_success_url())
            if sent_before and sign_in.is_valid()
            else super().form_invalid(form)
        )
        return response
