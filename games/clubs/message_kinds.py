"""What a club tells its members. A message keeps the club's id, and never its name."""

from datetime import timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.clubs.models import IN_THE_CLUB, Club
from games.inbox.kinds import MessageKind
from games.inbox.models import Message


def _club(message: Message) -> dict[str, object]:
    club = Club.objects.filter(pk=message.values["club"]).select_related("title").first()
    if not club:
        return {"club": gettext("A club"), "time": "–"}
    is_known = not club.private or club.role_of(message.player) in IN_THE_CLUB
    start = club.reminded_of.astimezone(club.zone) if club.reminded_of else None
    return {
        "club": str(club) if is_known else gettext("A private club"),
        "time": f"{date_format(start, 'H:i')} {start.tzname()}" if start else "–",
    }


_OPEN = _("Open the club")
ASKED = MessageKind(
    "asked to join",
    _("%(club)s: %(name)s asks to join."),
    _("Answer"),
    urgent=True,
    more_values=_club,
)
LET_IN = MessageKind(
    "let in",
    _("%(club)s: you are now a member."),
    _OPEN,
    urgent=True,
    pushed_within=timedelta(days=1),
    more_values=_club,
)
PROMOTED = MessageKind(
    "role changed", _("%(club)s: your role in the club has changed."), _OPEN, more_values=_club
)
TURNED_DOWN = MessageKind(
    "turned down", _("%(club)s: your request to join was turned down."), more_values=_club
)
REMOVED = MessageKind(
    "removed from club",
    _("%(club)s: you were removed from the club."),
    urgent=True,
    more_values=_club,
)
CLOSED = MessageKind("club closed", _("A club of yours was closed by its owner, %(name)s."))
MEETING = MessageKind(
    "meeting",
    _("%(club)s meets at %(time)s."),
    _OPEN,
    pushed_within=timedelta(hours=2),
    mailed=True,
    more_values=_club,
)
TABLE_OPENED = MessageKind(
    "club table",
    _("%(club)s: %(name)s is at the table, and waiting for players."),
    _("Go to the table"),
    more_values=_club,
)
