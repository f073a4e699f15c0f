from django.utils.translation import gettext_noop

from games.inbox.kinds import MessageKind
from games.inbox.models import Message
from leaderboard.models import Ruling
from leaderboard.moderation.wording import sentence


def _of_ruling(message: Message) -> dict[str, object]:
    ruling = Ruling.objects.get(pk=message.values["ruling"])
    return {"act": sentence(ruling), "reason": ruling.reason}


RULING = MessageKind(
    "ruling",
    gettext_noop("From the moderators: %(act)s The reason: “%(reason)s”"),
    urgent=True,
    more_values=_of_ruling,
)
