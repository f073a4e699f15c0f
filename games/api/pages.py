"""The API's own pages: its guide, a player's tokens, and declaring a bot."""

import secrets

from allauth.account.decorators import reauthentication_required
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.api import bot_accounts, tokens
from games.api.models import Scope
from games.api.v1 import api
from games.players.views import known_player


class TokenForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("What is it for?"), max_length=40)
    scopes = forms.MultipleChoiceField(
        choices=Scope.choices,
        initial=Scope.values,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Tick at least one.")},
    )
    press = forms.CharField(
        required=False, initial=secrets.token_hex, widget=forms.HiddenInput, max_length=100
    )


class DeclarationForm(forms.Form):
    sure = forms.BooleanField(label=gettext_lazy("I understand that this cannot be undone"))


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    operations = [
        {"method": method.upper(), "path": path, "about": operation["description"]}
        for path, methods in api.get_openapi_schema()["paths"].items()
        for method, operation in methods.items()
    ]
    context = {"operations": operations, "root": request.build_absolute_uri("/api/v1")}
    return render(request, "api/guide.html", context)


@never_cache
@login_required
def manage_tokens(request: HttpRequest) -> HttpResponse:
    player, secret = known_player(request), None
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        given = form.cleaned_data
        press = given["press"] or secrets.token_hex()
        secret, form = tokens.make(player, given["name"], given["scopes"], press), TokenForm()
    context = {
        "form": form,
        "secret": secret,
        "tokens": player.tokens.filter(revoked=False).order_by("-pk"),
        "declaration": DeclarationForm(),
    }
    return render(request, "api/tokens.html", context)


@require_POST
@login_required
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    if known_player(request).tokens.filter(pk=pk).update(revoked=True):
        messages.success(request, gettext("The token is revoked."))
    return redirect("api-tokens")


@require_POST
@login_required
@reauthentication_required
def declare_bot(request: HttpRequest) -> HttpResponse:
    if DeclarationForm(request.POST).is_valid():
        bot_accounts.declare(known_player(request))
        messages.success(request, gettext("This is now a bot account."))
    else:
        messages.error(request, gettext("Nothing was changed, as the box was not ticked."))
    return redirect("api-tokens")
