"""What a player is shown of the moderators' acts."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from leaderboard.models import Notice
from leaderboard.moderation.wording import sentence

MOST_SHOWN = 5


@dataclass(frozen=True)
class Told:
    id: int
    made_at: datetime
    sentence: str
    reason: str


def told(notices: QuerySet[Notice], most: int | None = None) -> list[Told]:
    return [
        Told(notice.pk, notice.ruling.made_at, sentence(notice.ruling), notice.ruling.reason)
        for notice in notices.select_related("ruling").order_by("pk")[:most]
    ]


def unread(player_id: int | None) -> list[Told]:
    return (
        told(Notice.objects.filter(player=player_id, seen=False), MOST_SHOWN) if player_id else []
    )
