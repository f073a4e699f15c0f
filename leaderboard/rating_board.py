"""Who stands on each game's Ratings board. A row is there only while its player belongs.

Rows are written in the transaction that changes the rating, under the rating's lock. Whatever
changes a player's right to be listed takes that lock too, so the later of the two sees both.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import Enum

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.players.models import Player
from games.ratings.models import Rating
from games.ratings.skill import Skill
from leaderboard.boards import RATING, Board
from leaderboard.models import Standing

ACTIVE_FOR = timedelta(days=30)  # after a rated match


class Unlisted(Enum):
    GUEST = gettext_noop("Guests play unrated. Make an account to earn a rating.")
    BOT = gettext_noop("A bot account is ranked only on the bots' ladder.")
    BARRED = gettext_noop("You are not listed while you are barred from rated play.")
    BANNED = gettext_noop("You are not listed while you are banned from the leaderboards.")
    PRIVATE = gettext_noop("You are not listed, as you chose to stay off the public boards.")
    UNRATED = gettext_noop("You have no rating in this game yet. A rated match gives you one.")
    PROVISIONAL = gettext_noop(
        "You are not listed yet, as your rating is a first estimate. "
        "More rated matches will settle it."
    )
    INACTIVE = gettext_noop(
        "You are not listed, as you have played no rated match of this game in 30 days."
    )


def why_unlisted(player: Player, rating: Rating | None) -> Unlisted | None:
    reasons = {
        Unlisted.GUEST: player.is_guest,
        Unlisted.BOT: player.is_bot,
        Unlisted.BARRED: player.barred_from_rating,
        Unlisted.BANNED: player.is_banned,
        Unlisted.PRIVATE: player.private,
        Unlisted.UNRATED: not rating,
        Unlisted.PROVISIONAL: rating and rating.skill.provisional,
        Unlisted.INACTIVE: rating and timezone.now() - rating.played_at >= ACTIVE_FOR,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _lapses_at(rating: Rating) -> datetime:
    # Doubt grows by whole days of absence.
    established = Skill(rating.mu, rating.sigma).established_for.days + 1
    return rating.played_at + min(ACTIVE_FOR, timedelta(days=established))


def row_of(rating: Rating, *, listed: bool) -> Standing:
    """Unsaved."""
    return Standing(
        board=Board(RATING, rating.rules_id).key,
        player_id=rating.player_id,
        value=max(rating.skill.value, 0),
        reached_at=rating.played_at,
        expires_at=_lapses_at(rating),
        guest=False,
        listed=listed,
    )


def lock_ratings(player_ids: Iterable[int]) -> list[Rating]:
    """After the players and any table, and in the ledger's order."""
    ratings = Rating.objects.filter(player__in=list(player_ids))
    return list(ratings.order_by("player", "rules_id").select_for_update())


def relist(ratings: Sequence[Rating]) -> None:
    """For ratings that the caller has locked."""
    players = Player.objects.in_bulk(rating.player_id for rating in ratings)
    for rating in ratings:
        row = row_of(rating, listed=True)
        Standing.objects.filter(player=row.player_id, board=row.board).delete()
        if not why_unlisted(players[rating.player_id], rating):
            row.save()


def drop_lapsed() -> None:
    """A row's end is a column, enforced whenever a Ratings board may be shown."""
    lapsed = Standing.objects.filter(board__startswith=f"{RATING}:", expires_at__lte=timezone.now())
    if lapsed.exists():
        with transaction.atomic():
            # A locked row is being replaced, and waiting for it could deadlock with its match.
            Standing.objects.filter(pk__in=lapsed.select_for_update(skip_locked=True)).delete()
