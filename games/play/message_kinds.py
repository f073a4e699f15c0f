"""What a table tells a player who is not at it."""

from datetime import timedelta

from django.utils.translation import gettext_noop as _

from games.inbox.kinds import MessageKind

_TO_TABLE = _("Go to the table")
_SOON, _DAYS = timedelta(minutes=15), timedelta(days=3)

CHALLENGE = MessageKind(
    "challenge",
    _("%(name)s challenges you to %(game)s."),
    _("See it"),
    urgent=True,
    pushed_within=timedelta(hours=2),
    declinable=True,
)
ACCEPTED = MessageKind(
    "accepted", _("%(name)s accepted your challenge to %(game)s."), _TO_TABLE, pushed_within=_DAYS
)
DECLINED = MessageKind(
    "declined", _("%(name)s declined your challenge to %(game)s."), _TO_TABLE, urgent=True
)
SAT_DOWN = MessageKind(
    "sat down", _("%(name)s sat down at your table for %(game)s."), _TO_TABLE, urgent=True
)
READY = MessageKind(
    "table ready",
    _("Your table for %(game)s is full, and ready to start."),
    _TO_TABLE,
    urgent=True,
    pushed_within=_SOON,
)
BEGUN = MessageKind("begun", _("Your match of %(game)s has begun."), _TO_TABLE, pushed_within=_SOON)
ROUND = MessageKind(
    "round", _("Your next tournament game of %(game)s has begun."), _TO_TABLE, pushed_within=_SOON
)
TURN = MessageKind(
    "turn", _("It is your turn in %(game)s."), _TO_TABLE, pushed_within=_DAYS, mailed=True
)
TIMED_TURN = MessageKind(
    "timed turn",
    _("It is your turn in %(game)s, and the clock is running."),
    _TO_TABLE,
    pushed_within=timedelta(minutes=2),
)
PAUSED = MessageKind("paused", _("%(name)s paused your match of %(game)s."), _TO_TABLE)
RESUMED = MessageKind(
    "resumed",
    _("%(name)s is ready to go on with your match of %(game)s."),
    _TO_TABLE,
    urgent=True,
    pushed_within=_SOON,
)
STOOD_IN = MessageKind(
    "stood in", _("A bot now plays your seat in %(game)s. You can take it back."), _TO_TABLE
)
UNSEATED = MessageKind("unseated", _("The host removed you from a table for %(game)s."), _TO_TABLE)
CALLED_OFF = MessageKind("called off", _("Your match of %(game)s was called off."), _TO_TABLE)
NO_SHOW = MessageKind(
    "missed",
    _("You made no move in time, so your match of %(game)s was called off."),
    _TO_TABLE,
    urgent=True,
)
CLOSED = MessageKind(
    "closed", _("Your table for %(game)s has closed, with no match finished."), _TO_TABLE
)
