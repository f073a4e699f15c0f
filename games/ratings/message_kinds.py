"""Telling a player who was elsewhere how their match ended, and what it did to their rating."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.inbox import sending
from games.inbox.kinds import MessageKind
from games.inbox.models import Message
from games.play.models import Match, Participant
from games.play.presence import is_at_table
from games.play.signals import match_ended
from games.ratings import ledger  # noqa: F401 (Its receiver must run before this module's.)


def _rating(message: Message) -> dict[str, object]:
    sentence = gettext("Your rating is now %(rating)d (%(points)+d).")
    return {"rating": sentence % message.values if "rating" in message.values else ""}


_SEE = _("See the result")
WON = MessageKind("won", _("You won your match of %(game)s. %(rating)s"), _SEE, more_values=_rating)
NOT_WON = MessageKind(
    "not won",
    _("Your match of %(game)s is over, and you did not win. %(rating)s"),
    _SEE,
    more_values=_rating,
)


@receiver(match_ended)
def tell_result(match: Match, participants: Sequence[Participant], **kwargs: Any) -> None:
    if not match.policy.between_people:
        return
    absent = {seat.player_id for seat in match.table.seats.all() if not is_at_table(seat)}
    for each in participants:
        if each.player_id and each.player_id in absent:
            change = match.rating_changes.filter(seat=each.number).first()
            moved = {"rating": change.after.value, "points": change.points} if change else {}
            kind, path = WON if each.place == 1 else NOT_WON, match.table.get_absolute_url()
            sending.send(kind, [each.player_id], path, None, rules=match.rules_id, **moved)
