from collections.abc import Sequence

from django import forms
from django.db.models import Model
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.players.models import Player
from leaderboard.moderation import farming, refunds


class ReportForm(forms.Form):
    note = forms.CharField(
        label=_("What is wrong? (optional)"),
        max_length=300,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=500,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
        help_text=_("It goes in the log. The player reads it too, unless only the queue changes."),
    )

    def __init__(self, data: QueryDict | None, targets: Sequence[Model]) -> None:
        super().__init__(data)

    def terms(self) -> dict[str, object]:
        """What the act takes besides its targets."""
        return {}


class RefundForm(ReasonForm):
    also = forms.ModelMultipleChoiceField(
        Player.objects.none(),
        label=_("Refund these too"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Their losses raised the flag, so they may have thrown those matches."),
    )

    def __init__(self, data: QueryDict | None, targets: Sequence[Player]) -> None:
        super().__init__(data, targets)
        self.fields["reason"].help_text = _(
            "It goes in the log. The player reads it too, and so does everyone who is refunded."
        )

        owed = {change.player_id for player in targets for change in refunds.owed(player)}
        if partners := owed & {pk for each in targets for pk in farming.suspected_partners(each)}:
            self.fields["also"].queryset = Player.objects.filter(pk__in=partners)  # type: ignore[attr-defined]
        else:
            del self.fields["also"]

    def terms(self) -> dict[str, object]:
        return {"also": [player.pk for player in self.cleaned_data.get("also", ())]}


class BarForm(RefundForm):
    field_order = ["reason", "refund", "also"]
    refund = forms.BooleanField(label=_("Also refund the victims"), required=False)

    def __init__(self, data: QueryDict | None, targets: Sequence[Player]) -> None:
        super().__init__(data, targets)
        if not any(map(refunds.owed, targets)):
            del self.fields["refund"]

    def terms(self) -> dict[str, object]:
        return super().terms() | {"refund": self.cleaned_data.get("refund", False)}


class BanForm(ReasonForm):
    days = forms.IntegerField(
        label=_("Days"),
        min_value=1,
        max_value=3650,
        required=False,
        help_text=_("Leave empty to ban for good."),
    )
    replace = forms.BooleanField(
        label=_("Replace the ban in force, even if the new one is shorter"),
        error_messages={"required": _("A ban is in force. Tick this to replace it.")},
    )

    def __init__(self, data: QueryDict | None, targets: Sequence[Player]) -> None:
        super().__init__(data, targets)
        if not any(player.is_banned for player in targets):
            del self.fields["replace"]

    def terms(self) -> dict[str, object]:
        return {"days": self.cleaned_data["days"]}
