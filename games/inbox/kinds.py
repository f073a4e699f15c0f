"""Kinds of message. Each app lists its own in `message_kinds.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from django.utils.translation import gettext as _

from games.inbox.models import Message
from games.players.identity import identity_of
from games.rules.rulesets import RULESETS

KINDS: dict[str, "MessageKind"] = {}


@dataclass(frozen=True)
class MessageKind:
    """A message holds a code and its values. It becomes a sentence for whoever reads it."""

    code: str  # permanent
    pattern: str  # It may use the message's values, its `name` and `game`, and `more_values`.
    action: str = ""  # the label of its link
    urgent: bool = False  # It shows on every page until it is read.
    pushed_within: timedelta | None = None  # Later than that, it would be no use.
    mailed: bool = False
    declinable: bool = False
    more_values: Callable[[Message], Mapping[str, object]] = field(default=lambda message: {})

    def __post_init__(self) -> None:
        KINDS[self.code] = self


def kind_of(message: Message) -> MessageKind:
    return KINDS[message.code]


def sentence_of(message: Message) -> str:
    kind, values = kind_of(message), dict(message.values)
    values["name"] = identity_of(
        message.about,
        insider=values.get("insider", False),
        until=message.made_at,
        club_name=values.get("club_name", ""),
    ).name
    if "rules" in values:
        values["game"] = _(RULESETS[values["rules"]].name)
    return _(kind.pattern) % {**values, **kind.more_values(message)}
