from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.play.models import MatchResult
from games.play.policies import Kind
from games.players.refusals import Refusal
from games.rules.errors import RulesError
from games.rules.moves import Move
from games.rules.rulesets import RULESETS
from games.rules.state import HandState
from games.tables.presenters.words import refusal_sentence


def chosen_move(form: QueryDict, state: HandState) -> Move:
    """A whole `move`, or a verb to `play` with the `card` chosen. It is legal, or refused."""
    if not form.get("move") and not form.get("card"):
        raise Refusal(gettext("Choose a card first."), 400)
    try:
        typed = form.get("move") or f"{form.get('play')} {form['card']}"
        move = state.completed(state.rules.parse_move(typed))
        state.apply(move)
    except RulesError as error:
        raise Refusal(refusal_sentence(error), 400) from None
    return move


class HistoryForm(forms.Form):
    rules = forms.ChoiceField(
        label=_("Game"),
        required=False,
        choices=[("", _("Every game")), *((id, _(rules.name)) for id, rules in RULESETS.items())],
    )
    kind = forms.ChoiceField(
        label=_("Kind"), required=False, choices=[("", _("Every kind")), *Kind.choices]
    )
    result = forms.ChoiceField(
        label=_("Result"),
        required=False,
        choices=[
            ("", _("Every result")),
            (MatchResult.WON, _("Matches won")),
            (MatchResult.LOST, _("Matches lost")),
        ],
    )
