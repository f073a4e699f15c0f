"""Messages as a page shows them."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from games.inbox.kinds import kind_of, sentence_of
from games.inbox.models import Message

MOST_COUNTED = 99


@dataclass(frozen=True, kw_only=True)
class Shown:
    id: int
    code: str
    sentence: str
    path: str
    action: str
    made_at: datetime
    is_read: bool
    declinable: bool


def shown(message: Message) -> Shown:
    kind = kind_of(message)
    return Shown(
        id=message.pk,
        code=message.code,
        sentence=sentence_of(message),
        path=message.path,
        action=_(kind.action) if kind.action and message.path else "",
        made_at=message.made_at,
        is_read=message.is_read,
        declinable=kind.declinable,
    )


def unread_elsewhere(player_id: int | None, path: str) -> list[Message]:
    """The latest first. Those about the page at `path` are read by being there."""
    if not player_id:
        return []
    unread = list(Message.objects.of(player_id).filter(is_read=False)[:MOST_COUNTED])
    if here := [each.pk for each in unread if each.path and each.path == path]:
        Message.objects.filter(pk__in=here).update(is_read=True)
    return [each for each in unread if each.pk not in here]
