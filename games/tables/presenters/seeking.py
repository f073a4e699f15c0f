"""The page on which a player waits for an opponent."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.players.models import Player
from games.ratings import queue
from games.ratings.models import Seek
from games.rules.rulesets import RULESETS
from games.tables.presenters import terms
from games.tables.presenters.lobby import OpenTable, standing_challenges
from games.tables.presenters.queue import GameQueue, queues_for

OFFER_AFTER = timedelta(seconds=20)
STANDING_SHOWN = 3


@dataclass(frozen=True, kw_only=True)
class Seeking:
    rules_id: str
    game: str
    terms: str
    stakes: str
    held_until: object  # a time, while repeated no-shows keep the player out of the queue
    long_wait: bool
    others: Sequence[GameQueue]
    standing: Sequence[OpenTable]
    opponent: str  # the bot that the player last chose

    @property
    def key(self) -> str:
        return str(zlib.crc32(repr(self).encode()))


def _stakes(player: Player) -> str:
    if player.is_guest:
        return _("As a guest you play unrated.")
    if not player.may_be_rated:
        return _("You are barred from rated play, so the match will be unrated.")
    return _("It is rated if your opponent has an account too.")


def seeking(seek: Seek, opponent: str | None) -> Seeking:
    rules, waited = RULESETS[seek.rules_id].short_match, timezone.now() - seek.since
    values = {"length": terms.length_in(rules, rules.targets[0]), "seconds": queue.CLOCK}
    return Seeking(
        rules_id=rules.id,
        game=_(rules.name),
        terms=_("%(length)s, %(seconds)d seconds a turn") % values,
        standing=[
            each
            for each in standing_challenges(seek.player_id)
            if each.match.rules_id == rules.id and not each.is_own
        ][:STANDING_SHOWN],
        opponent=opponent or "",
        stakes=_stakes(seek.player),
        held_until=seek.since if waited < timedelta() else None,
        long_wait=not timedelta() <= waited < OFFER_AFTER,
        others=[each for each in queues_for(seek.player_id) if each.id != rules.id],
    )
