"""What a tournament tells its entrants. A round's table tells them of itself."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.inbox import sending
from games.inbox.kinds import MessageKind
from games.inbox.models import Message
from games.tournaments.models import State, Tournament


def _tournament(message: Message) -> dict[str, object]:
    found = (
        Tournament.objects.seen_by(message.player).filter(pk=message.values["tournament"]).first()
    )
    return {"tournament": str(found) if found else gettext("A tournament")}


def _kind(code: str, pattern: str, *, urgent: bool = False, pushed: bool = False) -> MessageKind:
    within = timedelta(hours=1) if pushed else None
    return MessageKind(code, pattern, _("See it"), urgent, within, more_values=_tournament)


STARTED = _kind("tournament started", _("%(tournament)s: your deals are ready."), pushed=True)
CANCELLED = _kind("tournament cancelled", _("%(tournament)s: it was cancelled."), urgent=True)
FINISHED = _kind("tournament finished", _("%(tournament)s: the results are in."))
REMOVED = _kind(
    "removed from tournament", _("%(tournament)s: an organiser removed you."), urgent=True
)
WITHDRAWN = _kind(
    "withdrawn", _("%(tournament)s: you missed two games, so you were withdrawn."), urgent=True
)


def tell(
    tournament: Tournament, kind: MessageKind, players: Iterable[int | None] | None = None
) -> None:
    """By default, everyone who is still in it."""
    if players is None:
        players = tournament.entries.filter(state=State.PLAYING).values_list("player", flat=True)
    sending.send(kind, players, tournament.get_absolute_url(), tournament=tournament.pk)
