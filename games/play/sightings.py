"""Who has already looked at a deal that everyone plays."""

from collections.abc import Iterable
from datetime import timedelta
from enum import Enum, auto

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.play.models import Sighting

KEPT_FOR = timedelta(days=30)


class Seen(Enum):
    IN_THIS_BROWSER = auto()  # by another player, or by one who has been deleted
    AS_A_MODERATOR = auto()


def _deal(deck: str) -> str:
    return salted_hmac("games.play.sightings", deck, algorithm="sha256").hexdigest()


def _of(decks: Iterable[str]) -> QuerySet[Sighting]:
    return Sighting.objects.filter(deal__in=[_deal(deck) for deck in decks])


def note(deck: str, browser: str, player_id: int | None, *, every_card: bool) -> None:
    found = {"browser": browser, "player_id": player_id, "every_card": every_card}
    if not _of([deck]).filter(**found).exists():
        Sighting.objects.create(deal=_deal(deck), **found)


def before_a_try(decks: Iterable[str], browser: str, player_id: int | None) -> Seen | None:
    seen = _of(decks)
    if player_id and seen.filter(player=player_id, every_card=True).exists():
        return Seen.AS_A_MODERATOR
    by_others = seen.filter(browser=browser).exclude(player=player_id or 0)
    return Seen.IN_THIS_BROWSER if browser and by_others.exists() else None


def during_a_try(deck: str, player_id: int, *, only_earlier: bool = False) -> Seen | None:
    """In any browser that the player has used for the deal."""
    own = _of([deck]).filter(player=player_id)
    if own.filter(every_card=True).exists():
        return Seen.AS_A_MODERATOR
    others = _of([deck]).filter(browser=OuterRef("browser")).exclude(player=player_id)
    others = others.filter(pk__lt=OuterRef("pk")) if only_earlier else others
    return Seen.IN_THIS_BROWSER if own.filter(Exists(others)).exists() else None


def forget_old() -> None:
    Sighting.objects.filter(seen_at__lt=timezone.now() - KEPT_FOR).delete()
